"""The rulebook's points, averaged over every table that the room could seat a player at.

Tables are counted, not weighed, so all is exact in whole numbers until the last division.
"""

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from math import comb
from operator import or_

from games.rules.kinds import Kind
from games.rules.kinds.base import subsets
from games.rules.pieces import AnswerId
from rooms.rules.pool import Group, Pool


class Tables:
    """All those at which one of a card's writers could sit."""

    def __init__(self, kind: Kind, writers: int, size: int) -> None:
        others = max(writers - 1, 0)
        mates = min(size - 1, others)
        self._kind = kind
        self._scores_alone = kind.scoring_outcome is kind.when_alone
        self._avoiding = cache(lambda sharers: comb(others - sharers, mates))
        self.count: int = self._avoiding(0)

    def where_all_score(self, groups: Sequence[int]) -> int:
        """For some of one player's answers. Each group is a set of writers, a bit for each."""
        if self._scores_alone:
            return self._with_none_of(groups)
        return sum((-1) ** len(some) * self._with_none_of(some) for some in subsets(groups))

    def total(self, pool: Pool, sheet: tuple[int, ...], group_of: Mapping[AnswerId, Group]) -> int:
        """A sheet's points at all of them, with the answers grouped so."""
        return self._kind.points_over_tables(
            [answer for _, answer, fault in pool.on(sheet, group_of) if not fault],
            lambda some: self.where_all_score([group_of[answer.id].writers for answer in some]),
        )

    def chance(self, sharing: int) -> float:
        """That an answer scores, if so many wrote it, its own writer among them."""
        alone = self._avoiding(sharing - 1) / self.count
        return alone if self._scores_alone else 1 - alone

    def _with_none_of(self, groups: Sequence[int]) -> int:
        return self._avoiding(reduce(or_, groups).bit_count() - 1 if groups else 0)


def in_hundredths(kind: Kind, pool: Pool, table_size: int) -> tuple[int, ...]:
    tables = Tables(kind, len(pool.players), table_size)

    @cache
    def mean(sheet: tuple[int, ...]) -> int:
        total = tables.total(pool, sheet, pool.group_of)
        return (200 * total + tables.count) // (2 * tables.count)  # a half rounds up

    return tuple(map(mean, pool.sheets))
