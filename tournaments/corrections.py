"""Entering and correcting results, and showing whom that moves."""

from collections.abc import Callable
from uuid import UUID

from eventlog.events import Value
from eventlog.transactions import transaction
from games.rules.pieces import Placing
from games.rules.state import Game
from tournaments import rounds
from tournaments.aggregate import locked
from tournaments.results import results_of
from tournaments.rules.standings import standings


class RankMove(Value, frozen=True):
    player: UUID
    rank_before: int
    rank: int
    points_before: float
    points: float


class Effect(Value, frozen=True):
    game: UUID
    revision: int | None
    placings_before: tuple[Placing, ...]
    placings: tuple[Placing, ...]
    moves: list[RankMove]


def correct(
    tournament: UUID, by: UUID, number: int, table: int, change: Callable[[UUID], Game]
) -> Effect:
    """Apply `change` to a table's game. Inside `rehearsal()` this is the dry run."""
    with transaction():
        state = locked(tournament)
        game, earlier = state.round(number).table(table).game, results_of(tournament)
        result = change(game).result
        rounds.reseed(tournament, by)

    later = earlier | {game: result.placings} if result else earlier
    before = {row.player: row for row in standings(state, earlier)}
    moves = [
        RankMove(row.player, was.rank, row.rank, float(was.points), float(row.points))
        for row in standings(state, later)
        if ((was := before[row.player]).rank, was.points) != (row.rank, row.points)
    ]
    revision = result.revision if result else None
    return Effect(game, revision, earlier.get(game, ()), later.get(game, ()), moves)
