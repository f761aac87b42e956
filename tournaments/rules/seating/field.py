"""The players of one draw, numbered from 0, with all that bears on where they sit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from tournaments.rules.seating.tables import P, Round, Tables, check_sizes, grouping, meetings
from tournaments.rules.seating.wishes import Wishes, check_pins

# A pair to be kept apart counts as having met this often, so one measure steers every search.
APART = 10**9


@dataclass(frozen=True)
class Field:
    sizes: Sequence[int]
    met: list[list[int]]  # how often each pair has met
    apart: list[tuple[int, int]]
    pinned: dict[int, int]  # player to table, both from 0

    @classmethod
    def of(
        cls,
        players: Sequence[P],
        sizes: Sequence[int],
        history: Iterable[Tables[P]],
        wishes: Wishes[P],
    ) -> "Field":
        check_sizes(players, sizes)
        number = {player: index for index, player in enumerate(players)}
        wishes = wishes.among(number)
        check_pins(wishes, sizes)
        met = [[0] * len(players) for _ in players]
        for tables in history:
            for a, b in meetings([[number[p] for p in table if p in number] for table in tables]):
                met[a][b] = met[b][a] = met[a][b] + 1
        apart = sorted(set(meetings([[number[a], number[b]] for a, b in wishes.keep_apart])))
        for a, b in apart:
            met[a][b] = met[b][a] = APART
        pinned = sorted((number[player], table - 1) for player, table in wishes.pinned.items())
        return cls(sizes, met, apart, dict(pinned))

    @classmethod
    def of_strangers(cls, sizes: Sequence[int]) -> "Field":
        return cls.of(range(sum(sizes)), sizes, [], Wishes())

    def __len__(self) -> int:
        return len(self.met)

    def repeats(self, tables: Round) -> int:
        return sum(self.met[a][b] > 0 for a, b in meetings(tables))

    def misfits(self, sketch: Round) -> int:
        """How many of a sketch's groups must change to suit the pins and the sizes of tables."""
        return len(grouping(sketch) - grouping(self._lay_out(sketch)))

    def keeps_apart(self, tables: Round) -> bool:
        return all(self.met[a][b] < APART for a, b in meetings(tables))

    def seat(self, sketches: Iterable[Round], random: Random) -> list[Round]:
        """Turn sketches into whole rounds: the right sizes, everyone seated, pins honoured.

        A sketch may be empty, or meant for other tables. Those it finds no room for take, one by
        one, the seat where they know the fewest people. Keeping apart is left to the search.
        """
        met = [row.copy() for row in self.met]
        rounds = []
        for sketch in sketches:
            tables = self._lay_out(sketch)
            waiting = sorted(set(range(len(self))).difference(*tables))
            random.shuffle(waiting)
            for player in waiting:
                self._best_table(tables, met[player]).append(player)
            for a, b in meetings(tables):
                met[a][b] = met[b][a] = met[a][b] + 1
            rounds.append(tables)
        return rounds

    def _lay_out(self, sketch: Round) -> Round:
        """Give each sketched group a table: its pinned player's, or else one of its size."""
        groups: dict[int, list[int]] = {}
        loose = []
        for group in sorted(sketch, key=len, reverse=True):
            wanted = [self.pinned[player] for player in group if player in self.pinned]
            if wanted and wanted[0] not in groups:
                groups[wanted[0]] = group
            else:
                loose.append(group)
        free = [table for table in range(len(self.sizes)) if table not in groups]
        groups.update(zip(sorted(free, key=lambda t: -self.sizes[t]), loose, strict=False))

        tables = [
            [player for player in groups.get(table, []) if self.pinned.get(player, table) == table]
            for table in range(len(self.sizes))
        ]
        for player, table in self.pinned.items():
            if player not in tables[table]:
                tables[table].append(player)
        for group, size in zip(tables, self.sizes, strict=True):
            while len(group) > size:
                group.remove(next(p for p in reversed(group) if p not in self.pinned))
        return tables

    def _best_table(self, tables: Round, met: list[int]) -> list[int]:
        best, fewest = tables[0], None
        for table, size in zip(tables, self.sizes, strict=True):
            if len(table) < size:
                known = sum(map(met.__getitem__, table))
                if not known:
                    return table
                if fewest is None or known < fewest:
                    best, fewest = table, known
        return best
