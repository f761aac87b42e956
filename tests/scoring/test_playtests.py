"""Playtests, and what curators learn from them: rates, hopeless letters and juries' verdicts."""

from random import Random
from uuid import uuid4

import pytest

from config import installation
from eventlog import rebuilding
from eventlog.models import Checkpoint
from rulings.models import Finding
from scoring.cards.models import CardPlay
from scoring.cards.projection import CARDS
from tests.support.decks import AdminClient, Curated, prompts
from tests.support.room import Room
from tests.support.table import double_ditto, scattergories
from tests.tournaments.club import Club


@pytest.fixture
def draft(api):
    deck = Curated(api.staff("curator"))
    deck.upload(prompts(30, "Secret"))
    return deck


@pytest.fixture
def categories(api):
    return Curated(api.staff("curator"), "scattergories").publish(prompts(12))


def playtest(api, deck, players=0, **body):
    room = Room(deck.curator.post(f"{deck.path}/playtests", body)["id"], deck.curator, {})
    return room.join(*api.guests(*(f"p{n}" for n in range(players))))


def close(room, clock):
    room.do("reveal")
    clock.advance(5)
    return room


def play(api, deck, clock, sheets, reject=(), **body):
    room = playtest(api, deck, len(sheets), **body)
    close(room.take(1, **dict(zip(room.players, sheets, strict=True))), clock)
    if reject:
        room.judge(*room.players, reject=reject, number=1, hands=2)
    return room.do("finish")


def figures(deck):
    return deck.curator.all(f"{deck.path}/statistics")


def under(letter):
    return {"settings": {"letters": letter}}


def test_ten_friends_grade_a_card_that_was_never_published(api, draft, clock, project):
    card = draft.cards()[7]
    play(api, draft, clock, ["zork,quux"] * 10, cards=[card["id"]])
    project()
    first, second, *_ = figures(draft)
    assert (first["card"], first["sheets"], first["dull"]) == (card["id"], 10, "too_obvious")
    assert second["sheets"] == 0
    assert rebuilding.differences(CARDS) == []


def test_by_default_it_takes_the_cards_that_were_played_least(api, draft, clock, project):
    for _ in range(2):
        room = playtest(api, draft, 1)
        assert (room.view()["rounds_total"], room.view()["settings"]["pace"]) == (20, "own")
        for number in range(1, 21):
            room.take(number, p0="zork")
        close(room, clock).do("finish")
        project()
    assert min(card["sheets"] for card in figures(draft)) == 1


def test_nothing_reaches_outsiders_boards_or_precedents(api, draft, clock, project):
    room = playtest(api, draft, 4, cards=[draft.cards()[0]["id"]])
    assert "Secret" not in str([room.view("p0"), room["p0"].get(f"{room.path}/events")])
    close(room.take(1, p0="zork", p1="quux", p2="brie", p3="brie"), clock)
    room.rule(1, a="zork", b="quux", same=True).do("finish")
    project()
    outsider = api.guest()
    for path in (room.path, f"{room.path}/events", f"{room.path}/rounds/1", draft.path):
        assert outsider.refusal("GET", path)[0] == 404
    assert room["p0"].refusal("GET", f"{draft.path}/statistics")[0] in (403, 404)
    assert outsider.all("/leaderboards/double_ditto") == []
    assert not Finding.objects.exists()
    assert len(draft.curator.all(f"{draft.path}/pairs")) == 1


def test_the_link_lets_friends_into_a_private_leagues_playtest_and_no_further(api, clock, project):
    club = Club(api, "Class 4b")
    club.organizer.patch(club.path, {"private": True})
    deck = Curated(club.organizer, name="Homework", league=club.id).publish(prompts(60))
    room = play(api, deck, clock, ["zork"] * 3, cards=[deck.cards()[0]["id"]])
    project()
    assert figures(deck)[0]["sheets"] == 3
    friend = room["p0"]
    seen = str([friend.get(path) for path in (room.path, f"{room.path}/events", "/me/rooms")])
    assert not any(secret in seen for secret in ("Class 4b", "Homework", club.id))
    assert {friend.refusal("GET", path)[0] for path in (club.path, deck.path)} == {404}
    ordinary = club.organizer.post("/rooms", {"kind": "double_ditto", "deck": deck.id})
    assert friend.refusal("POST", "/rooms/join", {"code": ordinary["code"]})[0] == 404


@pytest.mark.parametrize("which", ["draft", "categories"])
def test_a_second_click_opens_no_second_playtest(request, which):
    deck = request.getfixturevalue(which)
    for _ in range(2):
        AdminClient(deck.curator).post(f"/admin/cards/playtest/?deck={deck.id}")
    assert len(deck.curator.all("/me/rooms")) == 1


def test_cards_can_be_reworded_and_deleted_during_a_playtest(api, draft, clock, project):
    kept, gone = (card["id"] for card in draft.cards()[:2])
    room = playtest(api, draft, 2, cards=[kept, gone]).take(1, p0="zork", p1="zork")
    draft.curator.patch(f"{draft.path}/cards/{kept}", {"text": "A new wording"})
    draft.curator.delete(f"{draft.path}/cards/{gone}")
    close(room.take(2, p0="zork", p1="quux"), clock).do("finish")
    project()
    assert [(card["card"], card["sheets"]) for card in figures(draft) if card["plays"]] == [
        (kept, 2)
    ]
    assert rebuilding.differences(CARDS) == []


def test_only_cards_of_the_draft_can_be_chosen(draft, categories):
    retired = draft.cards()[0]["id"]
    draft.curator.patch(f"{draft.path}/cards/{retired}", {"retired": True})
    foreign = categories.cards()[0]["id"]
    empty = Curated(draft.curator, name="Empty")
    for deck, body in [
        *((draft, {"cards": cards}) for cards in ([], [retired], [str(uuid4())], [foreign])),
        (draft, {"settings": {"pace": "live"}}),
        (categories, {"cards": [foreign]}),
        (empty, {}),
    ]:
        assert deck.curator.refusal("POST", f"{deck.path}/playtests", body)[1] == "invalid"
    assert draft.curator.all("/me/rooms") == []


def test_small_tables_and_one_room_give_the_same_sheets_the_same_rate(api, clock, project):
    chance, curator = Random(1), api.staff("curator")
    sheets = [chance.sample(["1", "20", "300", "47", "58", "69", "712"], 1) for _ in range(12)]
    decks = [Curated(curator, name=name).publish(prompts(12, name)) for name in ("One", "Two")]
    play(api, decks[0], clock, sheets, cards=[decks[0].cards()[0]["id"]])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("games.dealer.Random.shuffle", lambda self, hands: None)
        for start in (0, 4, 8):
            table = double_ditto(api, *"abcd", deck=decks[1].id, rounds=1)
            table.play_round(**dict(zip("abcd", sheets[start : start + 4], strict=True)))
    project()
    in_a_room, at_tables = (figures(deck)[0] for deck in decks)
    assert (in_a_room["sheets"], at_tables["sheets"]) == (12, 12)
    assert 0.3 < in_a_room["ditto_rate"] == pytest.approx(at_tables["ditto_rate"])
    assert in_a_room["ditto_rate"] < 0.9


def test_an_upgrade_works_the_figures_out_again(api, draft, clock, project):
    play(api, draft, clock, ["zork"] * 3, cards=[draft.cards()[0]["id"]])
    project()
    right = figures(draft)
    CardPlay.objects.update(sheets=0, groups=[])
    Checkpoint.objects.filter(consumer=CARDS.name).update(edition=2)
    installation.migrate()
    assert figures(draft) == right


def test_a_hopeless_letter_is_offered_and_struck(api, categories, clock, project):
    deck = categories
    play(api, deck, clock, [["kiwi"]] * 2 + [["", "kilt"]] * 6, **under("K"))
    play(api, deck, clock, [["jam"]] * 2, **under("J"))  # too few to tell
    project()
    [heat] = deck.curator.all(f"{deck.path}/letters")
    assert heat["hopeless"] == ["K"]
    assert [cell["blank_rate"] for cell in heat["categories"][0]["letters"]] == [0, 0.75]
    assert "too_hard" not in {card["dull"] for card in figures(deck)}  # it is the letter's fault

    deck.curator.patch(f"{deck.path}/lists", {"name": heat["name"], "never_rolled": "qx"})
    desk, url = AdminClient(deck.curator), f"/admin/cards/letters/?deck={deck.id}"
    assert "Strike K" in desk.get(url).text
    desk.post(url, {"list": heat["name"], "letter": "K"})
    strike = f"{deck.path}/letters/strike"
    deck.curator.post(strike, {"list": heat["name"].upper(), "letter": "k"})
    [heat] = deck.curator.all(f"{deck.path}/letters")
    assert (heat["hopeless"], heat["never_rolled"]) == ([], "Q, X, K")
    for name, letter, status in [
        (heat["name"], "7", 400),
        (heat["name"], "AB", 400),
        ("?", "A", 404),
    ]:
        assert deck.curator.refusal("POST", strike, {"list": name, "letter": letter})[0] == status

    deck.publish()
    table = scattergories(api, "ana", "ben", deck=deck.id, rounds=1, letters="KB").draw()
    assert table.round()["letter"] == "B"
    only_k = {"settings": {"letters": "K"}}
    assert deck.curator.refusal("POST", f"{deck.path}/playtests", only_k)[1] == "not_enough_letters"


def test_an_answer_that_juries_keep_striking_becomes_a_ruling(api, categories, clock, project):
    deck, path = categories, f"{categories.path}/answers"
    sheets = ["Tundra", "Toaster", "Teapot", "Tray"]
    for _ in range(2):
        assert deck.curator.all(path) == []
        play(api, deck, clock, sheets, reject=["Tundra"], **under("T"))
        project()
    [waiting] = deck.curator.all(path)
    assert (waiting["answer"], waiting["struck"], waiting["upheld"]) == ("Tundra", 2, 0)
    assert deck.curator.all(f"{deck.path}/pairs") == []
    [heat] = deck.curator.all(f"{deck.path}/letters")
    assert heat["categories"][0]["letters"][0]["struck_rate"] == 0.25

    desk, url = AdminClient(deck.curator), f"/admin/cards/playedpair/?deck={deck.id}"
    assert "Strike it out" in desk.get(url).text
    desk.post(url, {"card": waiting["card"], "a": "Tundra", "b": "", "ruling": "different"})
    assert deck.curator.all(path) == []

    table = scattergories(api, "ana", "ben", deck=deck.id, rounds=1, letters="T")
    assert table.play_round(ana="tundras", ben="Tray,Tundra") == {"ana": 0, "ben": 2}
    room = playtest(api, deck, 2, **under("T"))
    assert close(room.take(1, p0="Tundra", p1="Tray"), clock).scores() == {"p0": 0, "p1": 1}
    assert room.rule(1, answer="Tundra", slot=0, stands=True).scores() == {"p0": 1, "p1": 1}


def test_an_answer_that_split_juries_upheld_waits_too(api, categories, clock, project):
    deck, path = categories, f"{categories.path}/answers"
    for _ in range(2):
        room = playtest(api, deck, 4, **under("T"))
        close(room.take(1, p0="Tandoor", p1="Toaster", p2="Teapot", p3="Tray"), clock)
        room.judge("p1", reject=["Tandoor"], number=1).judge("p2", "p3", number=1).do("finish")
    project()
    [waiting] = deck.curator.all(path)
    assert (waiting["answer"], waiting["struck"], waiting["upheld"]) == ("Tandoor", 0, 2)
    deck.curator.post(f"{deck.path}/pairs/dismiss", {"card": waiting["card"], "a": "tandoor"})
    assert deck.curator.all(path) == []


@pytest.mark.parametrize(("ballots", "points"), [({}, 0), ({"ana": True, "ben": True}, 1)])
def test_only_a_vote_for_it_restores_what_a_curator_ruled_out(
    api, categories, clock, ballots, points
):
    ruling = {"a": "Tundra", "same": False}
    categories.curator.post(f"{categories.card('Prompt 1')}/rulings", ruling)
    table = scattergories(api, "ana", "ben", deck=categories.id, rounds=1, letters="T")
    table.draw().write(ana="Tundra", ben="Tray")
    table.vote(table.challenge("ana", answer="ana:Tundra"), **ballots)
    clock.advance(0 if ballots else 31)
    assert table.close_round() == {"ana": points, "ben": 1}


def test_double_ditto_has_no_wrong_answer_to_rule_on(draft):
    path, ruling = f"{draft.card('Secret 1')}/rulings", {"a": "brie", "same": False}
    assert draft.curator.refusal("POST", path, ruling) == (400, "invalid")
