"""Who is ranked where, and every term that says why. All sums are exact fractions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, Protocol
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Value
from tournaments.rules.events import Stage, Table
from tournaments.rules.state import Round, Tournament
from tournaments.rules.terms import TieBreak


class Placed(Protocol):
    """A line of a game's result."""

    @property
    def player(self) -> UUID: ...
    @property
    def score(self) -> int: ...
    @property
    def place(self) -> int: ...


# By game. A game that has no result yet is left out.
Results = Mapping[UUID, Sequence[Placed]]


class Played(Value, frozen=True):
    """One game, from one player's side."""

    round: int
    stage: Stage
    table: int
    game: UUID
    score: int
    place: int
    opponents: tuple[UUID, ...]
    beaten: int
    level: int
    table_mean: Fraction

    @property
    def points(self) -> Fraction:
        """From 0 to 1, with a mean of a half at a table of any size."""
        return Fraction(2 * self.beaten + self.level, 2 * len(self.opponents))

    @property
    def score_ratio(self) -> Fraction:
        return self.score / self.table_mean if self.table_mean else Fraction(1)


class Standing(Value, frozen=True):
    player: UUID
    withdrawn: bool
    points: Fraction
    wins: int  # a shared first counts
    score_ratio: Fraction  # the mean of own score over the table's mean score
    opponents_points: Fraction  # the mean of their points, an opponent met twice counting twice
    games: tuple[Played, ...]  # qualifying games: the terms above come from these alone
    cut_games: tuple[Played, ...] = ()
    qualifying_rank: int = 0
    rank: int = 0

    def term(self, tie_break: TieBreak) -> Fraction | int:
        return getattr(self, tie_break)


def standings(tournament: Tournament, results: Results) -> list[Standing]:
    """Every entrant, best first; level players share a rank, and stand in order of entry.

    Whoever got further after the cut ranks higher, then whoever placed higher there. A round
    after the cut counts once all its tables have a result.
    """
    complete = [
        round
        for round in tournament.rounds
        if round.stage is not Stage.QUALIFYING
        and all(table.game in results for table in round.tables)
    ]
    games = _games_by_player(tournament, complete, results)
    rows = [
        replace(row, cut_games=games[row.player])
        for row in qualifying_standings(tournament, results)
    ]
    return [replace(row, rank=rank) for rank, row in _ranked(rows, _overall_merit)]


def qualifying_standings(tournament: Tournament, results: Results) -> list[Standing]:
    """By points and then the organizer's tie-breaks, as if there were no cut."""
    games = _games_by_player(tournament, tournament.qualifying_rounds, results)
    points = {player: _sum([game.points for game in played]) for player, played in games.items()}
    rows = [
        Standing(
            player,
            withdrawn=tournament.entrants[player].withdrawn,
            points=points[player],
            wins=sum(game.place == 1 for game in played),
            score_ratio=_mean([game.score_ratio for game in played]),
            opponents_points=_mean([points[other] for game in played for other in game.opponents]),
            games=played,
        )
        for player, played in games.items()
    ]

    def merit(row: Standing) -> tuple[Fraction | int, ...]:
        return row.points, *map(row.term, tournament.terms.tie_breaks)

    return [replace(row, qualifying_rank=rank, rank=rank) for rank, row in _ranked(rows, merit)]


def _overall_merit(row: Standing) -> tuple[int, int, int]:
    if not row.cut_games:
        return 0, 0, -row.qualifying_rank
    last = row.cut_games[-1]
    # The final alone decides, so finalists who are level in it stay level.
    return last.round, -last.place, 0 if last.stage is Stage.FINAL else -row.qualifying_rank


def _ranked(
    rows: Iterable[Standing], merit: Callable[[Standing], Any]
) -> Iterator[tuple[int, Standing]]:
    """1, 2, 2, 4."""
    merits = sorted(((merit(row), row) for row in rows), key=lambda pair: pair[0], reverse=True)
    rank, last = 0, None
    for position, (own, row) in enumerate(merits, 1):
        if own != last:
            rank, last = position, own
        yield rank, row


def _games_by_player(
    tournament: Tournament, rounds: Iterable[Round], results: Results
) -> dict[UUID, tuple[Played, ...]]:
    games: dict[UUID, tuple[Played, ...]] = dict.fromkeys(tournament.entrants, ())
    for round in rounds:
        for table in round.tables:
            for player, game in _played_at(round, table, results.get(table.game, ())):
                games[player] += (game,)
    return games


def _played_at(
    round: Round, table: Table, placings: Sequence[Placed]
) -> Iterator[tuple[UUID, Played]]:
    table_mean = _mean([placing.score for placing in placings])
    for own in placings:
        others = [placing for placing in placings if placing.player != own.player]
        yield (
            own.player,
            Played(
                round.number,
                round.stage,
                table.number,
                table.game,
                own.score,
                own.place,
                opponents=tuple(other.player for other in others),
                beaten=sum(other.place > own.place for other in others),
                level=sum(other.place == own.place for other in others),
                table_mean=table_mean,
            ),
        )


def _mean(values: Sequence[Fraction | int]) -> Fraction:
    return _sum(values) / len(values) if values else Fraction(0)


def _sum(values: Sequence[Fraction | int]) -> Fraction:
    """Over one denominator: `sum` reduces after every step, which is slow for a large field."""
    denominator = lcm(*(value.denominator for value in values))
    numerator = sum(value.numerator * (denominator // value.denominator) for value in values)
    return Fraction(numerator, denominator)
