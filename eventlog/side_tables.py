"""Rows that are written with a stream's events, such as a game's listing, and must agree with them.

Unlike a projection they are never behind the log, so they are checked and mended stream by stream.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from eventlog.events import Recorded

History = Sequence[Recorded[Any]]


@dataclass(frozen=True)
class SideTables:
    kind: str  # of the stream
    faults: Callable[[UUID, History], Iterable[str]]  # each such as "its listing is missing."
    rebuild: Callable[[UUID, History], None]  # called under the stream's lock


_registered: list[SideTables] = []


def register(tables: SideTables) -> None:
    """Call from `AppConfig.ready`."""
    _registered.append(tables)


def of(kind: str) -> list[SideTables]:
    return [tables for tables in _registered if tables.kind == kind]
