"""Repeat-free rounds from a cyclic symmetry.

Stand the players on wheels of equal size, with any left over standing still. Seat one round, and
turn every wheel by one place to get each next round. A pair then comes round to every other pair
of its kind (the same wheels, the same gap), so it is enough that the first round holds no two
pairs of a kind. That is a far smaller search than one over every round.
"""

from collections.abc import Sequence
from itertools import combinations, cycle, islice
from math import comb
from random import Random

from tournaments.rules.seating.tables import Round

ATTEMPTS = 60
ATTEMPT_EFFORT = 12_000  # players tried at a seat
MOST_PLAYERS = 120  # larger fields have room enough for simpler ways


def cyclic_rounds(sizes: Sequence[int], wanted: int, random: Random) -> list[Round]:
    """At least `wanted` repeat-free rounds, or none if the search fails."""
    if sum(sizes) > MOST_PLAYERS:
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
        # One bit for each kind of pair. None for a pair that would come round to itself.
        self.kind = [[0] * players for _ in range(players)]
        self.kinds = 0
        for a, b in combinations(range(players), 2):
            if not self.kind[a][b]:
                pairs = {frozenset((self.turned(a, t), self.turned(b, t))) for t in range(turns)}
                if len(pairs) == turns:
                    for c, d in pairs:
                        self.kind[c][d] = self.kind[d][c] = 1 << self.kinds
                    self.kinds += 1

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

        def open_table(done: Round, waiting: list[int], used: int) -> Round | None:
            if not waiting:
                return done
            return fill(done, waiting[:1], waiting[1:], waiting, used)

        def fill(
            done: Round, table: list[int], candidates: list[int], waiting: list[int], used: int
        ) -> Round | None:
            nonlocal effort
            if len(table) == sizes[len(done)]:
                return open_table([*done, table], [p for p in waiting if p not in table], used)
            for index, player in enumerate(candidates):
                if (effort := effort - 1) < 0:
                    break
                kinds, now_used = self.kind[player], used
                for other in table:
                    if not kinds[other] or now_used & kinds[other]:
                        break
                    now_used |= kinds[other]
                else:
                    rest = candidates[index + 1 :]
                    if found := fill(done, [*table, player], rest, waiting, now_used):
                        return found
            return None

        still = range(self.moving, self.players)
        return open_table([], [*still, *random.sample(range(self.moving), self.moving)], 0)
