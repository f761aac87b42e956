"""Running a tournament to its schedule, with nobody pressing anything."""

import logging
from uuid import UUID

from eventlog import clock
from eventlog.errors import Refusal
from eventlog.transactions import transaction
from tournaments import lifecycle, rounds
from tournaments.aggregate import locked, record
from tournaments.rules import schedule
from tournaments.rules.events import ScheduleStalled

log = logging.getLogger(__name__)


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
