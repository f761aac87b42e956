"""Rate limits. Each web process counts for itself, so that no request waits for Redis."""

import threading
import time
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager

from cachetools import TTLCache
from django.conf import settings
from django.http import HttpRequest

from common.http.problems import Throttled
from eventlog.errors import NotFound

_THROTTLES: list["Throttle"] = []


class Throttle:
    """Allows each key `limit` hits in a window that opens with its first hit."""

    def __init__(self, limit: int, seconds: int = 60) -> None:
        self._limit = limit
        self._seconds = seconds
        self._lock = threading.Lock()
        self._windows: TTLCache[Hashable, _Window] = TTLCache(100_000, seconds)
        _THROTTLES.append(self)

    def hit(self, key: Hashable) -> None:
        with self._lock:
            window = self._window(key)
            self._require_room(window)
            window.hits += 1

    def check(self, key: Hashable) -> None:
        with self._lock:
            window = self._windows.get(key)
        if window:
            self._require_room(window)

    def count(self, key: Hashable) -> None:
        with self._lock:
            self._window(key).hits += 1

    def _window(self, key: Hashable) -> "_Window":
        try:
            return self._windows[key]
        except KeyError:
            window = self._windows[key] = _Window()
            return window

    def _require_room(self, window: "_Window") -> None:
        if window.hits >= self._limit:
            raise Throttled(window.opened + self._seconds - time.monotonic())


class _Window:
    __slots__ = ("hits", "opened")

    def __init__(self) -> None:
        self.hits = 0
        self.opened = time.monotonic()


@contextmanager
def guessing(keys: Mapping[Throttle, Hashable]) -> Iterator[None]:
    """Around looking up a code. Only one that is not found counts against these limits."""
    for throttle, key in keys.items():
        throttle.check(key)
    try:
        yield
    except NotFound:
        for throttle, key in keys.items():
            throttle.count(key)
        raise


def reset() -> None:
    for throttle in _THROTTLES:
        throttle._windows.clear()


def address_of(request: HttpRequest) -> str:
    """Anyone can write X-Forwarded-For, so only the entries of our own proxies are believed."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR")
    if settings.PROXIES and forwarded:
        return forwarded.split(",")[-settings.PROXIES :][0].strip()
    return request.META.get("REMOTE_ADDR", "")
