"""Which requests have arrived and are still waiting their turn.

At the buzzer a sheet can sit in our own queue past the cut-off. Whoever is about to act on that
cut-off first asks whether every web process has handled what arrived before it.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import cast
from uuid import uuid4

from eventlog import broker, clock

REPORT_EVERY_SECONDS = 0.02
PATIENCE = timedelta(seconds=5)  # after which a cut-off is acted on regardless
_KEY = "wordnight:intake"
_PRESUMED_DEAD_SECONDS = 5
_THIS_PROCESS = uuid4().hex

_lock = threading.Lock()
_waiting: dict[object, datetime] = {}  # oldest first


@contextmanager
def waiting() -> Iterator[datetime]:
    """Stamp a request's arrival, and count it as unhandled until the block ends."""
    request = object()
    with _lock:
        arrived = _waiting[request] = clock.now()
    try:
        yield arrived
    finally:
        with _lock:
            del _waiting[request]


def has_handled(cutoff: datetime) -> bool:
    """Whether all that arrived before the cut-off is done. False if Redis cannot tell us."""
    if _handled_until() < cutoff:
        return False
    if not broker.configured():
        return True
    others = broker.attempt(_others_handled_until)
    return others is not None and all(until >= cutoff.timestamp() for until in others)


def holds_back(cutoff: datetime) -> bool:
    return clock.now() < cutoff + PATIENCE and not has_handled(cutoff)


def report() -> None:
    mark = f"{_handled_until().timestamp()} {clock.now().timestamp()}"
    broker.attempt(lambda: broker.client().hset(_KEY, _THIS_PROCESS, mark))


def sign_off() -> None:
    if broker.configured():
        broker.attempt(lambda: broker.client().hdel(_KEY, _THIS_PROCESS))


def _handled_until() -> datetime:
    with _lock:
        return next(iter(_waiting.values()), clock.now())


def _others_handled_until() -> list[float]:
    marks = []
    for process, mark in cast(dict[bytes, bytes], broker.client().hgetall(_KEY)).items():
        until, reported = map(float, mark.split())
        if clock.now().timestamp() - reported > _PRESUMED_DEAD_SECONDS:
            broker.client().hdel(_KEY, process.decode())
        elif process.decode() != _THIS_PROCESS:
            marks.append(until)
    return marks
