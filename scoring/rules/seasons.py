"""A season's table: each member's best tournaments, added up. All sums are exact fractions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Value
from tournaments.rules.standings import Standing


class Finish(Value, frozen=True):
    """One tournament, from one player's side."""

    tournament: UUID
    weight: Fraction
    field: int
    beaten: int
    level: int
    disqualified: bool = False

    @property
    def rank(self) -> int:
        return self.field - self.beaten - self.level

    @property
    def share(self) -> Fraction:
        """Of the rest of the field. As at a table, someone level counts as half beaten."""
        if self.disqualified or self.field == 1:
            return Fraction(not self.disqualified)
        return Fraction(2 * self.beaten + self.level, 2 * (self.field - 1))

    @property
    def points(self) -> Fraction:
        return self.share * self.weight


class SeasonStanding(Value, frozen=True):
    player: UUID
    rank: int
    points: Fraction
    finishes: tuple[Finish, ...]  # in the order played
    counted: frozenset[UUID]  # the best tournaments, which give the points


def finishes_in(
    tournament: UUID, weight: float, standings: Sequence[Standing]
) -> dict[UUID, Finish]:
    """The field is those who played. `standings` are best first."""
    field = [row for row in standings if row.took_part]
    exact_weight = Fraction(str(weight))  # 0.1 as the organizer wrote it, not as a float holds it
    finishes, behind = {}, len(field)
    for rank, sharing in Counter(row.rank for row in field).items():
        behind -= sharing
        finishes[rank] = Finish(tournament, exact_weight, len(field), behind, level=sharing - 1)
    return {row.player: replace(finishes[row.rank], disqualified=row.disqualified) for row in field}


def under_one_record(
    finishes: Mapping[UUID, Finish], merged: Mapping[UUID, UUID]
) -> dict[UUID, Finish]:
    """`merged` leads from a person's other records to the kept one. Their best finish counts."""
    kept: dict[UUID, Finish] = {}
    for player, finish in finishes.items():
        kept.setdefault(merged.get(player, player), finish)
    return kept


def season_table(
    tournaments: Sequence[Mapping[UUID, Finish]], best_of: int | None
) -> list[SeasonStanding]:
    """Best first. Level players share a rank, and stand in the order that they first appeared."""
    by_player: defaultdict[UUID, list[Finish]] = defaultdict(list)
    for finishes in tournaments:
        for player, finish in finishes.items():
            by_player[player].append(finish)
    return list(_ranked(by_player, best_of))


def _ranked(finishes: Mapping[UUID, list[Finish]], best_of: int | None) -> Iterator[SeasonStanding]:
    best = {
        player: sorted(own, key=lambda finish: finish.points, reverse=True)[:best_of]
        for player, own in finishes.items()
    }
    points = {player: sum((f.points for f in own), Fraction(0)) for player, own in best.items()}
    ranks: dict[Fraction, int] = {}
    for position, player in enumerate(sorted(points, key=points.__getitem__, reverse=True), 1):
        yield SeasonStanding(
            player,
            rank=ranks.setdefault(points[player], position),
            points=points[player],
            finishes=tuple(finishes[player]),
            counted=frozenset(finish.tournament for finish in best[player]),
        )
