"""Which games and rooms have had a sheet saved since they were last judged ahead."""

import threading
from itertools import islice
from uuid import UUID

_MOST = 2000  # any more are judged from cold

_lock = threading.Lock()
_changed: dict[UUID, None] = {}  # the longest waiting first


def add(game: UUID) -> None:
    with _lock:
        if len(_changed) < _MOST:
            _changed[game] = None


def take(most: int) -> list[UUID]:
    with _lock:
        taken = list(islice(_changed, most))
        for game in taken:
            del _changed[game]
    return taken
