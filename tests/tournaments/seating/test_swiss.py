from itertools import chain
from random import Random

import pytest

from tests.tournaments.seating.events import NO_WISHES, every_round, groups
from tournaments.rules.seating import Wishes, repeats, swiss


def random_round(players, table_size, random):
    order = random.sample(range(players), players)
    return [order[first : first + table_size] for first in range(0, players, table_size)]


def furthest_move(tables):
    """In tables, for players whose ids are their ranks."""
    size = len(tables[0])
    return max(abs(p // size - number) for number, table in enumerate(tables) for p in table)


def test_strangers_sit_in_order_of_rank():
    tables = swiss("ihgfedcba", [5, 4], [], NO_WISHES, seed=0)
    assert list(map(set, tables)) == [set("ihgfe"), set("dcba")]


def test_a_repeat_is_avoided_by_the_shortest_move():
    history = [[[0, 3]]]
    tables = swiss(range(12), [4, 4, 4], history, NO_WISHES, seed=0)
    assert list(map(sorted, tables)) == [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 11]]


@pytest.mark.parametrize("seed", range(6))
def test_no_seating_within_reach_has_fewer_repeats(seed):
    random = Random(seed)
    history = [random_round(9, 3, random) for _ in range(1 + seed % 3)]
    within_reach = (t for t in every_round(range(9), [3, 3, 3]) if furthest_move(t) <= 1)
    tables = swiss(range(9), [3, 3, 3], history, NO_WISHES, seed)
    assert furthest_move(tables) <= 1
    assert repeats(tables, history) == min(repeats(other, history) for other in within_reach)


def test_a_large_field_whose_standings_have_not_changed_is_mixed_within_two_tables():
    first = swiss(range(200), [4] * 50, [], NO_WISHES, seed=0)
    second = swiss(range(200), [4] * 50, [first], NO_WISHES, seed=0)
    assert sorted(chain(*second)) == list(range(200))
    assert furthest_move(second) <= 2
    # The two tables at each end have too few others within reach.
    assert repeats(second, [first]) <= 4


def test_a_pin_moves_the_others_along_by_one_seat():
    tables = swiss(range(12), [4, 4, 4], [], Wishes(pinned={11: 1}), seed=0)
    assert list(map(sorted, tables)) == [[0, 1, 2, 11], [3, 4, 5, 6], [7, 8, 9, 10]]


def test_the_same_seed_gives_the_same_draw():
    history = [random_round(24, 4, Random(n)) for n in range(3)]
    first, again = (swiss(range(24), [4] * 6, history, NO_WISHES, seed=5) for _ in range(2))
    assert first == again
    assert groups(first) != groups(swiss(range(24), [4] * 6, [], NO_WISHES, seed=5))
