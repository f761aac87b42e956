"""What a chat app shows for a link to one of our pages. It has no token, and runs no script."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Preview(NamedTuple):
    title: str
    description: str


_sources: dict[str, Callable[[Any], Preview | None]] = {}


def register(parameter: str, source: Callable[[Any], Preview | None]) -> None:
    """Call from `AppConfig.ready`. The source gets that path parameter's value."""
    _sources[parameter] = source


def of(path: Mapping[str, Any]) -> Preview | None:
    return next((_sources[name](value) for name, value in path.items() if name in _sources), None)
