"""Plain SQL for the few statements that every command runs.

Building a query through the ORM costs more than running it, and at the buzzer that halves
throughput. Everything off that path uses the ORM.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import connection


def fetch(statement: str, *params: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, [_stored(param) for param in params])
        return cursor.fetchall()


def execute(statement: str, *params: Any) -> int:
    """Returns the number of rows changed."""
    with connection.cursor() as cursor:
        cursor.execute(statement, [_stored(param) for param in params])
        return cursor.rowcount


def insert(into: str, rows: Sequence[Sequence[Any]]) -> None:
    values = ", ".join([placeholders(rows[0])] * len(rows))
    execute(f"INSERT INTO {into} VALUES {values}", *(value for row in rows for value in row))


def placeholders(values: Sequence[Any]) -> str:
    return f"({', '.join(['%s'] * len(values))})"


def for_update() -> str:
    """SQLite needs no row lock: its one writer already holds them all."""
    return "" if connection.vendor == "sqlite" else "FOR UPDATE"


def as_uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else UUID(value)


def as_time(value: datetime) -> datetime:
    return value.replace(tzinfo=UTC)


def _stored(value: Any) -> Any:
    if isinstance(value, UUID):
        return value.hex
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value
