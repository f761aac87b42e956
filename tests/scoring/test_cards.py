import json
from uuid import UUID, uuid4

import pytest

from eventlog import rebuilding
from eventlog.transactions import transaction
from games import dealer, play, tables
from games.api.rounds import RefereeRuling
from games.rules.context import Authority
from games.rules.kinds import KINDS
from games.rules.settings import ChosenSettings
from scoring.cards.models import CardPlay, PlayedPair
from scoring.cards.projection import CARDS
from tests.support.decks import AdminClient, Curated, prompts
from tests.support.table import Table, double_ditto, scattergories


@pytest.fixture
def curator(api):
    return api.staff("curator")


@pytest.fixture
def deck(curator, monkeypatch):
    """Every game of it draws "Prompt 1" first."""
    monkeypatch.setattr("games.dealer.Random.shuffle", lambda self, hands: None)
    return Curated(curator).publish(prompts(20))


def sit(api, deck):
    return double_ditto(api, "ana", "ben", "cy", deck=deck.id, rounds=1).draw()


def declare(api, deck, *, stands=None):
    """A game in which Ana says that her "zork" is Ben's "quux"."""
    table = sit(api, deck).write(ana="zork,brie", ben="quux,Brie", cy="brie")
    table.declared = table.ditto("ana", "ana:zork", "ben:quux")
    if stands is not None:
        table.vote(table.challenge("cy", table.declared), ana=True, ben=stands, cy=stands)
    table.close_round()
    return table


def figures(deck, **query):
    return deck.curator.get(f"{deck.path}/statistics", **query)["results"]


def queued(deck):
    return deck.curator.all(f"{deck.path}/pairs")


def test_a_cards_figures_add_up_over_games(api, deck, project):
    declare(api, deck)
    declare(api, deck, stands=False)
    project()
    played, unplayed, *_ = figures(deck)
    assert played == {
        "card": deck.cards()[0]["id"],
        "text": "Prompt 1",
        "plays": 2,
        "sheets": 6,
        "ditto_rate": 0.9,  # the two tables make one of six
        "ditto_interval": pytest.approx({"low": 0.46, "high": 0.99}, abs=0.01),
        "blank_rate": 2 / 12,
        "blank_interval": pytest.approx({"low": 0.03, "high": 0.56}, abs=0.01),
        "challenges": 1,
        "dull": None,
        "commonest": [
            {"text": "brie", "count": 6},
            {"text": "quux", "count": 2},
            {"text": "zork", "count": 2},
        ],
    }
    assert (unplayed["plays"], unplayed["ditto_rate"]) == (0, None)


def test_each_category_of_a_list_has_its_own_figures(api, curator, project):
    deck = Curated(curator, "scattergories").publish(prompts(12))
    table = scattergories(api, "ana", "ben", deck=deck.id, rounds=1, letters="B")
    table.play_round(ana="brie,boat,bell", ben="Brie,bugle")
    project()
    assert [(f["ditto_rate"], f["blank_rate"]) for f in figures(deck)[:4]] == [
        (1, 0),
        (0, 0),
        (0, 0.5),
        (None, 1),
    ]
    assert [answer["text"] for answer in figures(deck)[1]["commonest"]] == ["boat", "bugle"]


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        (lambda n: f"{n}" if n % 3 == 0 else [], "too_hard"),
        (lambda n: "zork,quux", "too_obvious"),
        (lambda n: f"{n},{n + 500}", "too_open"),
    ],
)
def test_a_card_is_dull_only_when_its_interval_says_so(api, deck, project, sheet, why):
    for game in range(4):
        assert game > 1 or figures(deck, dull=True) == []
        sheets = {name: sheet(3 * game + n) for n, name in enumerate(["ana", "ben", "cy"])}
        sit(api, deck).play_round(**sheets)
        project()
    assert [(card["text"], card["dull"]) for card in figures(deck, dull=True)] == [
        ("Prompt 1", why)
    ]
    page = AdminClient(deck.curator).get(f"/admin/cards/cardstatistics/?play={why}&o=3")
    assert "Prompt 1<" in page.text
    assert "Prompt 2<" not in page.text

    retire = {"action": "retire", "_selected_action": deck.cards()[0]["id"], "select_across": 1}
    AdminClient(deck.curator).post("/admin/cards/cardstatistics/?play=dull", retire)
    assert deck.texts(retired=True) == ["Prompt 1"]


def test_one_click_turns_a_pair_into_a_ruling_that_the_matcher_follows(api, deck, project):
    declare(api, deck, stands=True)
    declare(api, deck, stands=False)
    project()
    [pair] = queued(deck)
    assert (pair["prompt"], pair["a"], pair["b"]) == ("Prompt 1", "quux", "zork")
    assert (pair["declared"], pair["upheld"], pair["overturned"]) == (2, 1, 1)

    running = sit(api, deck)
    desk, url = AdminClient(deck.curator), f"/admin/cards/playedpair/?deck={deck.id}"
    assert "zork" in desk.get(url).text
    desk.post(url, {"card": pair["card"], "a": "quux", "b": "zork", "ruling": "same"})
    assert queued(deck) == []
    assert running.play_round(ana="Zork", ben="quux") == {"ana": 1, "ben": 1, "cy": 0}


def test_a_dismissed_pair_comes_back_only_if_it_is_played_again(api, deck, project):
    declare(api, deck)
    project()
    [pair] = queued(deck)
    deck.curator.post(f"{deck.path}/pairs/dismiss", {key: pair[key] for key in ("card", "a", "b")})
    rebuilding.rebuild(CARDS)
    assert queued(deck) == []
    declare(api, deck)
    project()
    assert queued(deck) == [pair]


def test_a_correction_replaces_the_games_figures(api, deck, project):
    table = declare(api, deck)
    project()
    with transaction():
        game = play.lock(UUID(table.id))
        ruling = RefereeRuling(ditto=table.declared, stands=False, reason="Prearranged")
        ruling.make(game, 1, UUID(deck.curator.id), Authority.ORGANIZER)
    project()
    assert (figures(deck)[0]["plays"], figures(deck)[0]["ditto_rate"]) == (1, 3 / 5)
    assert queued(deck)[0]["overturned"] == 1
    assert rebuilding.differences(CARDS) == []


def test_an_erased_players_answers_vanish_and_the_figures_stay(api, deck, project):
    table = declare(api, deck)
    project()
    table["ana"].delete("/me")
    project()
    assert not PlayedPair.objects.exists()
    assert "zork" not in json.dumps(figures(deck))
    assert figures(deck)[0]["ditto_rate"] == 1
    assert "zork" not in str(list(CardPlay.objects.values()))
    assert rebuilding.differences(CARDS) == []


def test_a_curator_at_a_slow_table_learns_nothing_from_a_fast_one(api, deck, project):
    kind, heat = KINDS["double_ditto"], uuid4()
    settings = tables.settings_for(kind, ChosenSettings(rounds=1))
    deal = dealer.deal(kind, [UUID(deck.id)], settings, 1, seen={})

    def open_table():
        players = api.guests("ana", "ben", "cy", "di")
        ids = [UUID(player.id) for player in players]
        game = tables.open_table(kind, settings, deal, ids, by=ids[0], scope="", heat=heat)
        return Table(str(game), {player.name: player for player in players}).draw()

    fast, slow = open_table(), open_table()
    fast.write(ana="zork", ben="quux", cy=[], di=[]).ditto("ana", "ana:zork", "ben:quux")
    fast.close_round()
    project()
    assert (figures(deck)[0]["plays"], queued(deck)) == (0, [])
    slow.play_round(ana="brie")
    project()
    assert (figures(deck)[0]["plays"], len(queued(deck))) == (2, 1)


def test_answers_stay_text_in_the_admin(api, deck, project):
    table = sit(api, deck).write(ana="<b>zork", ben="quux", cy=[])
    table.ditto("ana", "ana:<b>zork", "ben:quux")
    table.close_round()
    project()
    for name in ("playedpair", "cardstatistics"):
        page = AdminClient(deck.curator).get(f"/admin/cards/{name}/").text
        assert "&lt;b&gt;zork" in page
        assert "<b>" not in page


def test_players_cannot_read_cards_through_their_statistics(api, deck):
    for route in ("statistics", "pairs", "answers", "letters"):
        assert api.guest().refusal("GET", f"{deck.path}/{route}") == (403, "not_curator")
