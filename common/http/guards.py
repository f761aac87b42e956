"""Checks that hold for every route that names a thing, so that no new route can forget them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from common.http.callers import Caller

# Authenticates only when called, so that a stale token can still read what is public.
Who = Callable[[], Caller | None]
Guard = Callable[[Any, Who], None]

_guards: dict[str, list[Guard]] = defaultdict(list)


def register(parameter: str, guard: Guard) -> None:
    """Call from `AppConfig.ready`. The guard gets that path parameter's value, and may refuse."""
    _guards[parameter].append(guard)


def check(path: Mapping[str, Any], who: Who) -> None:
    for parameter, value in path.items():
        for guard in _guards.get(parameter, ()):
            guard(value, who)
