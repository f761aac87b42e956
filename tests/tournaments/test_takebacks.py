"""Voiding, reopening, deleting and disqualifying."""

from uuid import UUID

from games import tables
from tests.tournaments.club import TWO_TABLES
from tournaments.aggregate import state_of

WHY = {"reason": "A slip"}


def deal_of(round):
    return [card.id for card in tables.state_of(UUID(round["tables"][0]["game"])).deal.cards]


def test_a_round_started_by_mistake_counts_nowhere(club):
    event = club.tournament()
    round = event.start(*TWO_TABLES)
    event.result(1, 1, {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1})
    assert club.rated_games()["Ana"] == 1

    voided = event.void(1)

    assert (voided["round"], voided["status"]) == (0, "open")
    assert set(event.column("points").values()) == {0}
    assert club.rated_games() == {}
    for table in round["tables"]:
        assert club.api.get(f"/games/{table['game']}")["status"] == "abandoned"
        assert club.api.get(f"/games/{table['game']}/table")["voided"]
    again = event.seat(*TWO_TABLES)
    assert (again["number"], again["repeats"]) == (1, 0)
    [entry] = event.get("/audit", type="round_voided")["results"]
    assert (entry["actor"]["id"], entry["reason"]) == (club.organizer.id, "Started too early")


def test_only_the_cards_that_somebody_saw_are_spent(club):
    event = club.tournament()
    first, *_ = deal_of(event.start(*TWO_TABLES))
    event.table(1, 2).draw()

    event.void(1)

    assert state_of(UUID(event.id)).dealt == {first}
    assert first not in deal_of(event.start())


def test_every_card_of_a_round_on_paper_is_spent(club):
    event = club.tournament()
    round = event.start()
    event.post("/rounds/1/tables/1/paper")
    event.void(1)
    assert state_of(UUID(event.id)).dealt == set(deal_of(round))


def test_only_the_latest_round_of_a_running_tournament_can_be_voided(club):
    event = club.tournament(4)
    event.play()
    event.play()
    assert event.refusal("POST", "/rounds/1/void", WHY) == (409, "not_latest_round")
    assert event.refusal("POST", "/rounds/2/void", {"reason": " "}) == (400, "invalid")
    event.post("/finish")
    assert event.refusal("POST", "/rounds/2/void", WHY) == (409, "tournament_over")
    assert club.rated_games()["Ana"] == 2

    event.reopen()
    event.void(2)

    assert event.refusal("POST", "/rounds/2/void", WHY) == (404, "not_found")
    assert event.column("points")["Ana"] == 1


def test_a_final_is_drawn_again_after_its_semi_final_is_corrected(club):
    event = club.tournament(rounds=1, cut={"size": 8, "advance": 2})
    event.play()
    semi = event.play()
    assert "Hal" not in event.seating(event.play())[0]

    table = event.seat_of("Hal", 2)
    event.result(2, table, dict.fromkeys(event.seating(semi)[table - 1], 0) | {"Hal": 9})
    event.void(3)

    final = event.draw()
    assert final["stage"] == "final"
    assert "Hal" in event.seating(final)[0]


def test_voiding_the_first_round_of_the_cut_takes_back_the_cut(club):
    event = club.tournament(rounds=1, cut={"size": 4})
    event.play()
    event.start()
    event.void(2)
    assert not event.get("/cut")["made"]


def test_voiding_a_round_brings_back_its_no_shows(club):
    event = club.tournament()
    event.start()
    event.no_show("Di")
    event.withdraw("Hal")
    event.void(1)
    assert [name for name, away in event.entrants("withdrawn").items() if away] == ["Hal"]


def test_a_reopened_tournament_leaves_its_season_until_it_is_finished_again(club):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Spring"})["id"]
    event = club.tournament(4, season=season)
    event.play()
    event.post("/finish", {"early": True})

    assert event.reopen()["status"] == "playing"

    assert club.api.all(f"/seasons/{season}/standings") == []
    event.play()
    event.post("/finish")
    assert len(club.api.all(f"/seasons/{season}/standings")) == 4


def test_a_disqualified_winner_is_last_and_wins_nothing(club):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Spring"})["id"]
    event = club.tournament(rounds=1, cut={"size": 4}, season=season)
    event.play(*TWO_TABLES)
    event.play()
    event.post("/finish")
    points, ranks = event.column("points"), event.column("rank")

    assert event.disqualify("Ana")["disqualified"]

    page = event.get("/standings")
    last = page["results"][-1]
    assert (last["player"]["name"], last["rank"], last["decided_by"]) == ("Ana", 8, "disqualified")
    assert [place["player"]["name"] for place in page["podiums"][0]["places"]] == [
        "Ben",
        "Eve",
        "Flo",
    ]
    assert event.column("points") == points
    in_season = {
        r["player"]["name"]: r["points"] for r in club.api.all(f"/seasons/{season}/standings")
    }
    assert (in_season["Ana"], in_season["Ben"]) == (0, 1)
    assert "disqualified" in club.api.send("GET", f"{event.path}/standings.csv").text.split()[0]

    event.reinstate("Ana")
    assert event.column("rank") == ranks


def test_a_disqualified_qualifier_gives_way_in_the_draft(club):
    event = club.tournament(rounds=1, cut={"size": 4})
    event.play(*TWO_TABLES)
    event.draw()
    event.disqualify("Ana")
    [final] = event.seating(event.get("/rounds/2"))
    assert len(final) == 4
    assert "Ana" not in final


def test_a_tournament_without_results_can_be_deleted(club):
    event = club.tournament(4)
    game = event.start()["tables"][0]["game"]
    assert event.get()["has_results"] is False

    event.delete("")

    for path in ("", "/standings", "/entrants", "/events", "/stream"):
        assert event.refusal("GET", path) == (404, "not_found")
    assert club.organizer.all("/tournaments") == event["Ana"].all("/me/tournaments") == []
    assert tables.state_of(UUID(game)).ended


def test_a_tournament_with_results_can_only_be_unlisted(club):
    event = club.tournament(4)
    event.play()
    assert event.get()["has_results"]
    assert event.refusal("DELETE", "") == (409, "has_results")

    event.change(listed=False, reason="A rehearsal")

    assert club.api.all("/tournaments") == club.api.all(f"{club.path}/tournaments") == []
    assert len(club.organizer.all(f"{club.path}/tournaments")) == 1
    assert club.api.get(event.path)["listed"] is False
    [entry] = event.get("/audit", type="details_changed")["results"]
    assert (entry["summary"], entry["reason"]) == ("Unlisted the tournament", "A rehearsal")
