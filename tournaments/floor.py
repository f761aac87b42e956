"""Pausing and resuming the whole room."""

from collections.abc import Iterable
from uuid import UUID

from eventlog.transactions import transaction
from games import play
from games.rules import controls, floor
from games.rules.state import Status
from tournaments import rounds
from tournaments.aggregate import locked, record
from tournaments.rules.events import RoundPaused, RoundResumed
from tournaments.rules.state import Round


def pause_all(tournament: UUID, by: UUID, number: int) -> None:
    """Until the room is resumed, nobody can start one table's clock."""
    with transaction():
        round = locked(tournament).round(number)
        rounds.at_every_table(round, by, controls.pause if round.room else floor.hold)
        if not round.paused and Status.PAUSED in _statuses(round):
            record(tournament, by, lambda _: [RoundPaused(number)])


def resume_all(tournament: UUID, by: UUID, number: int) -> None:
    """A table that called a referee goes on waiting for one."""
    with transaction():
        round = locked(tournament).round(number)
        before = _statuses(round)
        rounds.at_every_table(round, by, controls.resume if round.room else floor.release)
        if round.paused or _statuses(round) != before:
            record(tournament, by, lambda _: [RoundResumed(number)])


def keep_paused(round: Round, games: Iterable[UUID], by: UUID) -> None:
    """A table that has just come back to life waits for a paused room too."""
    for game in sorted(games) if round.paused else ():
        play.perform(game, by, floor.hold)


def _statuses(round: Round) -> list[Status]:
    return [game.status for game in rounds.games_of(round)]
