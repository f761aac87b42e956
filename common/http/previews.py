"""What a chat app shows for a link to one of our pages. It has no token, and runs no script."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Preview(NamedTuple):
    title: str
    description: str
    picture: str | None = None  # its path


Source = Callable[[Any, Mapping[str, Any]], Preview | None]

_sources: dict[str, Source] = {}


def register(parameter: str, source: Source) -> None:
    """Call from `AppConfig.ready`. The source gets that path parameter's value, and the query."""
    _sources[parameter] = source


def of(path: Mapping[str, Any], query: Mapping[str, Any]) -> Preview | None:
    found = (_sources[name](value, query) for name, value in path.items() if name in _sources)
    return next(found, None)
