from itertools import chain, combinations
from random import Random

import pytest

from eventlog.errors import Refusal
from tests.tournaments.seating.events import every_round, play, total_repeats
from tournaments.rules.seating import Wishes, check_wishes, rotation, swiss


@pytest.fixture(params=["rotation", "swiss"])
def draw(request):
    if request.param == "swiss":
        return lambda players, sizes, wishes: swiss(players, sizes, [], wishes, seed=0)
    return lambda players, sizes, wishes: rotation(players, sizes, [], 2, wishes, seed=0)


def honours(tables, wishes):
    pinned = all(player in tables[number - 1] for player, number in wishes.pinned.items())
    return pinned and not any(a in t and b in t for a, b in wishes.keep_apart for t in tables)


@pytest.mark.parametrize(("players", "rounds"), [(20, 5), (24, 5), (29, 6), (32, 8)])
def test_a_few_wishes_cost_no_repeats(players, rounds):
    wishes = Wishes(keep_apart=[(0, 1), (2, 3)], pinned={4: 1, 5: 2})
    for seed in range(3):
        history = play(range(players), 4, rounds, wishes=wishes, seed=seed)
        assert all(honours(tables, wishes) for tables in history)
        assert total_repeats(history) == 0


def test_a_wish_outranks_repeats():
    wishes = Wishes(keep_apart=[(0, 1)])
    history = play(range(16), 4, 5, wishes=wishes)
    assert all(honours(tables, wishes) for tables in history)
    # Everyone would meet once. One swap parts the pair, and makes six other pairs meet again.
    assert 0 < total_repeats(history) <= 6


def test_a_wish_made_halfway_holds_from_then_on():
    wishes = Wishes(keep_apart=[(0, 1), (0, 2)], pinned={0: 3, 9: 3})
    history = play(range(21), 4, 4, after=play(range(21), 4, 4, stop_after=2), wishes=wishes)
    assert all(honours(tables, wishes) for tables in history[2:])


def test_a_club_with_a_member_for_every_table_is_spread_over_them(draw):
    wishes = Wishes(keep_apart=list(combinations(range(20), 2)))
    assert honours(draw(range(80), [4] * 20, wishes), wishes)


def test_wishes_about_absent_players_are_ignored(draw):
    tables = draw(range(8), [4, 4], Wishes(keep_apart=[(0, 99)], pinned={98: 7}))
    assert sorted(chain(*tables)) == list(range(8))


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        (Wishes(pinned={0: 3}), "pinned to table 3, but the last table is 2"),
        (
            Wishes(pinned=dict.fromkeys(range(5), 2)),
            "5 players are pinned to table 2, which seats 4",
        ),
        (Wishes([(0, 1)], {0: 1, 1: 1}), "kept apart are both pinned to table 1"),
        (Wishes([(0, 1), (1, 2), (2, 0)]), "No seating keeps every listed pair apart at 2 tables"),
        (Wishes([(0, 1), (1, 2)], {0: 1, 2: 2}), "with every pinned player in place"),
    ],
)
def test_wishes_that_cannot_be_met_are_refused_with_the_reason(draw, wishes, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        draw(range(9), [5, 4], wishes)
    assert refused.value.code == "impossible_draw"


def test_wishes_are_refused_only_when_no_seating_meets_them(draw):
    random = Random(0)
    possible = list(every_round(range(9), [3, 3, 3]))
    outcomes = set()
    for _ in range(25):
        wishes = Wishes(
            random.sample(list(combinations(range(9), 2)), random.randint(8, 18)),
            {player: random.randint(1, 3) for player in random.sample(range(9), 2)},
        )
        can_be_met = any(honours(tables, wishes) for tables in possible)
        outcomes.add(can_be_met)
        if can_be_met:
            assert honours(draw(range(9), [3, 3, 3], wishes), wishes)
        else:
            with pytest.raises(Refusal):
                draw(range(9), [3, 3, 3], wishes)
    assert outcomes == {True, False}


def test_a_seating_made_by_hand_is_checked_against_the_wishes():
    tables = ["abcd", "efgh"]
    check_wishes(tables, Wishes(keep_apart=[("a", "e")], pinned={"h": 2, "z": 1}))
    with pytest.raises(Refusal, match="both at table 2"):
        check_wishes(tables, Wishes(keep_apart=[("e", "f")]))
    with pytest.raises(Refusal, match="pinned to table 2 is at table 1"):
        check_wishes(tables, Wishes(pinned={"a": 2}))
