"""Whether a sheet may be saved. It depends on nobody else's, and makes no event."""

from datetime import datetime

from eventlog.errors import Refusal
from games.rules import guards
from games.rules.commands import SaveSheet
from games.rules.context import Sheet
from games.rules.state import Phase, Status
from games.rules.writing import cutoff, next_sheet
from rooms.rules import own_pace, reveal
from rooms.rules.state import Room


def revise(room: Room, command: SaveSheet, stored: Sheet | None) -> Sheet:
    """The sheet to store in place of the last. It is judged by when it arrived, not by now."""
    guards.require_playing(room, command.by)
    if command.arrived >= (_own_cutoff if room.own_pace else _live_cutoff)(room, command):
        raise too_late(command.round)
    return next_sheet(command, slots_on(room, command.round), stored)


def too_late(number: int) -> Refusal:
    return Refusal("too_late", f"Time is up for card {number}.")


def slots_on(room: Room, number: int) -> int:
    return len(room.dealt(number)[0]) * room.rules.answers_per_prompt


def is_full(room: Room, number: int, sheet: Sheet) -> bool:
    marks = reveal.marks_on(room, room.dealt(number)[1], sheet)
    return sum(not mark.void for mark in marks.values()) == slots_on(room, number)


def _live_cutoff(room: Room, command: SaveSheet) -> datetime:
    before_the_pause = bool(room.paused_since and command.arrived < room.paused_since)
    guards.round_in(room, command.round, Phase.WRITING, even_paused=before_the_pause)
    if room.judging:
        raise too_late(command.round)
    return cutoff(room)


def _own_cutoff(room: Room, command: SaveSheet) -> datetime:
    turn = room.turns.get(command.by)
    if room.rounds or (turn and 1 <= command.round < turn.round):
        raise too_late(command.round)
    guards.require_status(room, Status.PLAYING)
    if turn is None or command.round != turn.round:
        raise Refusal("wrong_phase", f"You have not drawn card {command.round}.")
    return own_pace.time_up(room, command.by) + room.grace
