import csv
import io
from uuid import uuid4

import pytest
from openpyxl import load_workbook

from accounts.models import Player
from eventlog import backlog, chores, notifications
from tests.support.table import Table

FIRST = "Ana Ben Cy Di", "Eve Flo Gus Hal"
SECOND = "Ana Ben Eve Flo", "Cy Di Gus Hal"


def column(event, field, **params):
    rows = event.club.api.all(f"{event.path}/standings", **params)
    return {row["player"]["name"]: row[field] for row in rows}


def downloaded(api, path):
    response = api.send("GET", path)
    assert response.status_code == 200, response.text
    if ".csv" in path:
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    header, *rows = load_workbook(io.BytesIO(response.content)).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_standings_show_every_term_and_which_one_decided(club):
    event = club.tournament()
    event.play(*FIRST, Ana=6, Ben=3, Cy=3, Di=0, Eve=9, Flo=2, Gus=1, Hal=0)

    page = club.api.get(f"{event.path}/standings")

    assert page["tie_breaks"] == ["wins", "score_ratio", "opponents_points"]
    assert [
        (r["rank"], r["player"]["name"], *r["exact"].values(), r["wins"], r["decided_by"])
        for r in page["results"]
    ] == [
        (1, "Eve", "1", "3", "1/3", 1, None),
        (2, "Ana", "1", "2", "1/3", 1, "score_ratio"),
        (3, "Flo", "2/3", "2/3", "4/9", 0, "points"),
        (4, "Ben", "1/2", "1", "1/2", 0, "points"),
        (4, "Cy", "1/2", "1", "1/2", 0, "points"),
        (6, "Gus", "1/3", "1/3", "5/9", 0, "points"),
        (7, "Di", "0", "0", "2/3", 0, "points"),
        (7, "Hal", "0", "0", "2/3", 0, "points"),
    ]
    assert page["results"][2]["points"] == pytest.approx(2 / 3)


def test_a_result_is_in_the_standings_as_soon_as_it_is_entered(club):
    event = club.tournament()
    assert set(column(event, "points").values()) == {0}
    event.start(*FIRST)
    assert event.get("/standings")["results_awaited"] == 2

    event.result(1, 2, {"Eve": 1, "Flo": 4, "Gus": 2, "Hal": 3})

    page = event.get("/standings")
    assert (page["results"][0]["player"]["name"], page["results_awaited"]) == ("Flo", 1)


def test_a_dry_run_changes_no_standing(club):
    event = club.tournament(4)
    event.play()
    before = event.get("/standings")
    event.result(1, 1, {"Ana": 0, "Ben": 1, "Cy": 2, "Di": 3}, dry_run=True)
    assert event.get("/standings") == before


def test_correcting_round_1_after_round_2_changes_standings_and_ratings(club):
    event = club.tournament()
    event.play(*FIRST)
    event.play(*SECOND)
    board = club.api.all("/leaderboards/double_ditto")
    assert (column(event, "rank")["Ana"], board[0]["player"]["name"]) == (1, "Ana")

    event.result(1, 1, {"Ana": 0, "Ben": 7, "Cy": 6, "Di": 5}, "Misread the sheet")

    assert column(event, "points")["Ana"] == 1
    assert column(event, "games")["Ana"][0]["corrected"]
    assert club.api.all("/leaderboards/double_ditto")[0]["player"]["name"] != "Ana"


def test_the_final_decides_the_top_and_qualifying_can_be_read_apart(club):
    event = club.tournament(rounds=1, cut={"size": 4, "advance": 2})
    event.play(*FIRST)
    qualifying = column(event, "rank")
    event.withdraw(next(name for name, rank in qualifying.items() if rank == 2))
    assert column(event, "rank", stage="qualifying") == qualifying

    event.play(Ben=50)

    assert column(event, "rank", stage="qualifying") == qualifying
    assert list(column(event, "rank", stage="qualifying")) == list(qualifying)
    assert column(event, "qualifying_rank") == qualifying
    assert column(event, "rank")["Ben"] == 1
    assert list(column(event, "decided_by").values())[:5] == [None, "cut", "cut", "cut", "cut"]
    assert [game["points"] for game in column(event, "games")["Ben"]] == [2 / 3, None]


def test_changing_the_tie_breaks_ranks_again(club):
    event = club.tournament()
    event.play(*FIRST)
    assert column(event, "rank")["Ana"] == 2
    event.change(tie_breaks=["wins"])
    assert column(event, "rank")["Ana"] == 1


def test_a_standing_leads_down_to_the_answer_once_every_table_has_ended(club):
    event = club.tournament(settings={"rounds": 1})
    game = event.start(*FIRST)["tables"][0]["game"]
    table = Table(game, {name: event[name] for name in FIRST[0].split()})
    table.play_round(Ana="brie, feta", Ben="brie", Cy="feta")
    path = f"{event.path}/standings/{event['Ana'].id}"
    assert club.api.get(path)["standing"]["points"] == 1
    assert club.api.get(path)["rounds"] == []

    event.result(1, 2, {"Eve": 1, "Flo": 4, "Gus": 2, "Hal": 3})

    why = club.api.get(path)
    opponents = {other["player"]["name"]: other["points"] for other in why["opponents"]}
    assert opponents == {"Ben": 0.5, "Cy": 0.5, "Di": 0}
    assert club.api.get(why["standing"]["games"][0]["url"])["winners"] == [event["Ana"].id]
    [round] = why["rounds"]
    answers = club.api.get(round["url"])["answers"]
    assert round["points"] == 3
    assert [a["text"] for a in answers if a["player"] == event["Ana"].id] == ["brie", "feta"]


def test_standings_come_in_pages(club):
    event = club.tournament()
    event.play(*FIRST)
    assert len(event.get("/standings", limit=3)["results"]) == 3
    assert column(event, "decided_by", limit=3) == column(event, "decided_by")


def test_a_name_is_looked_up_when_read(club):
    event = club.tournament(4)
    event.play()
    assert "Ana" in column(event, "rank")
    Player.objects.filter(id=event["Ana"].id).update(name="Anna")
    assert "Anna" in column(event, "rank")
    assert club.api.all("/leaderboards/double_ditto")[0]["player"]["name"] == "Anna"


@pytest.mark.parametrize(("format", "formula"), [("csv", "'=1+1"), ("xlsx", "=1+1")])
def test_exports_hold_every_round_and_keep_names_as_text(club, format, formula):
    event = club.tournament(0, rounds=1, cut={"size": 4, "advance": 2})
    event.enter("=1+1", "<b>x</b>", "Zoë", "Di", "Eve")
    event.play()
    event.play()

    rows = downloaded(club.api, f"{event.path}/standings.{format}")

    assert [row["name"] for row in rows] == [formula, "<b>x</b>", "Zoë", "Di", "Eve"]
    assert [float(row["round_1_points"]) for row in rows] == [1, 0.75, 0.5, 0.25, 0]
    assert [int(row["round_2_place"] or 0) for row in rows] == [1, 2, 3, 4, 0]
    qualifying = downloaded(club.api, f"{event.path}/standings.{format}?stage=qualifying")
    assert "round_2_place" not in qualifying[0]


def test_what_does_not_exist_is_not_found(club):
    event = club.tournament(0)
    assert event.get("/standings")["results"] == []
    for path in (
        f"/tournaments/{uuid4()}/standings",
        f"/tournaments/{uuid4()}/standings.csv",
        f"{event.path}/standings/{uuid4()}",
        f"/seasons/{uuid4()}/standings",
        f"/players/{uuid4()}",
    ):
        assert club.api.refusal("GET", path) == (404, "not_found")


class TestSeasons:
    @pytest.fixture
    def season(self, club):
        return club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]

    def night(self, club, season, *, finish=True, weight=1, name="Night", **scores):
        event = club.tournament(0, rounds=1, season=season, weight=weight, name=name)
        event.enter(*scores)
        event.play(**scores)
        if finish:
            event.post("/finish")
        return event

    def table(self, club, season):
        rows = club.api.all(f"/seasons/{season}/standings")
        return [(row["rank"], row["player"]["name"], row["points"]) for row in rows]

    def test_shares_of_the_field_are_weighted_and_the_best_count(self, club, season, clock):
        self.night(club, season, Ana=5, Ben=4, Cy=3, Di=2, Eve=1)
        clock.jump(60)
        self.night(club, season, Ana=1, Ben=2, Cy=4, Di=4, Eve=3, weight=2)
        self.night(club, season, Ana=1, Ben=2, Cy=3, Di=4, Eve=5, finish=False)
        assert self.table(club, season) == [
            (1, "Cy", 2.25),
            (2, "Di", 2),
            (3, "Ben", 1.25),
            (4, "Ana", 1),
            (4, "Eve", 1),
        ]

        club.organizer.patch(f"/seasons/{season}", {"best_of": 1})

        assert self.table(club, season)[:2] == [(1, "Cy", 1.75), (1, "Di", 1.75)]
        best = club.api.all(f"/seasons/{season}/standings")[0]["finishes"]
        assert [(f["rank"], f["field"], f["counted"]) for f in best] == [
            (3, 5, False),
            (1, 5, True),
        ]

    def test_a_finished_tournament_can_be_corrected_reweighted_and_taken_out(self, club, season):
        event = self.night(club, season, Ana=4, Ben=3, Cy=2, Di=1)
        event.result(1, 1, {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 9})
        event.change(weight=3)
        assert self.table(club, season)[:2] == [(1, "Di", 3), (2, "Ana", 2)]
        event.change(season=None)
        assert self.table(club, season) == []

    def test_an_entrant_who_never_played_is_not_in_the_field(self, club, season):
        event = self.night(club, season, Ana=4, Ben=3, Cy=2, Di=1, finish=False)
        event.enter("Late")
        event.post("/finish")
        assert self.table(club, season)[-1] == (4, "Di", 0)

    @pytest.mark.parametrize("format", ["csv", "xlsx"])
    def test_exports_have_a_column_for_each_tournament(self, club, season, format):
        self.night(club, season, Ana=4, Ben=3, Cy=2, Di=1, name="January")
        self.night(club, season, Ana=4, Ben=3, Cy=2, Eve=9, name="February")
        rows = downloaded(club.api, f"/seasons/{season}/standings.{format}")
        assert (rows[0]["name"], float(rows[0]["points"])) == ("Ana", 1.6667)
        eve = next(row for row in rows if row["name"] == "Eve")
        assert (eve["January"] or None, float(eve["February"])) == (None, 1)


def test_only_the_follower_waits_for_a_busy_servers_lull(club, monkeypatch):
    """A request that waited would hold its thread, and so keep the server behind."""
    event, waits = club.tournament(), []
    monkeypatch.setattr(backlog, "wait_for_a_lull", lambda: waits.append(1))
    event.play(*FIRST, Eve=99)
    assert column(event, "rank")["Eve"] == 1
    club.api.guest("Ida").delete("/me")
    assert not waits
    event.play(*SECOND)
    chores._chores[notifications.FOLLOWER].run()
    assert waits
