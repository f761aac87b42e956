"""A room's course at either pace: starting, ending, and what happens by itself."""

from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import controls, guards
from games.rules import events as game
from games.rules.cycle import Cycle
from games.rules.pieces import Abandonment, Deal
from games.rules.round_state import Phase
from games.rules.state import Status
from rooms.rules import disputes, ending, live, own_pace
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.evolve import after, evolve
from rooms.rules.settings import RoomSettings, table_size_for
from rooms.rules.state import Room


def start(room: Room, context: Context, deal: Callable[[Room], Deal]) -> list[Event]:
    fewest = 0 if room.own_pace or room.heat else room.rules.min_players
    if not controls.may_start(room, len(room.board.active), fewest):
        return []
    started = e.RoomStarted(deal(room), context.now + controls.IDLE_LIMIT)
    if room.own_pace:
        return [started, e.RoomOpened(own_pace.closes_at(room))]
    size = room.settings.table_size or table_size_for(room.rules, len(room.board.active))
    return [*change(room, replace(room.settings, table_size=size), room.locked, context), started]


def change(room: Room, settings: RoomSettings, locked: bool, context: Context) -> list[Event]:
    guards.require_unended(room)
    if (settings, locked) == (room.settings, room.locked):
        return []
    retimed = live.retimed(room, settings, context) if room.rounds and not room.own_pace else []
    return [e.RoomChanged(settings, locked), *retimed]


def finish(
    room: Room, context: Context, otherwise: Abandonment = Abandonment.CALLED_OFF
) -> list[Event]:
    """With the cards revealed so far. With none, there is no result."""
    if room.ended:
        return []
    unjudged = len(room.rounds) < room.rounds_total or room.judging
    if room.own_pace and room.status is Status.PLAYING and unjudged:
        raise Refusal("wrong_phase", _("Close the room first, so that its cards are judged."))
    if room.unjudged:
        raise Refusal("still_judging", _("Judging is not finished. Try again in a moment."))
    events: list[Event] = []
    for round in room.rounds:
        if round.phase is Phase.REVIEW:
            events += disputes.end_review(after(room, events), round.number, context)
    if not room.board.cards:
        return [game.GameAbandoned(otherwise)]
    return [*events, ending.finished(after(room, events))]


def deadline(room: Room) -> datetime | None:
    if room.ended:
        return None
    if room.judging:
        return room.round.retry_at
    times = [room.takeover.deadline if room.takeover else None, _given_up_at(room)]
    if room.status is Status.PLAYING and (room.own_pace or room.rounds):
        times.append((own_pace if room.own_pace else live).deadline(room))
        times += [vote.deadline for round in room.rounds for vote in round.votes.values()]
    return min(filter(None, times), default=None)


def _given_up_at(room: Room) -> datetime | None:
    finishes_itself = room.own_pace and room.status is Status.PLAYING
    is_adjourned = room.scope and room.paused_since  # a league's night may go on next week
    return None if finishes_itself or is_adjourned or room.unjudged else room.expires


def _what_is_due(room: Room, context: Context) -> list[Event]:
    if room.judging:
        return []
    if (idle := _given_up_at(room)) and context.now >= idle:
        return finish(room, context, otherwise=Abandonment.IDLE)
    if room.status is not Status.PLAYING:
        return []
    return disputes.votes_due(room, context) or (own_pace if room.own_pace else live).what_is_due(
        room, context
    )


CYCLE = Cycle(evolve, _what_is_due)
