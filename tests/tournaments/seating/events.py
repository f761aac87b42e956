"""Whole events played through the draws, and every possible round to compare them with."""

from itertools import chain, combinations

from tournaments.rules.seating import Wishes, check_wishes, repeats, rotation, table_sizes

NO_WISHES = Wishes()


def draw(players, table_size, history, rounds_left, wishes=NO_WISHES, seed=0, **options):
    sizes = table_sizes(len(players), table_size, min(4, table_size))
    tables = rotation(players, sizes, history, rounds_left, wishes, seed, **options)
    assert [len(table) for table in tables] == sizes
    assert sorted(chain(*tables)) == sorted(players)
    check_wishes(tables, wishes)
    return tables


def play(players, table_size, rounds, after=(), wishes=NO_WISHES, seed=0, stop_after=None):
    """Draw the rounds of an event that come after those given, each with a seed of its own."""
    history = list(after)
    while len(history) < (stop_after or rounds):
        left = rounds - len(history)
        history.append(draw(players, table_size, history, left, wishes, f"{seed}/{left}"))
    return history


def total_repeats(history):
    return sum(repeats(tables, history[:number]) for number, tables in enumerate(history))


def groups(tables):
    return frozenset(map(frozenset, tables))


def every_round(players, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(players, sizes[0]):
        for others in every_round([p for p in players if p not in table], sizes[1:]):
            yield [table, *others]
