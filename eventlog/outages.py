"""Giving back the time in which nothing could be saved.

Each web process writes the time to the database every second. A gap in that pulse is an outage,
whatever caused it, and a step back is the clock's. Before anything else is written, every deadline
is moved by as much. Workers keep no pulse, since nobody can save a sheet while only they run.
"""

import logging
import threading
from contextlib import nullcontext
from datetime import datetime, timedelta

from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.db.transaction import atomic

from eventlog import chores, clock, failures, intake, prepared, sql, transactions
from eventlog.aggregates import AGGREGATES
from eventlog.models import Pulse, Stream
from eventlog.transactions import transaction

log = logging.getLogger(__name__)

_EVERY = timedelta(seconds=1)
_LONGEST_GAP = timedelta(seconds=5)  # a shorter one may be only a busy moment

_making_up = threading.Lock()
_last_beat: datetime | None = None
_failing = False


def watch() -> None:
    """For a process that runs chores. Call it before they start."""
    chores.register(chores.Chore("pulse", beat, every=_EVERY.total_seconds()))
    transactions.preconditions.append(make_up)


def beat() -> None:
    global _last_beat, _failing
    try:
        make_up()
        now = clock.now()
        if not (_out_of_step(_last_beat, now) or failures.disk_was_just_full()):
            # On PostgreSQL a lone statement holds no lock, should this process freeze.
            with atomic() if connection.vendor == "sqlite" else nullcontext():
                Pulse.objects.update(at=now)
            _last_beat = now
    except (OperationalError, InterfaceError):
        _failing = True
        raise


def make_up() -> None:
    """Costs nothing while this process's own pulse is steady."""
    global _last_beat, _failing
    if _is_steady() or connection.in_atomic_block:
        return
    with _making_up:
        if _is_steady():
            return
        # In `atomic` first, so that `transaction` does not come back here.
        with atomic(), transaction():
            pulse, _ = Pulse.objects.select_for_update().get_or_create(
                id=1, defaults={"at": clock.now()}
            )
            now = clock.now()
            was_down = _failing or _last_beat is None
            # Another process may have gone on saving, or have made up for it already.
            if _out_of_step(pulse.at, now, _EVERY * 2 if was_down else _LONGEST_GAP):
                _postpone_all(now - pulse.at)
            pulse.at = clock.now()
            pulse.save()
        _last_beat, _failing = pulse.at, False


def is_on() -> bool:
    """Whether the web processes have stopped, so that a worker must leave timers to be moved."""
    for (at,) in prepared.fetch("SELECT at FROM eventlog_pulse"):
        return clock.now() - sql.as_time(at) > _LONGEST_GAP or intake.all_have_signed_off()
    return False


def _is_steady() -> bool:
    watching = make_up in transactions.preconditions
    return not (watching and (_failing or _out_of_step(_last_beat, clock.now())))


def _out_of_step(beat: datetime | None, now: datetime, gap: timedelta = _LONGEST_GAP) -> bool:
    return beat is None or abs(now - beat) > gap


def _postpone_all(delay: timedelta) -> None:
    timed = list(Stream.objects.filter(deadline__isnull=False).order_by("id"))
    for stream in timed:
        try:
            AGGREGATES[stream.kind].postpone(stream.id, delay)
        except (DatabaseError, InterfaceError):
            raise
        except Exception:
            log.exception("Could not postpone %s", stream)
    if timed:
        why = "the clock stepped back" if delay < timedelta() else "nothing could be saved"
        log.warning("Moved running clocks by %.0f s, since %s", delay.total_seconds(), why)
