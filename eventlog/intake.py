"""Which requests have arrived and are still waiting their turn.

At the buzzer a sheet can sit in our own queue past the cut-off. Whoever is about to act on that
cut-off first asks whether every web process has handled what arrived before it. Whoever is about to
start a clock asks whether they are keeping up.
"""

import asyncio
import select
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import NamedTuple, cast
from uuid import uuid4

from eventlog import backlog, broker, chores, clock

REPORTER = "intake"
REPORT_EVERY_SECONDS = 0.02
ASKING = b"wordnight:intake-asking"
PATIENCE = timedelta(seconds=5)  # with other processes, while they are silent or cannot be asked
_KEY = "wordnight:intake"
_THIS_PROCESS = uuid4().hex

_lock = threading.Lock()
_waiting: dict[object, datetime] = {}  # oldest first
_awaited: set[tuple[datetime, Callable[[], None]]] = set()  # cut-offs, and whom to tell

_GLANCE_SECONDS = 0.02
_GLIMPSE_SECONDS = 0.002
_PUNCTUAL_SECONDS = 0.005
# A request takes a busy event loop this many turns: to accept it, find it, read it and route it.
_TURNS = 5
_glances: deque[datetime] = deque(maxlen=_TURNS)
_loop: asyncio.AbstractEventLoop | None = None
_listener: socket.socket | None = None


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
        _tell_those_who_wait()


def holds_back(cutoff: datetime) -> bool:
    """Whether something that arrived before the cut-off is still queued, or may be."""
    if _handled_until() < cutoff:
        return True
    if (others := _others()) is None:
        return clock.now() < cutoff + PATIENCE
    return any(other.handled_until < cutoff.timestamp() for other in others)


def wait_for(cutoff: datetime, seconds: float) -> bool:
    """Until nothing holds that cut-off back. False if the seconds ran out first."""
    until, handled = time.monotonic() + seconds, threading.Event()
    _when_handled(cutoff, handled.set)
    if broker.configured():
        broker.attempt(lambda: broker.client().publish(ASKING, cutoff.isoformat()))
    handled.wait(seconds)
    with _lock:
        _awaited.discard((cutoff, handled.set))
    pause = _GLIMPSE_SECONDS
    while holds_back(cutoff):
        if time.monotonic() >= until:
            return False
        time.sleep(pause)
        pause = min(pause * 1.3, REPORT_EVERY_SECONDS)
    return True


def answer(asking: bytes) -> None:
    """Another process waits for this one, so report as soon as there is good news."""
    _when_handled(datetime.fromisoformat(asking.decode()), _report_now)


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


def all_have_signed_off() -> bool:
    """For a worker to ask."""
    return broker.configured() and _others() == []


async def watch_sockets(listener: socket.socket | None = None) -> None:
    """Run on the server's event loop. While that is busy, sheets lie unread in their sockets.

    They are then given the benefit of the doubt, and count from before the loop fell behind. So do
    those on connections that have yet to be accepted.
    """
    global _loop, _listener
    _loop, _listener = asyncio.get_running_loop(), listener
    try:
        while True:
            now = clock.now()
            stalled = _glances and _is_knocking()
            _glances.append(max(_glances[-1], now - PATIENCE) if stalled else now)
            _tell_those_who_wait()
            began = time.monotonic()
            await asyncio.sleep(_GLANCE_SECONDS)
            if time.monotonic() - began < _GLANCE_SECONDS + _PUNCTUAL_SECONDS:
                while len(_glances) > 1:
                    _glances.popleft()
    finally:
        _loop = _listener = None
        _glances.clear()


async def _hurry_past(cutoff: datetime) -> None:
    """A loop with time to spare has read all that there was, and need not wait for its glance."""
    for _ in range(_TURNS):
        if _read_until() >= cutoff:
            return
        at, began, all_accepted = clock.now(), time.monotonic(), not _is_knocking()
        for pause in (*[0] * _TURNS, _GLIMPSE_SECONDS):
            await asyncio.sleep(pause)
        if all_accepted and time.monotonic() - began < _PUNCTUAL_SECONDS:
            for index in range(len(_glances)):
                _glances[index] = max(_glances[index], at)
            _tell_those_who_wait()


def _is_knocking() -> bool:
    """Whether a connection waits to be accepted."""
    if _listener is None or _listener.fileno() < 0:
        return False
    return bool(select.select([_listener], [], [], 0)[0])


def _when_handled(cutoff: datetime, tell: Callable[[], None]) -> None:
    with _lock:
        _awaited.add((cutoff, tell))
    if (loop := _loop) and _read_until() < cutoff:
        asyncio.run_coroutine_threadsafe(_hurry_past(cutoff), loop)
    _tell_those_who_wait()


def _tell_those_who_wait() -> None:
    if not _awaited:
        return
    until = _handled_until()
    with _lock:
        due = {each for each in _awaited if each[0] <= until}
        _awaited.difference_update(due)
    for _, tell in due:
        tell()


def _report_now() -> None:
    chores.nudge(REPORTER)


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
