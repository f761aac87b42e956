"""The few statements that every command runs, sent straight to the database driver.

Building a query through the ORM costs more than running it, and Django's cursor then binds its
values in Python for PostgreSQL to plan afresh. These are planned once for each connection.
They join Django's transaction and raise its errors, but do not show in its query log.
"""

from collections.abc import Sequence
from typing import Any

from django.db import connections

from eventlog import sql


def fetch(statement: str, *params: Any) -> list[tuple[Any, ...]]:
    return _run(connections["default"], statement, params)[0]


def execute(statement: str, *params: Any) -> int:
    """Returns the number of rows changed."""
    return _run(connections["default"], statement, params)[1]


def execute_both(first: sql.Statement, second: sql.Statement) -> None:
    """In one round trip, so the second may not depend on what the first does."""
    database = connections["default"]
    if database.vendor == "postgresql":
        _run(database, f"WITH first AS ({first[0]}) {second[0]}", [*first[1], *second[1]])
    else:
        _run(database, *first)
        _run(database, *second)


def insert(into: str, rows: Sequence[Sequence[Any]]) -> None:
    _run(connections["default"], *sql.insertion(into, rows))


def _run(database: Any, statement: str, params: Sequence[Any]) -> sql.Outcome:
    if not database.in_atomic_block:
        database.ensure_connection()
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        return database.run_prepared(statement, params)
