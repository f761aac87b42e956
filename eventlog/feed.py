"""The feed: every stream's milestones in one order, with no gaps."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from eventlog import sql, store
from eventlog.aggregates import AGGREGATES
from eventlog.errors import Unreadable
from eventlog.events import Value
from eventlog.models import FeedHead


class FeedEntry(Value, frozen=True):
    position: int
    scope: str
    kind: str  # of the stream
    stream: UUID
    version: int
    at: datetime
    actor: UUID | None
    event: Any


def head() -> int:
    return FeedHead.objects.values_list("position", flat=True).first() or 0


def read(
    after: int, limit: int, scope: str | None = None, types: Sequence[str] = ()
) -> list[FeedEntry]:
    """Leaves out what cannot be read. The consumers report that."""
    entries: list[FeedEntry] = []
    while wanted := limit - len(entries):
        page = attempt(after, wanted, scope, types)
        entries += [entry for entry in page.values() if isinstance(entry, FeedEntry)]
        if len(page) < wanted:
            break
        after = max(page)
    return entries


def attempt(
    after: int, limit: int, scope: str | None = None, types: Sequence[str] = ()
) -> dict[int, FeedEntry | Unreadable]:
    """By position."""
    of_type = f"AND e.type IN {sql.placeholders(types)}" if types else ""
    in_scope, params = ("", []) if scope is None else ("AND m.scope = %s", [scope])
    rows = sql.fetch(
        "SELECT m.position, m.scope, s.kind, s.id, e.version, e.at, e.actor, e.type, e.schema, "
        "e.data FROM eventlog_milestone m "
        "JOIN eventlog_stream s ON s.id = m.stream_id "
        "JOIN eventlog_event e ON e.stream_id = m.stream_id AND e.version = m.version "
        f"WHERE m.position > %s {in_scope} {of_type} ORDER BY m.position LIMIT %s",
        *(after, *params, *types, limit),
    )
    return {row[0]: _entry(*row) for row in rows}


def _entry(
    position: int, scope: str, kind: str, stream: UUID | str, *row: Any
) -> FeedEntry | Unreadable:
    try:
        r = store.recorded(AGGREGATES[kind], sql.as_uuid(stream), row)
    except Unreadable as damage:
        return damage
    return FeedEntry(position, scope, kind, r.stream, r.version, r.at, r.actor, r.event)
