"""Give each player one of a blueprint's numbered seats, so that it suits wishes and history."""

from itertools import chain
from random import Random

from tournaments.rules.seating.blueprint import Blueprint
from tournaments.rules.seating.field import APART, Field
from tournaments.rules.seating.tables import meetings

EFFORT = 1_000_000  # pairs looked at
WISH = 4  # mending a wish that the blueprint breaks costs about this many repeats


def cast(field: Field, blueprint: Blueprint, random: Random) -> list[int]:
    """The player for each seat. Pinned players get a seat that starts at their table.

    From a random start, swap players while that does no harm. Harm is a meeting, in any round,
    of two who have met already, who are to be kept apart or who are pinned to different tables,
    and a pinned player's being at a table of the wrong size.
    """
    players = list(chain.from_iterable(field.seat([[]], random)[0]))
    seat_of = {player: seat for seat, player in enumerate(players)}
    first_table = [number for number, table in enumerate(blueprint[0]) for _ in table]
    together = [[0] * len(field) for _ in players]
    for a, b in chain.from_iterable(map(meetings, blueprint)):
        together[a][b] = together[b][a] = together[a][b] + 1
    sizes_at: list[list[int]] = [[] for _ in players]
    for table in chain.from_iterable(blueprint):
        for seat in table:
            sizes_at[seat].append(len(table))
    avoids = _avoidances(field)

    def harm(player: int) -> int:
        seat = seat_of[player]
        total = sum(weight * together[seat][seat_of[other]] for other, weight in avoids[player])
        if (table := field.pinned.get(player)) is not None:
            if first_table[seat] != table:
                return APART
            total += len(blueprint) - sizes_at[seat].count(field.sizes[table])
        return total

    concerned = [player for player in players if avoids[player] or player in field.pinned]
    try_effort = 40 + 4 * sum(map(len, avoids)) // max(1, len(concerned))
    for _ in range(min(EFFORT // try_effort, 20 * len(field) * len(concerned))):
        a, b = random.choice(concerned), random.choice(players)
        if harm_to_a := harm(a):
            before = harm_to_a + harm(b)
            seat_of[a], seat_of[b] = seat_of[b], seat_of[a]
            if harm(a) + harm(b) > before:
                seat_of[a], seat_of[b] = seat_of[b], seat_of[a]
    return sorted(players, key=seat_of.__getitem__)


def _avoidances(field: Field) -> list[list[tuple[int, int]]]:
    """For each player, whom they should not meet, and how much that matters."""
    avoids = [
        {other: WISH if met >= APART else 1 for other, met in enumerate(row) if met}
        for row in field.met
    ]
    for a, table in field.pinned.items():
        avoids[a].update((b, WISH) for b, other in field.pinned.items() if other != table)
    return [list(each.items()) for each in avoids]
