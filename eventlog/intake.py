"""Which requests have arrived and are still waiting their turn.

At the buzzer a sheet can sit in our own queue past the cut-off. Whoever is about to act on that
cut-off first asks whether every web process has handled what arrived before it. Whoever is about to
start a clock asks whether they are keeping up.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import NamedTuple, cast
from uuid import uuid4

from eventlog import backlog, broker, clock

REPORT_EVERY_SECONDS = 0.02
PATIENCE = timedelta(seconds=5)  # with other processes, while they are silent or cannot be asked
_KEY = "wordnight:intake"
_THIS_PROCESS = uuid4().hex

_lock = threading.Lock()
_waiting: dict[object, datetime] = {}  # oldest first

_GLANCE_SECONDS = 0.02
_PUNCTUAL_SECONDS = 0.005
# A request takes a busy event loop this many turns: to accept it, find it, read it and route it.
_glances: deque[datetime] = deque(maxlen=5)


class _Report(NamedTuple):
    handled_until: float
    made_at: float
    backlog: float


@contextmanager
def waiting() -> Iterator[datetime]:
    """Stamp a request's arrival, and count it as unhandled until the block ends."""
    request = object()
    with _lock:
        arrived = _waiting[request] = _read_until()
    try:
        yield arrived
    finally:
        with _lock:
            del _waiting[request]


def holds_back(cutoff: datetime) -> bool:
    """Whether something that arrived before the cut-off is still queued, or may be."""
    if _handled_until() < cutoff:
        return True
    if (others := _others()) is None:
        return clock.now() < cutoff + PATIENCE
    return any(other.handled_until < cutoff.timestamp() for other in others)


def seconds_behind() -> float:
    """The longest that anything has been queued, in any web process."""
    return max([backlog.seconds(), *(other.backlog for other in _others() or ())])


def is_behind() -> bool:
    return seconds_behind() >= backlog.BEHIND_SECONDS


def lets_a_clock_start() -> bool:
    return backlog.lets_a_clock_start(seconds_behind())


def report() -> None:
    mine = _Report(_handled_until().timestamp(), clock.now().timestamp(), backlog.seconds())
    broker.attempt(lambda: broker.client().hset(_KEY, _THIS_PROCESS, " ".join(map(str, mine))))


def sign_off() -> None:
    if broker.configured():
        broker.attempt(lambda: broker.client().hdel(_KEY, _THIS_PROCESS))


async def watch_sockets() -> None:
    """Run on the server's event loop. While that is busy, sheets lie unread in their sockets.

    They are then given the benefit of the doubt, and count from before the loop fell behind.
    """
    try:
        while True:
            _glances.append(clock.now())
            began = time.monotonic()
            await asyncio.sleep(_GLANCE_SECONDS)
            if time.monotonic() - began < _GLANCE_SECONDS + _PUNCTUAL_SECONDS:
                while len(_glances) > 1:
                    _glances.popleft()
    finally:
        _glances.clear()


def _read_until() -> datetime:
    """Whatever has yet to be read from a socket came after this."""
    with suppress(IndexError):
        return min(_glances[0], clock.now())
    return clock.now()


def _handled_until() -> datetime:
    with _lock:
        return next(iter(_waiting.values()), _read_until())


def _others() -> list[_Report] | None:
    """None if Redis cannot tell us."""
    return broker.attempt(_reports_of_the_living) if broker.configured() else []


def _reports_of_the_living() -> list[_Report]:
    reports = []
    for process, text in cast(dict[bytes, bytes], broker.client().hgetall(_KEY)).items():
        numbers = [float(number) for number in text.split()]
        if clock.now().timestamp() - numbers[1] > PATIENCE.total_seconds():
            broker.client().hdel(_KEY, process.decode())
        elif process.decode() != _THIS_PROCESS and len(numbers) == len(_Report._fields):
            reports.append(_Report(*numbers))
    return reports
