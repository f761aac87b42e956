"""What an organizer does to a tournament's table. Each is harmless twice.

Only a tournament makes these moves, and it has checked who may.
"""

from collections.abc import Sequence
from uuid import UUID

from eventlog.errors import NotFound, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import controls, ending, guards, reveal, table
from games.rules import events as e
from games.rules.context import Context
from games.rules.controls import MILLISECOND
from games.rules.evolve import after
from games.rules.pieces import Abandonment, PlayerId
from games.rules.round_state import Phase
from games.rules.state import Game, Status


def hold(game: Game, context: Context) -> list[Event]:
    if game.held or game.result or game.voided:
        return []
    running = game.status is Status.PLAYING and not game.on_paper
    return [e.TableHeld(), *([e.GamePaused(context.now)] if running else [])]


def release(game: Game, context: Context) -> list[Event]:
    """A table that has called a referee goes on waiting for one."""
    released: list[Event] = [e.TableReleased()] if game.held else []
    if game.paused_since and not game.waiting_for_referee:
        return [*released, *controls.resume(game, context)]
    return released


def put_on_paper(game: Game, context: Context) -> list[Event]:
    guards.require_unvoided(game)
    if game.on_paper and game.status is not Status.ABANDONED:
        return []
    guards.require_status(game, *set(Status) - {Status.FINISHED})
    return [e.TablePutOnPaper()]


def take_off_paper(game: Game, context: Context) -> list[Event]:
    if not game.on_paper:
        return []
    return [e.TableTakenOffPaper(), *([] if game.ended else _fresh_clock(game, context))]


def mark_absent(game: Game, context: Context, player: PlayerId, note: UUID) -> list[Event]:
    _require_seated(game, player)
    if player in game.absent:
        return []
    playing = game.is_playing(player) and not game.ended
    leaving = controls.remove(game, context, player) if playing else []
    return _with_result(game, [*leaving, e.PlayerMarkedAbsent(player)], note)


def mark_present(game: Game, context: Context, player: PlayerId, note: UUID) -> list[Event]:
    _require_seated(game, player)
    if player not in game.absent | game.removed:
        return []
    still_in = game.seats[player].first_round if player in game.round.writers else None
    back = e.PlayerMarkedPresent(player, still_in or _first_round(game))
    return _with_result(game, [back], note) + _reopening(after(game, [back]), context)


def can_reseat(game: Game) -> bool:
    unplayed = game.on_paper or game.rounds[0].phase is not Phase.CLOSED
    return unplayed and not (game.result or game.voided)


def reseat(game: Game, context: Context, players: Sequence[PlayerId]) -> list[Event]:
    coming = [player for player in players if player not in game.seats]
    going = [player for player in game.seats if player not in players]
    if not (coming or going):
        return []
    if not can_reseat(game):
        raise Refusal("too_late", _("This table has scored a card, so its players cannot change."))
    if len(players) > game.rules.max_players:
        raise table.full(game)
    events: list[Event] = [
        *(e.PlayerJoined(player, _first_round(game), bot=False) for player in coming),
        *(e.PlayerUnseated(player) for player in going),
    ]
    round = game.round
    under_review = round.judging or round.phase is Phase.REVIEW
    if under_review and not set(going).isdisjoint(round.submitted):
        # Their answers go with them, so the others' are judged again.
        events.append(reveal.seal(after(game, events), round.submitted, context))
    return events + _reopening(after(game, events), context)


def _require_seated(game: Game, player: PlayerId) -> None:
    guards.require_unvoided(game)
    if player not in game.seats:
        raise NotFound(_("There is no such player at this table."))


def _first_round(game: Game) -> int:
    """A newcomer writes the card in hand, if there is still time to."""
    round = game.round
    return round.number + (round.tie_break or not round.takes_sheets)


def _with_result(game: Game, events: list[Event], note: UUID) -> list[Event]:
    if game.result is None:
        return events
    scores = {p: game.last_scores.get(p, game.totals.get(p, 0)) for p in game.seats}
    return [*events, e.ResultCorrected(ending.result(after(game, events), scores), note)]


def _reopening(game: Game, context: Context) -> list[Event]:
    if game.abandonment is not Abandonment.DESERTED or ending.if_deserted(game):
        return []
    return [e.GameReopened(), *([] if game.on_paper else _fresh_clock(game, context))]


def _fresh_clock(game: Game, context: Context) -> list[Event]:
    """The phase in hand starts again, or waits for the room to."""
    round, settings = game.round, game.settings
    seconds = {
        Phase.DRAWING: settings.draw_seconds,
        Phase.WRITING: settings.read_seconds + settings.write_seconds,
    }.get(round.phase, settings.review_seconds or reveal.LEAST_REVIEW_SECONDS)
    moved = (context.after(seconds) - round.deadline) // MILLISECOND
    return [e.ClockMoved(moved), *([e.GamePaused(context.now)] if game.held else [])]
