from datetime import UTC, datetime
from uuid import UUID, uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eventlog.transactions import rehearsal
from scoring.boards import ranks
from scoring.boards.board import Board
from scoring.boards.lines import Lines
from tests.support.results import correct, finish, new_players
from tests.support.table import Table, double_ditto
from tests.tournaments.club import Club

BOARD = "/leaderboards/double_ditto"


def ids(rows):
    return [row["player"]["id"] for row in rows]


def totals(api, **params):
    return [(r["rank"], r["games"], r["wins"], r["points"]) for r in api.all(BOARD, **params)]


def ladder(count):
    """One game that gives everyone a rank of their own. Returns their ids, best first."""
    players = new_players(count)
    finish({player: count - n for n, player in enumerate(players)})
    return [str(player) for player in players]


def test_a_finished_game_is_on_the_leaderboard_at_once(api):
    table = double_ditto(api, "ana", "ben", "cy", "di", rounds=1)
    table.play_round(ana="brie, feta", ben="brie", cy="feta", di="piano")

    assert totals(api) == [(1, 1, 1, 3), (2, 1, 0, 1), (2, 1, 0, 1), (4, 1, 0, 0)]
    assert api.all(BOARD)[0]["player"] == {"id": table["ana"].id, "name": "ana"}
    assert api.all("/leaderboards/scattergories") == []


def test_someone_who_came_too_late_to_play_is_not_rated(api):
    table = double_ditto(api, "ana", "ben", "cy", rounds=1).draw()
    eve = api.guest("eve")
    eve.post("/games/join", {"code": table.game()["code"]})
    table.write(ana="brie", ben="brie", cy="feta").close_round()

    assert set(ids(api.all(BOARD))) == {player.id for player in table.players.values()}
    assert eve.get(table.path)["players"][-1]["place"] == 4
    assert eve.get("/me/export")["games"][0]["place"] is None


def test_abandoned_and_unranked_games_count_on_no_board(api):
    abandoned = double_ditto(api, "ana", "ben", "cy", rounds=2)
    abandoned.play_round(ana="brie", ben="brie")
    abandoned.do("ana", "abandon")
    unranked = Table.gather(api, "double_ditto", ["di", "eve", "flo"], ranked=False, rounds=1)
    unranked.start().play_round(di="brie", eve="brie")

    assert unranked.game()["status"] == "finished"
    assert totals(api) == totals(api, period="year") == []


def test_25_equal_scores_share_a_rank_and_page_the_same_both_ways(api):
    players = new_players(25)
    for start in range(0, 25, 5):
        finish(dict.fromkeys(players[start : start + 5], 7))

    forwards = [api.get(BOARD, limit=10)]
    while forwards[-1]["next"]:
        forwards.append(api.get(forwards[-1]["next"]))
    back = [forwards[-1]]
    while back[-1]["previous"]:
        back.append(api.get(back[-1]["previous"]))

    rows = [row for page in forwards for row in page["results"]]
    assert [len(page["results"]) for page in forwards] == [10, 10, 5]
    assert sorted(ids(rows)) == sorted(map(str, players))
    assert {row["rank"] for row in rows} == {1}
    assert back[::-1] == forwards


def test_rating_gains_follow_places_1_1_3_4_5(api):
    players = new_players(5)
    finish(dict(zip(players, [9, 9, 5, 3, 1], strict=True)))

    first, tied, third, fourth, fifth = (
        api.get(f"/players/{player}")["recent"][0]["change"] for player in players
    )

    assert first == tied > third > fourth > fifth
    assert first > 0 > fifth
    assert [row["rank"] for row in api.all(BOARD)] == [1, 1, 3, 4, 5]


@pytest.mark.parametrize(("place", "start"), [(0, 0), (1, 0), (6, 4), (10, 7), (11, 7)])
def test_around_a_player_is_a_full_page_with_them_in_the_middle(api, place, start):
    players = ladder(12)

    page = api.get(BOARD, around=players[place], limit=5)

    assert ids(page["results"]) == players[start : start + 5]
    assert [row["rank"] for row in page["results"]] == list(range(start + 1, start + 6))
    assert (bool(page["previous"]), bool(page["next"])) == (start > 0, start < 7)


def test_around_me_leads_on_into_the_public_board(api):
    me, others = api.guest("Me"), new_players(3)
    assert me.refusal("GET", f"{BOARD}/me") == (404, "not_found")
    finish(dict(zip([*others, me.id], [4, 3, 2, 1], strict=True)))

    page = me.get(f"{BOARD}/me", limit=1)

    assert [(row["rank"], row["player"]["name"]) for row in page["results"]] == [(4, "Me")]
    assert ids(api.get(page["previous"])["results"]) == [str(others[2])]
    assert api.refusal("GET", f"{BOARD}/me") == (401, "not_authenticated")


def test_a_league_counts_only_its_own_tournaments(club):
    event = club.tournament(4)
    event.play()
    Club(club.api, "Rivals").tournament(4).play()
    finish(dict(zip(event.ids("Ana", "Ben", "Di"), [0, 1, 20], strict=True)))

    own = [(1, 1, 1, 4), (2, 1, 0, 3), (3, 1, 0, 2), (4, 1, 0, 1)]
    assert totals(club.api, league=club.id, limit=3) == own
    assert totals(club.api, league=club.id, period="week", limit=3) == own
    assert len(totals(club.api)) == 8
    assert totals(club.api, period="week")[0] == (1, 2, 1, 21)
    assert event["Di"].get(f"{BOARD}/me", league=club.id, limit=1)["results"][0]["rank"] == 4


def test_periods_show_totals_only_and_keep_a_corrected_game(api):
    ana, ben = new_players(2)
    new_years_eve = finish({ana: 5, ben: 1}, at=datetime(2020, 12, 31, 23, 59, tzinfo=UTC))
    finish({ana: 2, ben: 3}, at=datetime(2021, 1, 1, tzinfo=UTC))

    assert totals(api, period="2020") == [(1, 1, 1, 5), (2, 1, 0, 1)]
    assert totals(api, period="2021-01") == [(1, 1, 1, 3), (2, 1, 0, 2)]
    assert totals(api, period="2020-W53") == [(1, 2, 1, 7), (2, 2, 1, 4)]
    assert {row["rating"] for row in api.all(BOARD, period="2020")} == {None}

    correct(new_years_eve, {ana: 5, ben: 6})

    assert totals(api, period="2020") == [(1, 1, 1, 6), (2, 1, 0, 5)]
    assert totals(api, period="year") == []


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/leaderboards/chess", 404),
        (f"{BOARD}?league={UUID(int=1)}", 404),
        (f"{BOARD}?around={UUID(int=1)}", 404),
        (f"{BOARD}?period=2026-13", 400),
        (f"{BOARD}?after=12", 400),
        (f"{BOARD}?after={'9' * 19}_{'0' * 32}", 400),
        (f"{BOARD}?after=1_{'0' * 32}&before=1_{'0' * 32}", 400),
        (f"{BOARD}?limit=201", 400),
    ],
)
def test_a_bad_request_is_refused(api, path, status):
    assert api.refusal("GET", path)[0] == status


near_an_edge = st.builds(
    lambda edge, step: edge + step, st.sampled_from([0, 64, 4096, -4096, 2**18]), st.integers(-2, 2)
)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 9), near_an_edge), min_size=1, max_size=25))
def test_a_rank_is_one_more_than_the_number_ahead(db, moves):
    board, players, merits = Board("double_ditto", period="2026"), [uuid4() for _ in range(10)], {}
    with rehearsal():
        for who, merit in moves:
            lines = Lines(1, board, [players[who]])
            lines[players[who]].games = 1
            lines[players[who]].points = merits[who] = merit
            lines.save()

        expected = {own: 1 + sum(m > own for m in merits.values()) for own in merits.values()}
        assert ranks.ranks_of(1, board, sorted(merits.values(), reverse=True)) == expected
        assert {own: ranks.ranks_of(1, board, [own])[own] for own in expected} == expected
        assert ranks.size(1, board) == len(merits)
