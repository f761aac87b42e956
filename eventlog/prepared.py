"""The few statements that every command runs, sent straight to the database driver.

Building a query through the ORM costs more than running it, and Django's cursor then binds its
values in Python for PostgreSQL to plan afresh. These are planned once for each connection.
They join Django's transaction and raise its errors, but do not show in its query log.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import psycopg
from django.db import connections

from eventlog import sql


def fetch(statement: str, *params: Any) -> list[tuple[Any, ...]]:
    return _run(statement, params).fetchall()


def execute(statement: str, *params: Any) -> int:
    """Returns the number of rows changed."""
    return _run(statement, params).rowcount


def insert(into: str, rows: Sequence[Sequence[Any]]) -> None:
    sql.insert(into, rows, execute)


def _run(statement: str, params: Sequence[Any]) -> Any:
    database: Any = connections["default"]
    if not database.in_atomic_block:
        database.ensure_connection()
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        if database.vendor == "sqlite":
            values = [sql.stored(param, database) for param in params]
            return database.connection.execute(_with_question_marks(statement), values)
        return _cursor_of(database).execute(statement, params)


def _cursor_of(database: Any) -> psycopg.Cursor[Any]:
    """Kept, because a new cursor has to look up how to convert each type again."""
    cursor = getattr(database, "prepared_cursor", None)
    if cursor is None or cursor.connection is not database.connection:
        cursor = database.prepared_cursor = psycopg.Cursor(database.connection)
    return cursor


@lru_cache(maxsize=200)
def _with_question_marks(statement: str) -> str:
    return statement.replace("%s", "?")
