"""Entering and correcting results, and showing whom that moves."""

from collections.abc import Callable
from uuid import UUID

from django.utils.translation import gettext as _

from eventlog.errors import Refusal
from eventlog.events import Value
from eventlog.transactions import transaction
from games import play
from games.rules.pieces import Placing, Result
from games.rules.state import Game
from tournaments import rounds
from tournaments.aggregate import locked, state_of
from tournaments.results import results_of
from tournaments.rules.standings import Results, standings
from tournaments.rules.state import Tournament


class Correction(Value, frozen=True):
    """A game that has no result has no placings."""

    game: UUID
    revision: int | None
    before: tuple[Placing, ...]
    after: tuple[Placing, ...]


class RankMove(Value, frozen=True):
    player: UUID
    rank_before: int
    rank: int
    points_before: float
    points: float


def correct(
    tournament: UUID,
    by: UUID,
    number: int,
    table: int,
    change: Callable[[UUID], Game],
    expected_revision: int | None = None,
) -> Correction:
    """Apply `change` to a table's game. Inside `rehearsal()` this is the dry run."""
    with transaction():
        round = locked(tournament).round(number)
        round.require_tables()
        game = round.table(table).game
        if not round.attending(round.table(table)):
            raise Refusal(
                "nobody_came",
                _("Nobody came to table %(table)s, so it needs no result.") % {"table": table},
            )
        before = play.lock(game).state.result
        _require_revision(before, expected_revision)
        after = change(game).result
        rounds.reseed(tournament, by)
    return Correction(
        game,
        after.revision if after else None,
        before.placings if before else (),
        after.placings if after else (),
    )


def _require_revision(result: Result | None, expected: int | None) -> None:
    revision = result.revision if result else 0
    if expected not in (None, revision):
        raise Refusal(
            "result_changed",
            _("Another result has arrived for this table. Look at it before you replace it."),
            revision=revision,
        )


def moves(tournament: UUID, correction: Correction) -> list[RankMove]:
    """Whose rank or points it changes. A large field takes a while, so hold no lock meanwhile."""
    results, state = results_of(tournament), state_of(tournament)
    results.pop(correction.game, None)

    def results_with(placings: tuple[Placing, ...]) -> Results:
        return results | {correction.game: placings} if placings else results

    return rank_moves(state, results_with(correction.before), results_with(correction.after))


def rank_moves(state: Tournament, before: Results, after: Results) -> list[RankMove]:
    old = {row.player: row for row in standings(state, before)}
    return [
        RankMove(row.player, was.rank, row.rank, float(was.points), float(row.points))
        for row in standings(state, after)
        if ((was := old[row.player]).rank, was.points) != (row.rank, row.points)
    ]
