"""Whether a sheet may be saved. It depends on nobody else's, and makes no event."""

from eventlog.errors import Refusal
from eventlog.translation import gettext as _
from games.rules import guards
from games.rules.context import SaveSheet, Sheet
from games.rules.state import Status
from games.rules.writing import next_sheet, require_in_time, too_late
from rooms.rules import own_pace
from rooms.rules.state import Room


def revise(room: Room, command: SaveSheet, stored: Sheet | None) -> Sheet:
    """The sheet to store in place of the last. It is judged by when it arrived, not by now."""
    guards.require_playing(room, command.by)
    (_require_in_own_time if room.own_pace else require_in_time)(room, command)
    slots = len(room.dealt(command.round)[0]) * room.rules.answers_per_prompt
    return next_sheet(command, slots, stored)


def _require_in_own_time(room: Room, command: SaveSheet) -> None:
    turn = room.turns.get(command.by)
    if room.rounds or (turn and 1 <= command.round < turn.round):
        raise too_late(room, command.round)
    guards.require_status(room, Status.PLAYING)
    if turn is None or command.round != turn.round:
        raise Refusal(
            "wrong_phase", _("You have not drawn card %(card)s.") % {"card": command.round}
        )
    if command.arrived >= own_pace.time_up(room, command.by) + room.grace:
        raise too_late(room, command.round)
