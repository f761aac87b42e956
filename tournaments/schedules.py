"""Running a tournament to its schedule, with nobody pressing anything."""

import logging
from uuid import UUID

from eventlog import clock
from eventlog.errors import Refusal
from eventlog.transactions import transaction
from rooms.commands import ROOM
from tournaments import lifecycle, rounds
from tournaments.aggregate import locked, record
from tournaments.rules import schedule
from tournaments.rules.events import ScheduleStalled, Window
from tournaments.rules.state import Tournament

log = logging.getLogger(__name__)


def windows(state: Tournament) -> list[Window]:
    """As planned, but the round in hand closes when its room does: it may have been given time."""
    planned = list(state.scheduled.windows) if state.scheduled else []
    for round in state.rounds[-1:] if planned else ():
        if round.room and not round.all_reported:
            opens, closes = (
                planned[round.number - 1].opens,
                ROOM.load(round.room).state.settings.closes_at,
            )
            if closes and closes > opens:
                planned[round.number - 1] = Window(opens, closes)
    return planned


def wake(tournament: UUID) -> None:
    try:
        with transaction():
            state = locked(tournament)
            due = schedule.due_at(state)
            if not (state.scheduled and due and due <= clock.now()):
                return
            if state.next_is_a_room:
                rounds.start(tournament, state.scheduled.by, len(state.rounds) + 1)
            else:
                lifecycle.finish(tournament, state.scheduled.by, early=False)
    except Refusal as refusal:
        log.warning("The schedule of tournament %s has stalled. %s", tournament, refusal.detail)
        stalled = ScheduleStalled(refusal.code)
        record(tournament, None, lambda _: [stalled])
