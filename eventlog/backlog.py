"""How far this process is behind with its work. While it is, few new clocks start."""

import threading
import time
from collections.abc import Callable

BEHIND_SECONDS = 0.15
_FAR_BEHIND_SECONDS = 0.7  # a phone could then get its card after the time for reading it
_TRICKLE_SECONDS = 0.06
_SAVED_UP = 5

_trickle_lock = threading.Lock()
_trickled_until = 0.0

_queues: list[Callable[[], float]] = []


def watch(longest_wait: Callable[[], float]) -> None:
    """For a queue that phones wait in: the seconds for which its oldest item has."""
    _queues.append(longest_wait)


def seconds() -> float:
    return max((longest_wait() for longest_wait in _queues), default=0.0)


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
