"""Plain SQL that reads the same on both databases, where the ORM is too slow or too weak."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import connection, connections

Statement = tuple[str, Sequence[Any]]
Outcome = tuple[list[tuple[Any, ...]], int]  # the rows, and how many were changed

_IDS_PER_QUERY = 500
_parsed = lru_cache(maxsize=16_384)(UUID)  # a hall's few thousand ids come back in every row


def fetch(statement: str, *params: Any) -> list[tuple[Any, ...]]:
    with (database := connections["default"]).cursor() as cursor:
        cursor.execute(statement, [stored(param, database) for param in params])
        return cursor.fetchall()


def execute(statement: str, *params: Any) -> int:
    """Returns the number of rows changed."""
    with (database := connections["default"]).cursor() as cursor:
        cursor.execute(statement, [stored(param, database) for param in params])
        return cursor.rowcount


def insert(into: str, rows: Sequence[Sequence[Any]]) -> None:
    statement, params = insertion(into, rows)
    execute(statement, *params)


def insertion(into: str, rows: Sequence[Sequence[Any]]) -> Statement:
    values = ", ".join([placeholders(rows[0])] * len(rows))
    return f"INSERT INTO {into} VALUES {values}", [value for row in rows for value in row]


def versions(streams: Sequence[UUID]) -> dict[UUID, int]:
    found: dict[UUID, int] = {}
    for start in range(0, len(streams), _IDS_PER_QUERY):
        some = streams[start : start + _IDS_PER_QUERY]
        query = f"SELECT id, version FROM eventlog_stream WHERE id IN {placeholders(some)}"
        found |= {as_uuid(stream): version for stream, version in fetch(query, *some)}
    return found


def placeholders(values: Sequence[Any]) -> str:
    return f"({', '.join(['%s'] * len(values))})"


def for_update() -> str:
    """SQLite needs no row lock: its one writer already holds them all."""
    return "" if connection.vendor == "sqlite" else "FOR UPDATE"


def as_uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else _parsed(value)


def as_time(value: datetime) -> datetime:
    return value.replace(tzinfo=UTC)


def stored(value: Any, database: Any) -> Any:
    if isinstance(value, UUID):
        return value.hex
    if isinstance(value, datetime):
        return database.ops.adapt_datetimefield_value(value)
    return value
