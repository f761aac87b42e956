"""While the tables play, and corrections afterwards."""

import json
from uuid import UUID

import pytest

from eventlog.models import Milestone, Note, StoredEvent
from tournaments.results import scoreboard_of

FIRST, SECOND = "Ana Ben Cy Di", "Eve Flo Gus Hal"


@pytest.fixture
def event(club):
    """Round 1 has started, and a game is one card long."""
    event = club.tournament(8, settings={"rounds": 1})
    event.start(FIRST, SECOND)
    return event


def statuses(live):
    return [table["status"] for table in live["tables"]]


def play_with_a_doubtful_ditto(event):
    """Ana and Ben win table 1 on a ditto that they should not have had."""
    table = event.table(1, 1).draw()
    table.write(Ana="kettle, moon", Ben="walrus, moon", Cy="violin, tulip", Di="violin, tulip")
    ditto = table.ditto("Ana", "Ana:kettle", "Ben:walrus")
    table.close_round()
    event.result(1, 2, {"Eve": 3, "Flo": 2, "Gus": 1, "Hal": 0})
    return {"round": 1, "ditto": ditto, "stands": False, "reason": "A kettle is no walrus"}


def test_the_live_view_shows_each_tables_phase_deadline_and_missing_players(api, club, clock):
    event = club.tournament(8)
    assert event.get("/live")["tables"] == []
    event.start(FIRST, SECOND)
    table = event.table(1, 1).draw().write(Ana="moon", Ben="moon").write(Cy="sun", final=False)
    first, second = club.referee().get(f"{event.path}/live")["tables"]
    assert (first["phase"], first["deadline"]) == ("writing", table.round()["deadline"])
    assert event.names(first["waiting_for"]) == ["Cy", "Di"]
    assert event.names(first["missing"]) == ["Di"]
    assert (second["phase"], len(second["missing"])) == ("drawing", 4)
    assert api.get(f"{event.path}/live")["tables"][0] == first | {"waiting_for": [], "missing": []}

    clock.advance(20)
    clock.advance(31)
    first = event.get("/live")["tables"][0]
    assert (first["round"], event.names(first["missing"])) == (2, ["Di"])
    assert [player["score"] for player in first["players"]] == [1, 1, 0, 0]


def test_pausing_all_stops_every_clock_and_resuming_spares_a_referees_table(club, event, clock):
    event.table(1, 2).do("Eve", "referee-call")
    assert statuses(event.post("/rounds/1/pause")) == ["paused", "paused"]
    clock.advance(600)
    live = event.post("/rounds/1/resume")
    assert statuses(live) == ["playing", "paused"]
    assert live["tables"][0]["phase"] == "drawing"
    assert live["tables"][1]["referee_called_by"] == event["Eve"].id
    club.referee().post(f"{event.table(1, 2).path}/resume")
    assert statuses(event.get("/live")) == ["playing", "playing"]


def test_paused_tables_wait_for_next_week(event, clock):
    event.post("/rounds/1/pause")
    clock.advance(7 * 86_400)
    assert statuses(event.post("/rounds/1/resume")) == ["playing", "playing"]


def test_a_no_show_is_placed_last_and_left_out_of_later_rounds(event):
    table = event.table(1, 1).draw().write(Ana="moon", Ben="moon", Cy="violin")
    event.no_show("Di")
    assert table.round()["phase"] == "review"
    table.close_round()
    assert table.column("place") == {"Ana": 1, "Ben": 1, "Cy": 3, "Di": 4}
    assert event["Di"].get(f"{event.path}/me")["withdrawn"]
    assert (
        event.refusal("POST", "/rounds/1/tables/2/no-shows", {"player": event["Ana"].id})[0] == 404
    )


def test_a_slow_table_learns_nothing_from_a_faster_one(api, event):
    fast = event.table(1, 1).draw()
    [card] = fast.round()["prompts"]
    fast.play_round(Ana="marzipan", Ben="marzipan")
    assert fast.game()["status"] == "finished"
    paths = [fast.path + part for part in ("", "/rounds/1", "/events", "/stream")]
    paths += [event.path + part for part in ("", "/rounds", "/live", "/events", "/stream")]

    def read_by(reader):
        return "".join(reader.send("GET", path).raise_for_status().text for path in paths)

    for reader in (event["Eve"], api):
        assert json.dumps(card, ensure_ascii=False) not in read_by(reader)
        assert "marzipan" not in read_by(reader)
    event.result(1, 2, dict.fromkeys(SECOND.split(), 0))
    assert "marzipan" in read_by(api)


def test_finishing_with_a_vote_still_open_is_refused_naming_the_table(event):
    event.result(1, 1, dict.fromkeys(FIRST.split(), 0))
    table = event.table(1, 2).draw().write(Eve="kettle", Flo="walrus", Gus="", Hal="")
    table.challenge("Gus", table.ditto("Eve", "Eve:kettle", "Flo:walrus"))
    problem = event.problem("POST", "/finish", {"early": True})
    assert (problem["status"], problem["tables"]) == (409, [2])
    assert "table 2" in problem["detail"]


def test_an_abandoned_table_needs_an_entered_result(event):
    event.result(1, 1, dict.fromkeys(FIRST.split(), 0))
    event.organizer.post(f"{event.table(1, 2).path}/abandon")
    assert event.get("/live")["unfinished"] == 1
    assert event.refusal("POST", "/rounds") == (409, "tables_unfinished")
    event.result(1, 2, {"Eve": 3, "Flo": 2, "Gus": 1, "Hal": 0})
    assert event.draw()["number"] == 2


def test_a_paper_result_needs_a_reason_and_everyone_at_the_table(event):
    scores = dict.fromkeys(event.ids(*FIRST.split()), 1)
    for body in (
        {"scores": scores},
        {"scores": scores, "reason": " "},
        {"scores": {event["Ana"].id: 1}, "reason": "Paper"},
        {"scores": scores | {event["Eve"].id: 1}, "reason": "Paper"},
        {"scores": scores | {event["Ana"].id: -1}, "reason": "Paper"},
    ):
        assert event.refusal("PUT", "/rounds/1/tables/1/result", body) == (400, "invalid")
    body = {"scores": scores, "reason": "Paper"}
    for missing in ("/rounds/1/tables/0", "/rounds/1/tables/3", "/rounds/2/tables/1"):
        assert event.refusal("PUT", f"{missing}/result", body) == (404, "not_found")
    assert event.get("/live")["unfinished"] == 2


def test_a_dry_run_shows_who_would_move_and_stores_nothing(event):
    ruling = play_with_a_doubtful_ditto(event)
    ranks, stored = event.ranks(), [rows.objects.count() for rows in (StoredEvent, Milestone, Note)]
    preview = event.post("/rounds/1/tables/1/rulings", ruling, params={"dry_run": "true"})
    assert [rows.objects.count() for rows in (StoredEvent, Milestone, Note)] == stored
    assert event.ranks() == ranks
    assert [placing["score"] for placing in preview["placings_before"]] == [3, 3, 3, 3]
    assert [placing["score"] for placing in preview["placings"]] == [1, 1, 3, 3]

    assert event.post("/rounds/1/tables/1/rulings", ruling) == preview | {"dry_run": False}
    moves = {preview["names"][move["player"]]: move for move in preview["moves"]}
    assert (moves["Cy"]["points_before"], moves["Cy"]["points"]) == (0.5, 5 / 6)
    assert event.ranks() == ranks | {name: move["rank"] for name, move in moves.items()} != ranks


def test_an_answer_is_voided_in_a_finished_game(club):
    event = club.tournament(3, kind="scattergories", settings={"rounds": 1, "letters": "B"})
    event.start()
    table = event.table(1, 1)
    table.play_round(Ana=["Blorp", "Bison"], Ben=["Badger"])
    ruling = {"round": 1, "answer": table.answer("Ana:Blorp")["id"], "stands": False}
    event.post("/rounds/1/tables/1/rulings", ruling | {"reason": "Not a word"})
    assert event.ranks() == {"Ana": 1, "Ben": 1, "Cy": 3}


def test_round_1_is_corrected_after_round_2_was_drawn(api, club, project):
    def ratings():
        project()
        return {
            row["player"]["name"]: row["rating"] for row in api.all("/leaderboards/double_ditto")
        }

    event = club.tournament(8, format="swiss")
    event.play(FIRST, SECOND)
    event.draw()
    assert ratings()["Ana"] > ratings()["Di"]
    corrected = event.result(1, 1, {"Ana": 0, "Ben": 1, "Cy": 2, "Di": 9}, "Sheets were swapped")
    assert (corrected["revision"], event.ranks()["Di"]) == (2, 1)
    assert ratings()["Ana"] < ratings()["Di"]
    started = event.start()

    event.result(1, 1, {"Ana": 9, "Ben": 1, "Cy": 2, "Di": 0}, "No, they were not")
    assert event.ranks()["Ana"] == 1
    assert event.get("/rounds/2") == started
    assert event.refusal("POST", "/rounds") == (409, "no_rounds_left")
    assert event.refusal("PUT", "/rounds/2", {"tables": []}) == (409, "already_started")


def test_the_audit_trail_says_who_did_what_and_why(club, event):
    event.post("/rounds/1/tables/1/rulings", play_with_a_doubtful_ditto(event))
    event.post(f"/entrants/{event['Hal'].id}/withdraw", {"reason": "Hal feels ill"})
    trail = club.referee().all(f"{event.path}/audit", limit=5)
    boss = club.organizer.name
    assert [
        (
            e["type"],
            e["actor"] and e["actor"]["name"],
            e["table"] and e["table"]["number"],
            e["reason"],
        )
        for e in trail[:6]
    ] == [
        ("entrant_withdrew", boss, None, "Hal feels ill"),
        ("result_corrected", boss, 1, "A kettle is no walrus"),
        ("ditto_ruled", boss, 1, "A kettle is no walrus"),
        ("game_finished", boss, 2, "Played on paper"),
        ("game_finished", None, 1, None),
        ("round_started", boss, None, None),
    ]
    assert trail[-1]["type"] == "tournament_created"
    assert event.get("/audit", type="ditto_ruled,result_corrected")["results"] == trail[1:3]
    assert club.api.guest().refusal("GET", f"{event.path}/audit") == (403, "not_referee")

    log = " ".join(StoredEvent.objects.filter(stream=event.id).values_list("data", flat=True))
    assert not any(text in log for text in ("Hal", "Spring Open"))


def test_an_organizer_who_is_playing_reads_no_reason_from_another_table(club):
    event = club.tournament(7)
    event.post("/entrants", {"player": club.organizer.id})
    event.players["Hal"] = club.organizer
    event.start(FIRST, SECOND)
    table, referee = event.table(1, 1).draw(), club.referee()
    table.write(Ana="kettle", Ben="walrus", Cy="", Di="")
    ruling = {"ditto": table.ditto("Ana", "Ana:kettle", "Ben:walrus"), "stands": False}
    referee.post(table.round_path("rulings"), ruling | {"reason": "Not a walrus"})
    assert referee.get(f"{event.path}/audit")["results"][0]["reason"] == "Not a walrus"
    assert event.get("/audit")["results"][0]["reason"] is None


def test_a_seat_is_as_fresh_as_its_request_and_a_queue_shares_one_scoreboard(club, clock):
    event = club.tournament(4)
    event.start()
    id, scope, queued = UUID(event.id), f"league:{club.id}", clock.time
    clock.jump(1)
    before = scoreboard_of(id, scope)
    event.result(1, 1, {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1})
    assert scoreboard_of(id, scope, as_of=queued) is before
    assert event["Di"].get(f"{event.path}/me")["rank"] == 4
