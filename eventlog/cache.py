"""The latest committed state of recently used streams. Always checked against the log's tail."""

import threading
from typing import Any
from uuid import UUID

from cachetools import LRUCache

# A state's size grows with its events, so they are what is counted.
_MAX_EVENTS = 150_000

_lock = threading.Lock()
_states: LRUCache[tuple[str, UUID], tuple[int, Any]] = LRUCache(
    _MAX_EVENTS, getsizeof=lambda entry: min(entry[0] + 20, _MAX_EVENTS)
)


def get(kind: str, stream: UUID) -> tuple[int, Any]:
    """A version and the state at it; (0, None) if unknown."""
    with _lock:
        return _states.get((kind, stream), (0, None))


def put(kind: str, stream: UUID, version: int, state: Any) -> None:
    with _lock:
        if version > _states.get((kind, stream), (0, None))[0]:
            _states[kind, stream] = version, state


def evict(kind: str, stream: UUID) -> None:
    with _lock:
        _states.pop((kind, stream), None)


def clear() -> None:
    with _lock:
        _states.clear()
