"""A season's table: each member's best tournaments, added up. All sums are exact fractions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Value
from leagues.rules.points import as_written
from leagues.rules.schemes import PointsBy, Scheme
from tournaments.rules.standings import Standing
from tournaments.rules.terms import Ranking, Terms


class Finish(Value, frozen=True):
    """One tournament, from one player's side."""

    tournament: UUID
    weight: Fraction
    field: int
    beaten: int
    level: int
    score: Fraction = Fraction(0)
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
    def won(self) -> bool:
        return self.rank == 1 and not self.disqualified


class Award(Value, frozen=True):
    """What a finish gives under its season's scheme."""

    finish: Finish
    earned: Fraction
    attendance: Fraction

    @property
    def points(self) -> Fraction:
        return (self.earned + self.attendance) * self.finish.weight


def award(finish: Finish, scheme: Scheme) -> Award:
    if finish.disqualified:
        return Award(finish, Fraction(0), Fraction(0))
    if scheme.by is PointsBy.PLACE:
        shared = scheme.places[finish.rank - 1 : finish.rank + finish.level]
        earned = sum(map(as_written, shared), Fraction(0)) / (finish.level + 1)
    else:
        earned = finish.score if scheme.by is PointsBy.SCORE else finish.share
    return Award(finish, earned, as_written(scheme.attendance))


class SeasonStanding(Value, frozen=True):
    player: UUID
    rank: int
    points: Fraction
    awards: tuple[Award, ...]  # in the order played
    counted: frozenset[UUID]  # the best tournaments, which give the points


def finishes_in(
    tournament: UUID, terms: Terms, standings: Sequence[Standing]
) -> dict[UUID, Finish]:
    """The field is those who played. `standings` are best first."""
    field = [row for row in standings if row.took_part]
    weight, finishes, behind = as_written(terms.weight), {}, len(field)
    for rank, sharing in Counter(row.rank for row in field).items():
        behind -= sharing
        finishes[rank] = Finish(tournament, weight, len(field), behind, level=sharing - 1)
    return {
        row.player: replace(
            finishes[row.rank], score=_score(row, terms), disqualified=row.disqualified
        )
        for row in field
    }


def _score(row: Standing, terms: Terms) -> Fraction:
    """Before any cut, so that everyone has had the same chances."""
    if terms.ranking is Ranking.SCORE:
        return row.points
    return sum((game.exact_score for game in row.games), Fraction(0))


def under_one_record(
    finishes: Mapping[UUID, Finish], merged: Mapping[UUID, UUID]
) -> dict[UUID, Finish]:
    """`merged` leads from a person's other records to the kept one. Their best finish counts."""
    kept: dict[UUID, Finish] = {}
    for player, finish in finishes.items():
        kept.setdefault(merged.get(player, player), finish)
    return kept


def season_table(
    tournaments: Sequence[Mapping[UUID, Finish]],
    best_of: int | None,
    scheme: Scheme,
    adjusted: Mapping[UUID, Fraction],
) -> list[SeasonStanding]:
    """Best first. Level players share a rank, and stand in the order that they first appeared."""
    by_player: defaultdict[UUID, list[Award]] = defaultdict(list)
    for finishes in tournaments:
        for player, finish in finishes.items():
            by_player[player].append(award(finish, scheme))
    return list(_ranked(by_player | {p: by_player.get(p, []) for p in adjusted}, best_of, adjusted))


def best(table: Sequence[SeasonStanding], top: int) -> list[UUID]:
    """With everyone who is level with the last of them."""
    line = max((row.rank for row in table[:top]), default=0)
    return [row.player for row in table if row.rank <= line]


def _ranked(
    awards: Mapping[UUID, list[Award]], best_of: int | None, adjusted: Mapping[UUID, Fraction]
) -> Iterator[SeasonStanding]:
    counted = {
        player: sorted(own, key=lambda one: one.points, reverse=True)[:best_of]
        for player, own in awards.items()
    }
    points = {
        player: sum((a.points for a in own), adjusted.get(player, Fraction(0)))
        for player, own in counted.items()
    }
    ranks: dict[Fraction, int] = {}
    for position, player in enumerate(sorted(points, key=points.__getitem__, reverse=True), 1):
        yield SeasonStanding(
            player,
            rank=ranks.setdefault(points[player], position),
            points=points[player],
            awards=tuple(awards[player]),
            counted=frozenset(one.finish.tournament for one in counted[player]),
        )
