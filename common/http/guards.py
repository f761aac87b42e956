"""Checks that hold for every route that names a thing, so that no new route can forget them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from common.http.callers import Caller

# Authenticates only when called, so that a stale token can still read what is public.
Who = Callable[[], Caller | None]
Guard = Callable[[Any, Who], None]
Alias = Callable[[Any, Caller], Caller]

_aliases: dict[str, Alias] = {}
_guards: dict[str, list[Guard]] = defaultdict(list)


def register(parameter: str, guard: Guard) -> None:
    """Call from `AppConfig.ready`. The guard gets that path parameter's value, and may refuse."""
    _guards[parameter].append(guard)


def register_alias(parameter: str, alias: Alias) -> None:
    """The alias gets that path parameter's value and the caller, and says who they are there."""
    _aliases[parameter] = alias


def acting(path: Mapping[str, Any], caller: Caller) -> Caller:
    for parameter in path.keys() & _aliases.keys():
        caller = _aliases[parameter](path[parameter], caller)
    return caller


def check(path: Mapping[str, Any], who: Who) -> None:
    for parameter, value in path.items():
        for guard in _guards.get(parameter, ()):
            guard(value, who)
