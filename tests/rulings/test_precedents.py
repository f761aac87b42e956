import pytest

from eventlog import rebuilding
from games import masks
from rulings.models import Finding
from rulings.precedents.projection import PRECEDENTS
from tests.rulings.hall import Hall
from tests.support.decks import AdminClient, Curated, prompts
from tests.support.room import Room
from tests.support.table import double_ditto
from tests.tournaments.club import Club

MATCH = {"a": "zork", "b": "quux", "same": True}


@pytest.fixture
def teach(night, project):
    """A night on which each table lets a ditto stand (None: with no vote), or votes it down."""

    def play(*verdicts, hall=None):
        hall = hall or night(tables=len(verdicts))
        for number, stands in enumerate(verdicts, 1):
            hall.declare(number, stands=stands)
        hall.finish()
        project()
        return hall

    return play


@pytest.fixture
def judged(night, project):
    """The reasons for the dittos and the suggestions that a table gets for the two answers."""

    def reveal(a="zork", b="quux", hall=None, table=1):
        hall = hall or night(tables=1)
        project()
        return reasons(hall.write(table, [a], [b]))

    return reveal


def reasons(table):
    round = table.round()
    return [[each["reason"] for each in round[field]] for field in ("dittos", "suggestions")]


def listed(club, **query):
    return club.organizer.all(f"{club.path}/precedents", **query)


def change(club, action, precedent):
    named = {"card": precedent["card"], "texts": precedent["texts"]}
    return club.organizer.post(f"{club.path}/precedents/{action}", named)


DECLARED, SUGGESTED, NOTHING = [["precedent"], []], [[], ["precedent"]], [[], []]


def test_two_tables_set_a_precedent_that_can_still_be_challenged(teach, judged, night, club):
    teach(None)
    assert judged() == NOTHING
    teach(None, True)
    later = night(tables=1)
    assert judged("Zorks", "the quux", later) == DECLARED
    later.vote(1, False, ditto=later[1].round()["dittos"][0]["id"])
    assert later.points(1) == [0, 0, 0, 0]
    [precedent] = listed(club)
    assert {**precedent, "card": None} == {
        "card": None,
        "prompt": "Prompt 1",
        "texts": ["quux", "zork"],
        "effect": "match",
        "by_referee": False,
        "tables": 3,
        "struck": False,
    }


def test_a_precedent_is_about_one_card(teach, night, project):
    teach(None, None)
    later = night(tables=1, cards=2)
    later.write(1, "brie").close_round()
    assert reasons(later.write(1, "zork", "quux")) == NOTHING


def test_tables_with_a_player_in_common_set_none(teach, judged, night, club):
    regular = club.referee()
    for _ in range(2):
        teach(None, hall=night(tables=1, playing=regular))
    assert judged() == NOTHING


def test_one_vote_against_undoes_it(teach, judged):
    teach(None, None, False)
    assert judged() == NOTHING


def test_a_pair_that_two_tables_voted_down_is_no_longer_declared(night, judged, club):
    for _ in range(2):
        hall = night(tables=1)
        assert judged("violin", "violins", hall) == [["word_form"], []]
        hall.vote(1, False, ditto=hall[1].round()["dittos"][0]["id"]).close_round()
    assert judged("violin", "violins") == NOTHING
    assert [each["effect"] for each in listed(club)] == ["apart"]


def test_nothing_is_learnt_until_the_round_has_ended(night, judged, club):
    hall = night(tables=3)
    for number in (1, 2):
        hall.declare(number).close_round()
    assert judged(hall=hall, table=3) == NOTHING
    meanwhile = night()
    assert (judged(hall=meanwhile), listed(club)) == (NOTHING, [])

    hall.finish()
    assert judged(hall=meanwhile, table=2) == NOTHING  # as its first table was
    assert judged() == DECLARED


def test_a_referees_ruling_counts_at_once_and_outranks_tables(teach, judged, night, club):
    teach(False, False)
    hall = night(tables=1)
    made = hall.rule(**MATCH)
    hall.finish()
    assert judged() == DECLARED
    assert [(each["by_referee"], each["tables"]) for each in listed(club)] == [(True, 0)]
    hall.withdraw(made)
    assert judged() == NOTHING


def test_a_correction_counts_in_rounds_that_start_after_it(teach, judged, night, project):
    first = teach(None, None)
    meanwhile = night()
    ruling = {"round": 1, "ditto": first[1].declared, "stands": False, "reason": "Not the same"}
    first.event.post("/rounds/1/tables/1/rulings", ruling)
    assert judged(hall=meanwhile) == DECLARED
    assert judged() == NOTHING
    assert rebuilding.differences(PRECEDENTS) == []


def test_a_curators_ruling_outranks_a_precedent(teach, judged, deck):
    teach(None, None)
    deck.curator.post(f"{deck.card('Prompt 1')}/rulings", MATCH | {"same": False})
    assert judged() == NOTHING


def test_a_voided_round_teaches_nothing(teach, judged, club):
    hall = teach(None, None)
    hall.rule(a="brie", b="grue", same=True)
    hall.event.post("/rounds/1/void", {"reason": "The wrong seating"})
    assert (judged(), judged("brie", "grue"), listed(club)) == (NOTHING, NOTHING, [])
    assert rebuilding.differences(PRECEDENTS) == []


def test_a_league_teaches_no_other_and_no_casual_game(api, teach, judged, deck):
    teach(None, None)
    assert judged(hall=Hall(Club(api, "Friday Club"), deck, tables=1)) == NOTHING
    casual = double_ditto(api, "ana", "ben", "cy", deck=deck.id, rounds=1).draw()
    assert reasons(casual.write(ana="zork", ben="quux", cy=[])) == NOTHING


def test_casual_games_only_suggest(api, judged, deck, project, club):
    def casual():
        table = double_ditto(api, "ana", "ben", "cy", deck=deck.id, rounds=1).draw()
        return table.write(ana="zork,violin", ben="quux,violins", cy=[])

    for _ in range(2):
        table = casual()
        wrong = table.challenge("cy", table.round()["dittos"][0]["id"])
        table.vote(wrong, ana=False, ben=False, cy=False).ditto("ana", "ana:zork", "ben:quux")
        table.close_round()
    project()
    assert reasons(casual()) == [["word_form"], ["precedent"]]
    assert (judged(), listed(club)) == (SUGGESTED, [])


def test_an_answer_that_was_voted_down_is_doubted_next_time(club, categories, project):
    def doubts(hall):
        return [
            answer["doubt"] for answer in hall.write(1, "boat,bell", "bugle").round()["answers"]
        ]

    first = Hall(club, categories, tables=1, kind="scattergories")
    assert doubts(first) == [None, None, None]
    first.vote(1, False, answer="Ana:boat").close_round()
    project()
    later = Hall(club, categories, tables=1, kind="scattergories")
    assert doubts(later) == ["voted_down", None, None]
    assert later.points(1) == [2, 1, 0, 0]


def test_a_struck_precedent_stays_struck_until_it_is_restored(teach, judged, night, club):
    teach(None, None)
    meanwhile = night(tables=1)
    [precedent] = listed(club, search="ZOR")
    assert listed(club, search="brie") == []
    for _ in range(2):
        assert change(club, "strike", precedent) == precedent | {"struck": True}
    assert judged(hall=meanwhile) == DECLARED

    teach(None, None)
    rebuilding.rebuild(PRECEDENTS)
    assert judged() == NOTHING
    assert not change(club, "restore", precedent | {"texts": ["Zork", "quux"]})["struck"]
    assert judged() == DECLARED


def test_a_referee_can_bring_back_what_was_struck(teach, judged, club):
    hall = teach(None, None)
    change(club, "strike", *listed(club))
    hall.rule(**MATCH)
    assert judged() == DECLARED


def test_a_precedent_goes_with_its_text(api, teach, judged, club, project):
    hall = teach(None, None)
    hall.rule(**MATCH)
    admin = api.staff("admin")
    for name in ("Ana", "Eve"):
        admin.delete(f"/players/{hall.event[name].id}")
        assert (listed(club), judged()) == ([], NOTHING)
    assert "zork" not in str(list(Finding.objects.values()))
    assert rebuilding.differences(PRECEDENTS) == []


def test_curators_see_what_public_leagues_share_and_can_rule_on_it(api, teach, deck):
    def shared():
        lines = deck.curator.all(f"{deck.path}/precedents")
        return [(each["prompt"], each["texts"], each["effect"], each["leagues"]) for each in lines]

    teach(None, None)
    assert shared() == []
    other = Club(api, "Friday Club")
    teach(None, None, hall=Hall(other, deck))
    assert shared() == [("Prompt 1", ["quux", "zork"], "match", 2)]

    desk, url = AdminClient(deck.curator), f"/admin/rulings/finding/?deck={deck.id}"
    other.organizer.patch(other.path, {"private": True})
    assert (shared(), "zork" in desk.get(url).text) == ([], False)
    other.organizer.patch(other.path, {"private": False})
    masks.hide(f"league:{other.id}", "zork", "en")
    assert shared() == []
    masks.hide(f"league:{other.id}", "zork", "en", hidden=False)
    assert "zork" in desk.get(url).text
    desk.post(url, {"card": deck.cards()[0]["id"], "a": "quux", "b": "zork", "ruling": "same"})
    assert shared() == []


def test_a_room_on_a_leagues_own_deck_knows_its_precedents(api, club, curator, teach):
    own = Curated(club.organizer, league=club.id).publish(prompts(20))
    teach(None, None, hall=Hall(club, own))
    made = club.organizer.post("/rooms", {"kind": "double_ditto", "deck": own.id})
    room = Room(made["id"], club.organizer, {}).join(*api.guests("Ann", "Bob", "Cat"))
    room.start().draw().write(Ann="zork", Bob="quux", Cat=[])
    assert room.scores() == {"Ann": 1, "Bob": 1, "Cat": 0}
