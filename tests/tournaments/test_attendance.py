"""No-shows, moves, latecomers and paper."""

import pytest

from tests.tournaments.club import TWO_TABLES


@pytest.fixture
def event(club):
    event = club.tournament(settings={"rounds": 2})
    event.start(*TWO_TABLES)
    return event


def live(event, table=1):
    return event.get("/live")["tables"][table - 1]


def seated(event):
    return [
        [player["name"] for player in table["players"]] for table in event.get("/live")["tables"]
    ]


def move_refusal(event, name, table):
    body = {"player": event[name].id, "table": table, "reason": "Late"}
    return event.refusal("POST", "/rounds/1/moves", body)


def test_no_shows_get_no_points_and_no_rated_game(club, event):
    event.no_show("Cy")
    event.no_show("Di")

    event.result(1, 1, {"Ana": 5, "Ben": 0})

    points = event.column("points")
    assert [points[name] for name in ("Ana", "Ben", "Cy", "Di")] == pytest.approx([1, 2 / 3, 0, 0])
    assert club.rated_games() == {"Ana": 1, "Ben": 1}
    assert event.column("games")["Cy"][0]["no_show"]


def test_a_table_that_nobody_came_to_needs_no_result(club, event):
    for name in TWO_TABLES[0].split():
        event.no_show(name)
    event.result(1, 2, {"Eve": 4, "Flo": 3, "Gus": 2, "Hal": 1})

    assert (event.get("/live")["unfinished"], event.get("/standings")["results_awaited"]) == (0, 0)
    assert event.refusal(
        "PUT", "/rounds/1/tables/1/result", {"scores": {event["Ana"].id: 0}, "reason": "Invented"}
    ) == (409, "nobody_came")
    assert event.column("wins")["Ana"] == 0
    assert event.seating(event.draw()) == [["Eve", "Flo", "Gus", "Hal"]]


def test_someone_alone_at_a_table_wins_it_unrated(club, event):
    for name in ("Ben", "Cy", "Di"):
        event.no_show(name)
    event.result(1, 1, {"Ana": 0})
    assert (event.column("points")["Ana"], club.rated_games()) == (1, {})


def test_a_no_show_who_came_after_all_plays_on(event):
    event.no_show("Di")
    assert (event.entrants("withdrawn")["Di"], event["Di"].get(f"{event.path}/me")["no_show"]) == (
        True,
        True,
    )

    event.came_after_all("Di")

    assert not event.entrants("withdrawn")["Di"]
    assert event.table(1, 1).play_round(Ana="brie", Di="brie")["Di"] == 1
    assert event.refusal("DELETE", f"/rounds/1/tables/1/no-shows/{event['Di'].id}")[0] == 404


def test_a_table_emptied_by_mistake_comes_back(event):
    names = TWO_TABLES[0].split()
    for name in names:
        event.no_show(name)
    for name in names:
        event.came_after_all(name)
    assert event.table(1, 1).play_round(Ana="brie", Di="brie") == {
        "Ana": 1,
        "Ben": 0,
        "Cy": 0,
        "Di": 1,
    }


def test_taking_back_a_no_show_leaves_an_earlier_withdrawal(event):
    event.withdraw("Di")
    event.no_show("Di")
    event.came_after_all("Di")
    assert event.entrants("withdrawn")["Di"]


def test_a_no_show_can_be_marked_after_the_result(club, event):
    event.result(1, 1, {"Ana": 3, "Ben": 2, "Cy": 0, "Di": 0})
    event.no_show("Di")
    points = event.column("points")
    assert (points["Cy"], points["Di"]) == (pytest.approx(1 / 3), 0)
    assert "Di" not in club.rated_games()


def test_two_players_swap_tables_and_play_there(event):
    event.move("Ben", 2, swap_with="Gus")

    assert seated(event) == [["Ana", "Cy", "Di", "Gus"], ["Eve", "Flo", "Hal", "Ben"]]
    assert event["Ben"].get(f"{event.path}/me")["table"] == 2
    assert event.table(1, 2).play_round(Ben="brie", Eve="brie")["Ben"] == 1
    assert (
        "Round 1: Moved Ben from table 1 to table 2. Moved Gus from table 2 to table 1"
        in event.history()
    )


def test_a_latecomer_writes_the_card_in_hand(event):
    event.table(1, 1).draw()
    event.enter("Ida")
    event.move("Ida", 1)
    assert event.table(1, 1).play_round(Ana="brie", Ida="brie")["Ida"] == 1


def test_seats_are_fixed_once_a_card_is_closed_unless_the_table_is_on_paper(event):
    event.table(1, 1).play_round(Ana="brie")
    event.enter("Ida")
    assert not live(event)["can_reseat"]
    assert move_refusal(event, "Ida", 1) == (409, "table_under_way")

    event.post("/rounds/1/tables/1/paper")
    event.move("Ida", 1)

    event.result(1, 1, {"Ana": 1, "Ben": 2, "Cy": 3, "Di": 4, "Ida": 5})
    assert event.column("points")["Ida"] == 1
    assert move_refusal(event, "Eve", 1) == (409, "table_finished")
    assert move_refusal(event, "Eve", 3) == (400, "invalid")


def test_a_table_on_paper_waits_for_ever(event, clock):
    event.post("/rounds/1/tables/1/paper", {"reason": "No signal"})
    for _ in range(12):
        clock.advance(86_400)

    table = live(event)
    assert (table["on_paper"], table["deadline"], table["needs_result"]) == (True, None, True)
    assert (table["status"], live(event, 2)["status"]) == ("playing", "abandoned")
    event.no_show("Di")
    event.no_show("Hal")
    event.result(1, 1, {"Ana": 3, "Ben": 2, "Cy": 1})


def test_a_paper_table_can_go_back_to_phones(event):
    event.post("/rounds/1/paper")
    event.delete("/rounds/1/tables/1/paper")
    assert [table["on_paper"] for table in event.get("/live")["tables"]] == [False, True]
    assert event.table(1, 1).play_round(Ana="brie", Ben="brie")["Ana"] == 1


def test_staff_print_the_cards_of_a_round_on_paper(club):
    event, referee = club.tournament(4, kind="scattergories"), club.referee()
    event.draw()
    game = event.post("/rounds/1/start", params={"paper": True})["tables"][0]["game"]

    deal = referee.get(f"{event.path}/rounds/1/cards")

    assert [len(card["prompts"]) for card in deal["cards"]] == [12] * 3
    assert len({card["letter"] for card in deal["cards"]}) == 3
    assert event["Ana"].refusal("GET", f"{event.path}/rounds/1/cards")[0] == 403
    for path in (f"/games/{game}", f"/games/{game}/events", f"{event.path}/events"):
        assert deal["cards"][0]["prompts"][0] not in club.api.send("GET", path).text


def test_the_cards_are_kept_from_staff_who_are_playing(club):
    event = club.tournament(7)
    event.post("/entrants", {"player": club.organizer.id})
    event.players["Org"] = club.organizer
    event.start("Ana Ben Cy Di", "Eve Flo Gus Org")
    assert event.refusal("GET", "/rounds/1/cards") == (409, "not_on_paper")

    event.post("/rounds/1/tables/1/paper")

    assert event.refusal("GET", "/rounds/1/cards") == (403, "playing")
    assert club.referee().get(f"{event.path}/rounds/1/cards")["cards"]


def test_the_public_sees_no_card_while_a_table_that_timed_out_plays_on_paper(club, event, clock):
    for number in (1, 2):
        prompt = event.table(1, 2).draw().round()["prompts"][0]
        event.table(1, 2).play_round(Eve=f"answer {number}")
    for _ in range(12):
        clock.advance(300)
    assert live(event)["status"] == "abandoned"

    event.post("/rounds/1/tables/1/paper")

    assert prompt not in club.api.send("GET", event.table(1, 2).path).text


def test_a_table_that_a_referee_resumes_waits_for_the_room(club, event):
    table = event.table(1, 1).do("Ana", "referee-call", {"reason": "Ben is peeking"})
    assert live(event)["referee_reason"] == "Ben is peeking"
    assert club.api.get(f"{event.path}/live")["tables"][0]["referee_reason"] is None
    assert event.post("/rounds/1/pause")["paused"]

    club.referee().post(f"{table.path}/resume")

    assert (live(event)["status"], live(event)["referee_called_by"]) == ("paused", None)
    assert not event.post("/rounds/1/resume")["paused"]
    assert live(event)["status"] == "playing"


def test_a_table_back_from_paper_waits_for_a_paused_room(event):
    event.post("/rounds/1/tables/1/paper")
    event.post("/rounds/1/pause")
    event.delete("/rounds/1/tables/1/paper")
    assert live(event)["status"] == "paused"


def test_a_player_with_the_game_open_is_present(event):
    path = f"{event.table(1, 1).path}/presence"
    event["Ben"].post(path)
    assert event.names(live(event)["missing"]) == ["Ana", "Cy", "Di"]
    assert event["Eve"].refusal("POST", path)[0] == 404
