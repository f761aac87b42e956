"""What was worked out about drafts, kept for when the final answers are judged."""

from collections.abc import Iterable
from copy import copy
from functools import cache
from threading import Lock

from matching.comparing import Comparer

Key = tuple[str, str]  # a prompt and its language

# Sizes are in comparisons, which take about 100 bytes each.
_MOST_KEPT = 400_000
_PROMPT, _TEXT, _CHARACTERS_IN_ONE = 50, 15, 2
_REMEMBERED = "sure", "hunch", "distinct", "well_spelt"


class Notes:
    """A comparer that is asked nothing twice, and so grows with every text and pair."""

    def __init__(self, comparer: Comparer) -> None:
        self.comparer = copy(comparer)  # with no cycle, it is freed as soon as it is dropped
        self._texts: set[str] = set()
        self._size = _PROMPT
        self._caches = {name: cache(getattr(comparer, name)) for name in _REMEMBERED}
        vars(self.comparer).update(self._caches)

    def met(self, texts: Iterable[str]) -> None:
        new = set(texts) - self._texts
        self._texts |= new
        self._size += sum(_TEXT + len(text) // _CHARACTERS_IN_ONE for text in new)

    def size(self) -> int:
        return self._size + sum(each.cache_info().currsize for each in self._caches.values())


class Memory:
    """Notes on the prompts in play. When it is full, the longest unused go."""

    def __init__(self, most: int = _MOST_KEPT) -> None:
        self._most, self._lock = most, Lock()
        self._kept: dict[Key, tuple[Notes, int]] = {}
        self.size = 0

    def recall(self, key: Key) -> Notes | None:
        return self._kept.get(key, (None, 0))[0]

    def keep(self, key: Key, notes: Notes) -> None:
        with self._lock:
            self._forget(key)
            self._kept[key] = notes, (size := notes.size())
            self.size += size
            while self.size > self._most:
                self._forget(next(iter(self._kept)))

    def clear(self) -> None:
        with self._lock:
            self._kept, self.size = {}, 0

    def _forget(self, key: Key) -> None:
        self.size -= self._kept.pop(key, (None, 0))[1]
