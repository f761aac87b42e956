"""Caches of people's words, each of a fixed size, which can all be emptied at once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def recent(size: int) -> Callable[[F], F]:
    def cached(function: F) -> F:
        wrapper = lru_cache(maxsize=size)(function)
        _clearers.append(wrapper.cache_clear)
        return cast(F, wrapper)

    return cached


def clear() -> None:
    for each in _clearers:
        each()
