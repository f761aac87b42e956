"""A room that stays open for days: each player draws the same cards, on a clock of their own."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import drawing, guards
from games.rules.controls import MILLISECOND
from games.rules.events import ClockMoved
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from games.rules.state import Status
from rooms.rules import disputes, ending, reveal
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.evolve import after
from rooms.rules.settings import table_size_for
from rooms.rules.state import Room


def next_card(room: Room, player: PlayerId) -> int | None:
    number = room.turns[player].round + 1 if player in room.turns else 1
    return (
        number if room.is_open and room.is_playing(player) and number <= room.rounds_total else None
    )


def time_up(room: Room, player: PlayerId) -> datetime:
    """For the card that they have in hand. The window's end cuts it short."""
    return min(room.turns[player].deadline, room.closed_at or closes_at(room))


def closes_at(room: Room) -> datetime:
    assert room.settings.closes_at
    return room.settings.closes_at


def draw(room: Room, context: Context, number: int, handed_in: bool) -> list[Event]:
    """Drawing a card again gives no more time."""
    guards.require_playing(room, player := context.by)
    turn = room.turns.get(player)
    if turn and 1 <= number <= turn.round:
        return []
    guards.require_status(room, Status.PLAYING)
    if not room.is_open:
        raise Refusal("too_late", _("This room has closed."))
    if number != next_card(room, player):
        raise Refusal("wrong_phase", _("Card %(card)s is not your next.") % {"card": number})
    if turn and not handed_in and context.now < turn.deadline:
        raise Refusal("wrong_phase", _("Hand in card %(card)s first.") % {"card": turn.round})
    reading, writing = room.settings.read_seconds, room.settings.write_seconds
    return [e.CardTaken(number, player, context.after(reading), context.after(reading + writing))]


def close_window(room: Room, context: Context) -> list[Event]:
    if not room.own_pace:
        raise Refusal("live_room", _("A live room's cards are revealed one at a time."))
    if room.closed_at:
        return []
    guards.require_status(room, Status.PLAYING)
    size = room.settings.table_size or table_size_for(room.rules, len(room.turns))
    sized = replace(room.settings, table_size=size)
    closed = e.RoomClosed(
        min(context.now, closes_at(room)), context.after(sized.review_seconds or 0)
    )
    return [*([e.RoomChanged(sized, room.locked)] if sized != room.settings else []), closed]


def move_closing(room: Room, context: Context, at: datetime, review_seconds: int) -> list[Event]:
    """Never into the past, where it would disown what has been written since."""
    moved = replace(room.settings, closes_at=max(at, context.now), review_seconds=review_seconds)
    return [e.RoomChanged(moved, room.locked)] if room.is_open and moved != room.settings else []


def postpone(room: Room, delay: timedelta, now: datetime) -> list[Event]:
    """The close and the review's end are dates, so each moves only if it fell within the outage."""
    began, moved_ms = now - delay, delay // MILLISECOND
    if room.review_until and began < room.review_until <= now:
        return [ClockMoved(moved_ms)]
    writing = tuple(p for p, turn in room.turns.items() if turn.deadline + room.grace > began)
    if not room.is_open:
        return []
    events: list[Event] = []
    if writing:
        events.append(e.TurnsPostponed(writing, moved_ms))
    if began < closes_at(room) <= now:
        later = replace(room.settings, closes_at=closes_at(room) + delay)
        events.append(e.RoomChanged(later, room.locked))
    return events


def deadline(room: Room) -> datetime | None:
    if room.closed_at is None:
        return closes_at(room)
    if len(room.rounds) < room.rounds_total:
        return room.closed_at + room.grace
    return None if room.awaits_judge else room.review_until


def what_is_due(room: Room, context: Context) -> list[Event]:
    end = deadline(room)
    if end is None or context.now < end:
        return []
    if room.closed_at is None:
        return close_window(room, context)
    if len(room.rounds) < room.rounds_total:
        return _next_sealed(room, context) if context.has_handled(end) else []
    if in_review := [round.number for round in room.rounds if round.phase is Phase.REVIEW]:
        return disputes.end_review(room, in_review[0], context) if context.has_handled(end) else []
    return [ending.finished(room)]


def _next_sealed(room: Room, context: Context) -> list[Event]:
    assert room.closed_at
    number = len(room.rounds) + 1
    card = drawing.drawn(room, number, None, context)
    over = replace(card, timer_starts=room.closed_at, deadline=room.closed_at)
    drawn = [e.RoundStarted(number, None), over]
    return [*drawn, reveal.seal(after(room, drawn), context)]
