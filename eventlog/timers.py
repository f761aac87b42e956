"""Waking streams whose stored deadline has passed. Waking one twice, or early, is harmless.

A stream stays due after being woken while sheets that arrived in time are still queued. It is then
left alone until they are in, because locking it again and again would only slow them down. While
the server is behind, it is not even tried before then.
"""

import logging
import time
from datetime import datetime, timedelta
from itertools import takewhile
from uuid import UUID

from django.db import InterfaceError, OperationalError

from eventlog import backlog, broker, clock, intake, outages, prepared, sql
from eventlog.aggregates import AGGREGATES

log = logging.getLogger(__name__)

SWEEPER = "sweeper"
_RETRY_SECONDS = 0.01
_HELD_BACK_SECONDS = 0.05
_CELERYS_HEAD_START = timedelta(milliseconds=500)
_PER_SWEEP = 500
_PATIENT_SECONDS = 0.05  # for timers that can wait, before the others are looked at again

_woken_by_last_sweep: set[tuple[UUID, datetime]] = set()


def wake(stream: UUID, deadline: datetime) -> None:
    """For a timer that was set for that deadline, which may since have been met or moved."""
    # A worker's timer can be a shade early.
    time.sleep(min(max((deadline - clock.now()).total_seconds(), 0), 0.1))
    if not (kind := _kind_if_due(stream, deadline)) or outages.is_on():
        return
    if not intake.is_behind():
        AGGREGATES[kind].wake(stream)
    if _kind_if_due(stream, deadline):
        while not intake.wait_for(deadline, seconds=1):
            pass
        if not outages.is_on():
            AGGREGATES[kind].wake(stream)


def sweep() -> float | None:
    """Wake all that is overdue. Returns the seconds until there is more to do."""
    allowance = _CELERYS_HEAD_START if broker.configured() else timedelta()
    horizon = clock.now() - allowance
    overdue = _deadlines("deadline <= %s AND NOT can_wait", horizon, _PER_SWEEP)
    held_back: datetime | None = None
    failed = False
    began, waited_for = time.monotonic(), {(stream, deadline) for stream, _, deadline in overdue}
    is_repeat = bool(waited_for) and waited_for <= _woken_by_last_sweep
    behind = bool(overdue) and intake.is_behind()
    for stream, kind, deadline in backlog.ahead_of_requests(overdue):
        doubtful = behind or (stream, deadline) in _woken_by_last_sweep
        # They come in order of deadline, so once one is held back, so are all that follow.
        if doubtful and not held_back and intake.holds_back(deadline):
            held_back = deadline
        if not (doubtful and held_back):
            failed |= not _woke(kind, stream)
    _woken_by_last_sweep.clear()
    _woken_by_last_sweep.update(waited_for)

    patient = _deadlines("deadline <= %s AND can_wait", horizon, _PER_SWEEP)
    until = time.monotonic() + _PATIENT_SECONDS
    for stream, kind, _ in takewhile(lambda _: time.monotonic() < until, patient):
        failed |= not _woke(kind, stream)

    if is_repeat and not (failed or held_back) and behind:
        # Draws that wait for the server to catch up must leave it the time to.
        return min(max(_HELD_BACK_SECONDS, 4 * (time.monotonic() - began)), 0.3)
    if held_back and not failed:
        intake.wait_for(held_back, _HELD_BACK_SECONDS)
        return 0
    if overdue or patient:
        return None if failed else _RETRY_SECONDS if is_repeat or patient else 0
    for _, _, soonest in _deadlines("deadline > %s", horizon, 1):
        return (soonest + allowance - clock.now()).total_seconds()
    return None


def _woke(kind: str, stream: UUID) -> bool:
    try:
        AGGREGATES[kind].wake(stream)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # One broken game must not stop every other table's clock.
        log.exception("Could not wake %s %s", kind, stream)
        return False
    return True


def _deadlines(condition: str, moment: datetime, limit: int) -> list[tuple[UUID, str, datetime]]:
    rows = prepared.fetch(
        f"SELECT id, kind, deadline FROM eventlog_stream WHERE {condition} "
        "ORDER BY deadline LIMIT %s",
        *(moment, limit),
    )
    return [(sql.as_uuid(stream), kind, sql.as_time(deadline)) for stream, kind, deadline in rows]


def _kind_if_due(stream: UUID, deadline: datetime) -> str | None:
    due = "SELECT kind FROM eventlog_stream WHERE id = %s AND deadline = %s"
    return next((kind for (kind,) in prepared.fetch(due, stream, deadline)), None)
