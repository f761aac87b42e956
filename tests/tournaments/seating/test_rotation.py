import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from uuid import UUID

import pytest

from tests.tournaments.seating.events import draw, every_round, groups, play, total_repeats
from tournaments.rules.seating import repeats

TIGHT = [(16, 4, 5), (20, 4, 5), (24, 4, 5), (25, 5, 6), (28, 4, 7), (32, 4, 8), (200, 5, 8)]
NEIGHBOURS = [
    *[(9, 3, 4), (15, 3, 7), (24, 4, 7), (28, 4, 8), (30, 5, 6), (32, 4, 9), (36, 4, 9)],
    *[(40, 4, 9), (49, 7, 8), (50, 5, 8), (60, 6, 6), (64, 8, 9), (81, 9, 10)],
]
UNEVEN = [(23, 4, 5), (26, 4, 6), (29, 5, 5), (31, 4, 7), (47, 6, 8), (61, 4, 10)]


@pytest.mark.parametrize(("players", "table_size", "rounds"), TIGHT)
def test_nobody_meets_twice_whatever_the_seeds(players, table_size, rounds):
    for seed in range(10):
        assert total_repeats(play(range(players), table_size, rounds, seed=seed)) == 0


@pytest.mark.parametrize(("players", "table_size", "rounds"), NEIGHBOURS + UNEVEN)
def test_nobody_meets_twice_at_other_sizes(players, table_size, rounds):
    assert total_repeats(play(range(players), table_size, rounds)) == 0


@pytest.mark.parametrize(("players", "sizes"), [(8, [4, 4]), (9, [5, 4])])
def test_a_club_night_has_the_fewest_repeats_there_can_be(players, sizes):
    history = play(range(players), 4, 3)

    def pairs(tables):
        return frozenset(pair for table in tables for pair in combinations(sorted(table), 2))

    first = pairs(history[0])
    possible = map(pairs, every_round(range(players), sizes))
    most_met = max(len(first | second | third) for second, third in combinations(possible, 2))
    assert total_repeats(history) == 3 * len(first) - most_met


def test_repeats_that_must_happen_come_last_and_are_shared_out():
    history = play(range(16), 4, 10)
    met = Counter(frozenset(p) for tables in history for t in tables for p in combinations(t, 2))
    assert total_repeats(history[:5]) == 0
    assert set(met.values()) == {2}


def test_one_table_plays_together_every_round():
    assert total_repeats(play(range(7), 4, 3)) == 2 * 21


def test_the_seed_and_not_the_order_of_entry_decides_the_draw():
    players = [UUID(int=n * 7919) for n in range(20)]
    assert play(players, 4, 3) == play(players[::-1], 4, 3)
    assert play(players, 4, 3) != play(players, 4, 3, seed=1)


def test_a_draw_is_the_same_in_every_process():
    script = (
        "from tests.tournaments.seating.events import *;"
        "wishes = Wishes({('a', 'b'), ('c', 'd'), ('e', 'f')}, {'g': 2});"
        "first = play('abcdefghijklm', 4, 3, wishes=wishes, stop_after=1);"
        "print(play('abcdefghijkxy', 4, 3, after=first, wishes=wishes))"
    )
    draws = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(draws) == 1


@pytest.mark.parametrize(("players", "rounds"), [(9, 3), (16, 5), (24, 3), (24, 5), (32, 8)])
def test_a_redraw_gives_other_tables_that_are_as_good(players, rounds):
    history = []
    for left in range(rounds, 1, -1):
        draft = draw(range(players), 4, history, left)
        redrawn = draw(range(players), 4, history, left, seed=1, instead_of=draft)
        assert groups(redrawn) != groups(draft)
        history.append(redrawn)
    finished = play(range(players), 4, rounds, after=history)
    assert total_repeats(finished) == total_repeats(play(range(players), 4, rounds))


def test_a_redraw_keeps_the_only_round_without_repeats():
    *history, last = play(range(16), 4, 5)
    assert groups(draw(range(16), 4, history, 1, seed=1, instead_of=last)) == groups(last)


def test_the_first_seat_goes_to_many_players():
    hosts = {table[0] for tables in play(range(28), 4, 7) for table in tables}
    assert len(hosts) > 14


def test_a_first_round_seated_by_hand_still_leads_to_no_repeats():
    by_hand = [list(range(table, 32, 8)) for table in range(8)]
    assert total_repeats(play(range(32), 4, 8, after=[by_hand])) == 0


def test_a_later_swap_by_hand_does_no_more_harm_than_it_must():
    history = play(range(28), 4, 7, stop_after=2)
    one, two = history[1][:2]
    one[0], two[0] = two[0], one[0]
    # Each of the two meets three players out of turn.
    assert total_repeats(play(range(28), 4, 7, after=history)) <= 6


def test_a_late_entrant_takes_over_the_schedule_of_one_who_left():
    history = play(range(32), 4, 8, stop_after=3)
    assert total_repeats(play(range(1, 33), 4, 8, after=history)) == 0


def test_the_plan_outlasts_a_withdrawal_that_leaves_the_tables_standing():
    history = play(range(25), 5, 6, stop_after=2)
    history = play(range(24), 5, 6, after=history, stop_after=4)
    assert total_repeats(play(range(25), 5, 6, after=history)) == 0


@pytest.mark.parametrize(("before", "after"), [(24, 28), (36, 32), (30, 33)])
def test_the_rest_is_planned_again_when_the_number_of_tables_changes(before, after):
    history = play(range(before), 4, 5, stop_after=2)
    assert total_repeats(play(range(after), 4, 5, after=history)) == 0


def test_a_round_added_at_the_end_avoids_repeats_too():
    history = play(range(40), 4, 3)
    assert repeats(draw(range(40), 4, history, 1), history) == 0
