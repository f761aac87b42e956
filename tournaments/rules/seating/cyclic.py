"""Repeat-free rounds from a cyclic symmetry.

Stand the players on wheels of equal size, with any left over standing still. Seat one round, and
turn every wheel by one place to get each next round. A pair then comes round to every other pair
of its kind (the same wheels, the same gap), so it is enough that the first round holds no two
pairs of a kind. That is a far smaller search than one over every round.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice
from math import comb
from random import Random

from tournaments.rules.seating.tables import Round

ATTEMPTS = 60
ATTEMPT_EFFORT = 20_000  # players looked at
MOST_PLAYERS = 120  # larger fields have room enough for simpler ways
UNUSABLE = 1  # the kind of a pair that would come round to itself too soon


def cyclic_rounds(sizes: Sequence[int], wanted: int, random: Random) -> list[Round]:
    """At least `wanted` repeat-free rounds, or none if the search fails."""
    # With more seats at a table than there are tables, even a second round must repeat.
    if sum(sizes) > MOST_PLAYERS or max(sizes) > len(sizes):
        return []
    wheels = [_Wheels(sum(sizes), turns) for turns in range(wanted, wanted + 4)]
    promising = [each for each in wheels if each.could_seat(sizes)]
    for each in islice(cycle(promising), ATTEMPTS):
        if first := each.first_round(random.sample(sizes, len(sizes)), random):
            return [
                [[each.turned(player, turn) for player in table] for table in first]
                for turn in range(each.turns)
            ]
    return []


class _Wheels:
    def __init__(self, players: int, turns: int) -> None:
        self.players = players
        self.turns = turns
        self.moving = players - players % turns
        # Each kind of pair has a bit of its own, so that a set of kinds is one number.
        self.kind = [[UNUSABLE] * players for _ in range(players)]
        self.kinds = 0
        for a, b in combinations(range(players), 2):
            if self.kind[a][b] == UNUSABLE:
                pairs = {frozenset((self.turned(a, t), self.turned(b, t))) for t in range(turns)}
                if len(pairs) == turns:
                    self.kinds += 1
                    for c, d in pairs:
                        self.kind[c][d] = self.kind[d][c] = 1 << self.kinds

    def turned(self, player: int, turn: int) -> int:
        if player >= self.moving:
            return player
        return player - player % self.turns + (player + turn) % self.turns

    def could_seat(self, sizes: Sequence[int]) -> bool:
        still = self.players - self.moving
        # Each player who stands still needs a table of their own, with one from each wheel at most.
        tables_for_still = sum(size - 1 <= self.moving // self.turns for size in sizes)
        return still <= tables_for_still and sum(comb(size, 2) for size in sizes) <= self.kinds

    def first_round(self, sizes: Sequence[int], random: Random) -> Round | None:
        """Backtrack seat by seat, until a round is found or the effort is spent."""
        effort = ATTEMPT_EFFORT

        def tables_from(
            table: list[int], candidates: list[tuple[int, int]], size: int, used: int
        ) -> Iterator[tuple[list[int], int]]:
            """Each way to fill a table. A candidate comes with the kinds they would add to it."""
            nonlocal effort
            if len(table) == size:
                yield table, used
                return
            kind = self.kind[table[-1]]
            fitting = [
                (player, kinds | kind[player])
                for player, kinds in candidates
                if not (kinds & used or kind[player] & (kinds | used))
            ]
            effort -= 10 + len(candidates)
            while effort > 0 and len(table) + len(fitting) >= size:
                player, kinds = fitting.pop()
                yield from tables_from([*table, player], fitting, size, used | kinds)

        def rest_from(done: Round, waiting: list[int], used: int) -> Round | None:
            if not waiting:
                return done
            candidates = [(player, 0) for player in waiting[1:]]
            for table, now_used in tables_from(waiting[:1], candidates, sizes[len(done)], used):
                others = [player for player in waiting if player not in table]
                if found := rest_from([*done, table], others, now_used):
                    return found
            return None

        still = range(self.moving, self.players)
        return rest_from([], [*still, *random.sample(range(self.moving), self.moving)], UNUSABLE)
