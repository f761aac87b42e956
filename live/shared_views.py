"""What all of a stream's viewers are shown alike, kept from one request to the next."""

import threading
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from cachetools import TTLCache

from eventlog.store import Loaded

T = TypeVar("T")

_KEPT_SECONDS = 30


class _Kept(NamedTuple):
    version: int
    facts: object
    state: Any  # a version alone may be one that was rolled back
    made: Any


class SharedViews(Generic[T]):
    """Nothing has to announce a change, in this process or another: whoever reads brings the
    `facts` from outside the log, such as names, and if they differ it is made again.

    What is kept may hold nobody's private part, and no translated text.
    """

    def __init__(self, streams: int) -> None:
        self._kept: TTLCache[UUID, _Kept] = TTLCache(streams, _KEPT_SECONDS)
        self._lock = threading.Lock()

    def of(self, loaded: Loaded[Any], facts: object, make: Callable[[], T]) -> T:
        with self._lock:
            kept = self._kept.get(loaded.id)
        now = loaded.version, facts, loaded.state
        if kept is None or kept[:3] != now:
            kept = _Kept(*now, make())
        elif kept.state is not loaded.state:  # comparing a room's is slow, so do it only once
            kept = _Kept(*now, kept.made)
        else:
            return kept.made
        with self._lock:
            self._kept[loaded.id] = kept
        return kept.made
