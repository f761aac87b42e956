"""Loading a backup: check it all, load it under the schema it was taken at, then migrate."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections
from django.db.transaction import atomic

from eventlog import append_only, restores, sql
from eventlog.models import Pulse
from operations.backup import archive, schema, vacancy
from operations.backup.archive import BackupError, Header, Row, Table

_ROWS_IN_MEMORY = 200
_AS_THEY_ARE = ("CharField", "TextField", "IntegerField", "AutoField")


def restore(path: Path, *, live: bool = False) -> Header:
    header = archive.read_header(path)
    models = _check(path, header)
    vacancy.require(schema.models_at(schema.applied(), "The database"))

    schema.bring_empty_database_to(header.migrations)
    append_only.install()
    try:
        # Foreign keys are checked at the commit, so tables need no order and cycles do no harm.
        with atomic():
            vacancy.clear(models)
            for table, rows in _tables_in(path):
                _insert(models[table.name], table, rows)
            for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
                sql.execute(statement)
    except (DataError, IntegrityError, ValidationError) as error:
        raise BackupError(f"The database refused {path}, and kept none of it: {error}") from None
    call_command("migrate", verbosity=0)
    restores.record(live=live)
    # The time since is then an outage, and running clocks get it back.
    Pulse.objects.update_or_create(id=1, defaults={"at": header.taken})
    if connection.vendor == "postgresql":
        sql.execute("ANALYZE")
    return header


def _check(path: Path, header: Header) -> schema.Models:
    """Damage is looked for first, or it could be mistaken for another release's work."""
    tables = [item for item in archive.read_contents(path) if isinstance(item, Table)]
    models = schema.models_at(header.migrations, str(path))
    expected = schema.saved_tables(models)
    if odd := [t.name for t in tables + expected if t not in tables or t not in expected]:
        raise BackupError(f"In {path}, the table {odd[0]} is not as its migrations leave it.")
    return models


def _tables_in(path: Path) -> Iterator[tuple[Table, Iterator[Any]]]:
    table = None
    for is_table, items in groupby(archive.read_contents(path), lambda i: isinstance(i, Table)):
        if is_table:
            *_, table = items  # the ones before it are empty
        elif isinstance(table, Table):
            yield table, items


def _insert(model: Any, table: Table, rows: Iterator[Row]) -> None:
    """In plain SQL, since saving a model would set its `auto_now` fields."""
    fields, quoted = schema.fields_of(model), connection.ops.quote_name
    readers = [_reader(fields[column]) for column in table.columns]
    statement = (
        f"INSERT INTO {quoted(table.name)} ({', '.join(map(quoted, table.columns))}) "
        f"VALUES {sql.placeholders(table.columns)}"
    )
    stored = ([read(value) for read, value in zip(readers, row, strict=True)] for row in rows)
    with connection.cursor() as cursor:
        while some := list(islice(stored, _ROWS_IN_MEMORY)):
            cursor.executemany(statement, some)


def _reader(field: Any) -> Callable[[Any], Any]:
    if field.get_internal_type().endswith(_AS_THEY_ARE):
        return lambda value: value
    database = connections["default"]
    return lambda value: field.get_db_prep_save(field.to_python(value), database)
