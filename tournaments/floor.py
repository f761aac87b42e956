"""Looking after the tables while they play."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from eventlog.errors import Refusal
from eventlog.transactions import transaction
from games import play
from games.models import Sheet
from games.rules import commands
from games.rules.commands import Authority, Command
from games.rules.state import Game, Status
from tournaments import rounds
from tournaments.aggregate import locked, record
from tournaments.rules.events import RoundPaused, RoundResumed


def pause_all(tournament: UUID, by: UUID, number: int) -> None:
    pause = commands.Pause(by=by, authority=Authority.ORGANIZER)
    with transaction():
        if _tell_tables(tournament, number, Status.PLAYING, pause):
            record(tournament, by, lambda _: [RoundPaused(number)])


def resume_all(tournament: UUID, by: UUID, number: int) -> None:
    """A table that called a referee goes on waiting for one."""
    resume = commands.Resume(by=by, authority=Authority.ORGANIZER)
    with transaction():
        if _tell_tables(tournament, number, Status.PAUSED, resume):
            record(tournament, by, lambda _: [RoundResumed(number)])


def remove_no_show(
    tournament: UUID, by: UUID, number: int, table: int, player: UUID, *, withdraw: bool
) -> None:
    with transaction():
        game = locked(tournament).round(number).table(table).game
        play.perform(game, commands.Remove(player, by=by, authority=Authority.ORGANIZER))
        if withdraw:
            rounds.withdraw(tournament, by, player, reason=None)


def missing_players(games: dict[UUID, Game]) -> dict[UUID, list[UUID]]:
    """Those who have done nothing yet, or nothing for a whole round. A draft makes no event."""
    live = {id: game for id, game in games.items() if not game.ended}
    sheets = Sheet.objects.filter(game__in=live, round__in={len(g.rounds) for g in live.values()})
    drafts = set(sheets.values_list("game", "round", "player"))
    return {
        id: [p for p in _quiet(game) if (id, len(game.rounds), p) not in drafts]
        for id, game in live.items()
    }


def _quiet(game: Game) -> Sequence[UUID]:
    if len(game.rounds) == 1:
        return [player for player in game.active if player not in game.round.acted]
    return [player for player in game.active if game.seats[player].silent]


def _tell_tables(tournament: UUID, number: int, status: Status, command: Command) -> int:
    told = 0
    for id in sorted(table.game for table in locked(tournament).round(number).tables):
        game = play.lock(id)
        if game.state.status is status and not game.state.waiting_for_referee:
            with suppress(Refusal):  # its last deadline had passed, so it has just ended
                play.perform_on(game, command)
                told += 1
    return told
