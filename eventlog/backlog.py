"""How far this process is behind with its work, and what then goes first. Few new clocks start."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

BEHIND_SECONDS = 0.15
_FAR_BEHIND_SECONDS = 0.7  # a phone could then get its card after the time for reading it
_TRICKLE_SECONDS = 0.06
_SAVED_UP = 5
_STEP_SECONDS = 0.03
_LONGEST_GIVING_WAY_SECONDS = 0.25
_LONGEST_PUTTING_OFF_SECONDS = 2

_trickle_lock = threading.Lock()
_trickled_until = 0.0

_queues: list[Callable[[], float]] = []

_way = threading.Condition()
_claims: dict[object, float] = {}  # until when


def watch(longest_wait: Callable[[], float]) -> None:
    """For a queue that phones wait in: the seconds for which its oldest item has."""
    _queues.append(longest_wait)


def seconds() -> float:
    return max((longest_wait() for longest_wait in _queues), default=0.0)


def is_behind() -> bool:
    return seconds() >= BEHIND_SECONDS


def lets_a_clock_start(behind: float) -> bool:
    """A few do while it is a little behind, since phones that wait for one may keep it so."""
    global _trickled_until
    if not BEHIND_SECONDS <= behind < _FAR_BEHIND_SECONDS:
        return behind < BEHIND_SECONDS
    with _trickle_lock:
        now = time.monotonic()
        turn = max(_trickled_until, now - _SAVED_UP * _TRICKLE_SECONDS) + _TRICKLE_SECONDS
        if turn <= now:
            _trickled_until = turn
        return turn <= now


def ahead_of_requests(steps: Sequence[T]) -> Iterator[T]:
    """For short steps that whole tables wait for. Among busy threads, each of a step's statements
    would queue for Python's lock again. One that turns out to be slow loses its right of way."""
    claim = object()
    try:
        for step in steps:
            with _way:
                _claims[claim] = time.monotonic() + _STEP_SECONDS
            yield step
    finally:
        with _way:
            if _claims.pop(claim, None):
                _way.notify_all()


def give_way() -> None:
    """Before a request begins."""
    until = time.monotonic() + _LONGEST_GIVING_WAY_SECONDS
    with _way:
        while _claims and (left := min(max(_claims.values()), until) - time.monotonic()) > 0:
            _way.wait(left)


def wait_for_a_lull() -> None:
    """Before a step of background work. Not for long, so that it still gets done."""
    until = time.monotonic() + _LONGEST_PUTTING_OFF_SECONDS
    while is_behind() and time.monotonic() < until:
        time.sleep(_STEP_SECONDS)
