"""Waking streams whose stored deadline has passed. Waking one twice, or early, is harmless."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError

from eventlog import broker, clock
from eventlog.aggregates import AGGREGATES
from eventlog.models import Stream

log = logging.getLogger(__name__)

SWEEPER = "sweeper"
# A stream may stay due after being woken, while sheets that arrived in time are still queued.
RETRY_SECONDS = 0.02
_CELERYS_HEAD_START = timedelta(milliseconds=500)


def wake(stream: UUID, deadline: datetime) -> bool:
    """Returns whether that deadline is now out of the way."""
    waiting = Stream.objects.filter(id=stream, deadline=deadline).values_list("kind", flat=True)
    for kind in waiting:
        AGGREGATES[kind].wake(stream)
        return not waiting.all().exists()
    return True


def sweep() -> float | None:
    """Wake all that is overdue. Returns the seconds until there is more to do."""
    allowance = _CELERYS_HEAD_START if broker.configured() else timedelta()
    pending = Stream.objects.filter(deadline__isnull=False).order_by("deadline")
    failed = []
    for stream, kind in pending.filter(deadline__lte=clock.now() - allowance).values_list(
        "id", "kind"
    ):
        try:
            AGGREGATES[kind].wake(stream)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One broken game must not stop every other table's clock.
            log.exception("Could not wake %s %s", kind, stream)
            failed.append(stream)
    soonest = pending.exclude(id__in=failed).values_list("deadline", flat=True).first()
    if soonest is None:
        return None
    seconds = (soonest + allowance - clock.now()).total_seconds()
    return seconds if seconds > 0 else RETRY_SECONDS
