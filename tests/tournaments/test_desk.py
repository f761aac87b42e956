"""Several organizers at one desk, what the room is shown, and History."""

import pytest

from tests.tournaments.club import TWO_TABLES
from tournaments.audit import desk_events
from tournaments.rules.events import EVENTS

SCORES = {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1}


def test_a_result_does_not_replace_one_that_arrived_meanwhile(club):
    event = club.tournament(4)
    event.start()
    mine = {"scores": dict.fromkeys(event.ids(*SCORES), 7), "reason": "From the sheet"}
    event.result(1, 1, SCORES)

    problem = event.problem("PUT", "/rounds/1/tables/1/result", mine | {"expected_revision": 0})

    assert (problem["code"], problem["revision"]) == ("result_changed", 1)
    assert event.column("points")["Ana"] == 1
    assert event.put("/rounds/1/tables/1/result", mine | {"expected_revision": 1})["revision"] == 2


@pytest.mark.parametrize(
    "theirs",
    [{"rounds": 5}, {"name": "Cup"}, {"venue": "Hall"}, {"capacity": 9}, {"divisions": ["A"]}],
)
def test_settings_are_not_saved_over_a_colleagues(club, theirs):
    event = club.tournament(0)
    mine = {"rounds": 3, "expected_version": event.get()["version"]}
    event.change(**theirs)
    assert event.refusal("PATCH", "", mine) == (409, "changed_meanwhile")


def test_a_new_entrant_is_no_conflict_with_the_settings(club):
    event = club.tournament(0)
    version = event.get()["version"]
    event.enter("Ana")
    assert event.change(rounds=3, expected_version=version)["rounds"] == 3


def test_a_draft_or_wishes_changed_meanwhile_are_not_replaced_or_started(club):
    event = club.tournament()
    tables = [table["players"] for table in event.draw()["tables"]]
    seen = {"expected_version": event.get()["version"]}
    event.put("/wishes", {"keep_apart": [event.ids("Ana", "Ben")]})
    event.draw()

    conflict = 409, "changed_meanwhile"
    assert event.refusal("PUT", "/wishes", seen) == conflict
    assert event.refusal("PUT", "/rounds/1", {"tables": tables} | seen) == conflict
    assert club.organizer.refusal("POST", f"{event.path}/rounds/1/start", params=seen) == conflict


def test_the_seating_can_be_shown_before_the_clocks_run(club):
    event = club.tournament()
    event.seat(*TWO_TABLES)
    assert event["Eve"].get(f"{event.path}/me")["next_seat"] is None

    event.post("/rounds/1/show")

    seat = event["Eve"].get(f"{event.path}/me")["next_seat"]
    assert (seat["table"], [p["name"] for p in seat["players"]]) == (2, TWO_TABLES[1].split())
    public = club.api.get(f"{event.path}/rounds/1")
    assert (public["status"], public["draft"], len(public["tables"])) == ("draft", None, 2)
    assert club.api.get(event.path)["seating_shown"] == 1

    event.delete("/rounds/1/show")
    assert club.api.refusal("GET", f"{event.path}/rounds/1")[0] == 404


@pytest.fixture
def upset(club):
    """Flo qualifies last and wins the final."""
    event = club.tournament(rounds=1, cut={"size": 4})
    event.play(*TWO_TABLES, Flo=3, Eve=9, Gus=2, Hal=2, Ben=20, Ana=21, Cy=0, Di=0)
    event.play(Flo=99)
    return event


def test_the_winner_is_withheld_until_the_tournament_is_finished(upset):
    assert upset.get("/standings", stage="announced")["final_withheld"]
    assert upset.column("rank", stage="announced") == upset.column("rank", stage="qualifying")

    upset.post("/finish")

    assert upset.column("rank", stage="announced")["Flo"] == 1


def test_an_explanation_is_of_the_rank_that_was_asked_for(upset):
    path = f"/standings/{upset['Flo'].id}"
    before_the_cut = upset.get(path, stage="qualifying")["standing"]
    assert (upset.get(path)["standing"]["rank"], before_the_cut["rank"]) == (1, 4)
    assert (before_the_cut["decided_by"], len(before_the_cut["games"])) == ("score_ratio", 1)


def test_a_game_names_its_tournament_and_table(club):
    event = club.tournament()
    game = event.start()["tables"][1]["game"]
    where = club.api.get(f"/games/{game}/table")
    assert (where["tournament_name"], where["round"], where["table"]) == ("Spring Open", 1, 2)


def test_history_says_who_and_what(club, clock):
    event = club.tournament(5, kind="scattergories", settings={"letters": "B", "rounds": 1})
    event.delete(f"/entrants/{event['Eve'].id}")
    event.change(name="Spring Cup")
    event.start()
    table = event.table(1, 1).draw().write(Ana=["Brie"], Ben=[], Cy=[], Di=[])
    ruling = {"round": 1, "answer": table.answer("Ana:Brie")["id"], "stands": False}
    event.post("/rounds/1/tables/1/rulings", ruling | {"reason": "Not an animal"})

    assert event.history()[-5:] == [
        "Removed the entry of Eve",
        "Renamed “Spring Open” to “Spring Cup”",
        "Drew round 1",
        "Started round 1",
        "Voided “Brie” (Ana) on card 1",
    ]


def test_history_quotes_no_answer_to_a_referee_who_is_playing(club):
    event, referee = club.tournament(7), club.referee()
    event.post("/entrants", {"player": referee.id})
    event.players["Ref"] = referee
    event.start("Ana Ben Cy Di", "Eve Flo Gus Ref")
    table = event.table(1, 1).draw().write(Ana="brie", Ben="bries", Cy=[], Di=[])
    ruling = {"round": 1, "ditto": table.round()["dittos"][0]["id"], "stands": False}
    event.post("/rounds/1/tables/1/rulings", ruling | {"reason": "They agreed on brie"})

    assert "“brie” (Ana)" in event.history()[-1]
    assert "brie" not in referee.send("GET", f"{event.path}/audit").text


def test_every_decision_has_its_words():
    assert {*desk_events.SENTENCES, *desk_events.NOBODYS_DECISION} == set(EVENTS)


def test_a_referee_declares_a_ditto_that_a_table_missed(club):
    event = club.tournament(4)
    event.start()
    table = event.table(1, 1).draw().write(Ana="zork", Ben="quux", Cy=[], Di=[])
    pair = {"answer": table.answer("Ana:zork")["id"], "matches": table.answer("Ben:quux")["id"]}
    club.referee().post(table.round_path("rulings"), pair | {"stands": True, "reason": "Synonyms"})
    assert table.close_round() == {"Ana": 1, "Ben": 1, "Cy": 0, "Di": 0}
