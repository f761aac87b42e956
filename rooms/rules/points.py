"""A table's points, averaged over every table that the room could seat a player at.

Tables are counted, not weighed, so all is exact in whole numbers until the last division.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from math import comb
from operator import or_

from games.rules.kinds.base import subsets
from games.rules.pieces import AnswerId
from rooms.rules.pool import Group, Pool
from rooms.rules.state import Room


class Tables:
    """All those at which one of a card's writers could sit."""

    def __init__(self, room: Room, pool: Pool) -> None:
        kind, others = room.rules, max(len(pool.players) - 1, 0)
        mates = min(room.table_size - 1, others)
        self._kind, self._pool, self._settings = kind, pool, room.settings_of(pool.round.number)
        self._scores_alone = kind.scoring_outcome is kind.when_alone
        self._avoiding = cache(lambda sharers: comb(others - sharers, mates))
        self.count: int = self._avoiding(0)

    def where_all_score(self, groups: Sequence[int]) -> int:
        """For some of one player's answers. Each group is a set of writers, a bit for each."""
        if self._scores_alone:
            return self._with_none_of(groups)
        return sum((-1) ** len(some) * self._with_none_of(some) for some in subsets(groups))

    def totals(self, group_of: Mapping[AnswerId, Group]) -> Callable[[tuple[int, ...]], int]:
        """Gives a sheet's points at all of them, with the answers grouped so."""
        kind, pool, house = self._kind, self._pool, self._settings.points

        @cache
        def unrivalled(slot: int) -> int:
            """At how many nobody else has a valid answer to that prompt."""
            answers = (id for group in pool.groups[slot] for id in group.answers)
            return self._with_none_of([pool.writers[a] for a in answers if not group_of[a].fault])

        def total(sheet: tuple[int, ...]) -> int:
            valid = [answer for _, answer, fault in pool.on(sheet, group_of) if not fault]
            by_the_book = kind.points_over_tables(
                valid, lambda some: self.where_all_score([group_of[a.id].writers for a in some])
            )
            worth = self.count * sum(answer.worth for answer in valid)
            matters = house.only != house.unique
            only = sum(answer.worth * unrivalled(answer.slot) for answer in valid) if matters else 0
            return kind.house_points(self._settings, by_the_book, worth, only)

        return total

    def chance(self, sharing: int) -> float:
        """That an answer scores, if so many wrote it, its own writer among them."""
        alone = self._avoiding(sharing - 1) / self.count
        return alone if self._scores_alone else 1 - alone

    def _with_none_of(self, groups: Sequence[int]) -> int:
        return self._avoiding(reduce(or_, groups).bit_count() - 1 if groups else 0)


def in_hundredths(room: Room, pool: Pool) -> tuple[int, ...]:
    tables = Tables(room, pool)
    total = tables.totals(pool.group_of)

    @cache
    def mean(sheet: tuple[int, ...]) -> int:
        return (200 * total(sheet) + tables.count) // (2 * tables.count)  # a half rounds up

    return tuple(map(mean, pool.sheets))
