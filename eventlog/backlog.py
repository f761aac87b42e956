"""How far this process is behind with its work. While it is, no new clock starts."""

from collections.abc import Callable

BEHIND_SECONDS = 0.15

_queues: list[Callable[[], float]] = []


def watch(longest_wait: Callable[[], float]) -> None:
    """For a queue that phones wait in: the seconds for which its oldest item has."""
    _queues.append(longest_wait)


def seconds() -> float:
    return max((longest_wait() for longest_wait in _queues), default=0.0)
