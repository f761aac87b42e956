"""Rows that are written with a stream's events, such as a game's listing, and must agree with them.

Unlike a projection they are never behind the log, so they are checked and mended stream by stream.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from eventlog import store, transactions
from eventlog.aggregates import AGGREGATES
from eventlog.errors import Unreadable
from eventlog.events import Recorded
from eventlog.models import Stream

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


def faults(stream: Stream, history: History) -> list[str]:
    return [
        f"The {stream} is damaged: {fault}"
        for tables in of(stream.kind)
        for fault in tables.faults(stream.id, history)
    ]


def mend() -> list[str]:
    """Rewrite what differs from the log. Returns the damage that the log cannot make good."""
    remaining = []
    for stream in _streams():
        try:
            with transactions.snapshot():
                found = faults(stream, store.read(AGGREGATES[stream.kind], stream.id))
            remaining += _rebuild(stream) if found else []
        except Unreadable as damage:
            remaining.append(str(damage))
    return remaining


def _rebuild(stream: Stream) -> list[str]:
    with transactions.batch(), transactions.transaction():
        history = store.read(store.lock(AGGREGATES[stream.kind], stream.id).aggregate, stream.id)
        for tables in of(stream.kind):
            tables.rebuild(stream.id, history)
        return faults(stream, history)


def _streams() -> Iterator[Stream]:
    """A kind at a time, highest package first, since a game's rows may refer to its tournament's.

    In pages: SQLite cannot write while it reads from a cursor that others have written past.
    """
    for kind in dict.fromkeys(tables.kind for tables in _registered):
        rest = streams = Stream.objects.filter(kind=kind).order_by("id")
        while page := list(rest[:500]):
            yield from page
            rest = streams.filter(id__gt=page[-1].id)
