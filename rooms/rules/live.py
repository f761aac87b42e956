"""A live room's cards: everyone draws, writes and reviews together."""

from dataclasses import replace
from datetime import datetime

from eventlog.events import Event
from games.rules import guards
from games.rules.drawing import drawn
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from games.rules.state import Status
from games.rules.writing import cutoff
from rooms.rules import disputes, ending, reveal
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.settings import RoomSettings
from rooms.rules.state import Room


def draw(room: Room, context: Context, number: int, by: PlayerId | None) -> list[Event]:
    if guards.has_reached(room, number, Phase.WRITING):
        return []
    guards.round_in(room, number, Phase.DRAWING)
    return [drawn(room, number, by, context)]


def end_writing(room: Room, context: Context, number: int) -> list[Event]:
    """The grace still runs, so that phones can send what is typed."""
    room.require_clocks()
    if guards.has_reached(room, number, Phase.REVIEW):
        return []
    guards.round_in(room, number, Phase.WRITING)
    return _cut(room, context.now)


def after_a_full_sheet(room: Room, context: Context) -> list[Event]:
    """Stop."""
    writing = room.status is Status.PLAYING and room.round.phase is Phase.WRITING
    return _cut(room, context.after(room.settings.stop_seconds)) if writing else []


def close(room: Room, context: Context, number: int) -> list[Event]:
    room.require_clocks()
    if guards.has_reached(room, number, Phase.CLOSED):
        return []
    guards.round_in(room, number, Phase.REVIEW)
    if room.awaits_judge:
        return _cut(room, context.now)  # it closes once the judge has finished
    return disputes.end_review(room, number, context)


def retimed(room: Room, settings: RoomSettings, context: Context) -> list[Event]:
    """A timer that is switched on or off holds for the phase in hand."""
    name = {Phase.DRAWING: "draw_seconds", Phase.REVIEW: "review_seconds"}.get(room.round.phase)
    if name is None or getattr(settings, name) == getattr(room.settings, name):
        return []
    from_now = replace(context, now=room.paused_since or context.now)
    return [e.ClockSet(room.round.number, from_now.timer(getattr(settings, name)))]


def deadline(room: Room) -> datetime | None:
    round = room.round
    if round.phase is Phase.WRITING:
        return cutoff(room)
    return None if round.votes or room.awaits_judge else round.deadline


def what_is_due(room: Room, context: Context) -> list[Event]:
    if not room.rounds or room.round.phase is Phase.CLOSED:
        if len(room.rounds) == room.rounds_total:
            return [ending.finished(room)]
        return [e.RoundStarted(len(room.rounds) + 1, context.timer(room.settings.draw_seconds))]
    round, end = room.round, deadline(room)
    over = end is not None and context.now >= end
    if round.phase is Phase.WRITING:
        done = (over and context.has_handled(cutoff(room))) or context.all_in(room)
        return [reveal.seal(room, context)] if done else []
    if over and round.phase is Phase.DRAWING:
        return draw(room, context, round.number, None)
    closes = end and over and (round.jury is None or context.has_handled(end))
    return disputes.end_review(room, round.number, context) if closes else []


def _cut(room: Room, to: datetime) -> list[Event]:
    sooner = room.round.deadline is None or to < room.round.deadline
    return [e.ClockSet(room.round.number, to)] if sooner and not room.judging else []
