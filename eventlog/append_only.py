"""Triggers with which the database itself refuses to change history."""

from typing import Any

from django.db import connection

_REFUSAL = "the event log is append-only"
# What makes a new row collide with an old one, per table.
_TABLES = {
    "eventlog_event": "id = NEW.id OR (stream_id = NEW.stream_id AND version = NEW.version)",
    "eventlog_milestone": "position = NEW.position",
}


def _sqlite_triggers(table: str) -> dict[str, str]:
    refuse = f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
    # INSERT OR REPLACE deletes the old row without firing the DELETE trigger.
    collides = f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {_TABLES[table]})"
    return {
        f"{table}_no_update": f"BEFORE UPDATE ON {table} {refuse}",
        f"{table}_no_delete": f"BEFORE DELETE ON {table} {refuse}",
        f"{table}_no_replace": f"BEFORE INSERT ON {table} {collides} {refuse}",
    }


def _postgres_triggers(table: str) -> dict[str, str]:
    when = f"BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}"
    return {f"{table}_no_change": f"{when} EXECUTE FUNCTION eventlog_refuse()"}


def triggers() -> dict[str, str]:
    """Each trigger's name and definition on this database."""
    define = _sqlite_triggers if connection.vendor == "sqlite" else _postgres_triggers
    return {name: sql for table in _TABLES for name, sql in define(table).items()}


def missing() -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT name FROM sqlite_master WHERE type = 'trigger'"
            if connection.vendor == "sqlite"
            else "SELECT tgname FROM pg_trigger WHERE tgenabled <> 'D'"
        )
        present = {name for (name,) in cursor.fetchall()}
    return [name for name in triggers() if name not in present]


def install(**_signal: Any) -> None:
    if not set(_TABLES) <= set(connection.introspection.table_names()):
        return
    create = "CREATE TRIGGER" if connection.vendor == "sqlite" else "CREATE OR REPLACE TRIGGER"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "CREATE OR REPLACE FUNCTION eventlog_refuse() RETURNS trigger LANGUAGE plpgsql AS "
                "$$ BEGIN RAISE integrity_constraint_violation "
                f"USING MESSAGE = '{_REFUSAL}'; END $$"
            )
        for name in missing():
            cursor.execute(f"{create} {name} {triggers()[name]}")
