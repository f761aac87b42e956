"""Taking a backup while play goes on."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.db import connection

from eventlog import clock, transactions
from operations.backup import archive, schema, vacancy
from operations.backup.archive import BackupError, Header, Table

_ROWS_IN_MEMORY = 200  # a deck's snapshot is one row


def save(path: Path, *, cautious: bool = False) -> Header:
    """If `cautious`, an empty installation replaces no file: that may be all that is left."""
    with transactions.snapshot():
        migrations = schema.applied()
        if not migrations:
            where = connection.settings_dict["NAME"]
            raise BackupError(
                f"There is no installation in {where}. Check WORDNIGHT_DATA_DIR and DATABASE_URL."
            )
        models = schema.models_at(migrations, "The database")
        if cautious and path.is_file() and path.stat().st_size and vacancy.is_empty(models):
            raise BackupError(f"This installation is empty, so {path} is left as it is.")
        header = Header(archive.FORMAT, version("wordnight"), clock.now(), migrations)
        archive.write(path, header, _contents(models))
    return header


def _contents(models: schema.Models) -> Iterator[Table | Sequence[Any]]:
    for table in schema.saved_tables(models):
        yield table
        model = models[table.name]
        fields = schema.fields_of(model)
        rows = model._base_manager.values_list(*(fields[name].attname for name in table.columns))
        yield from rows.order_by("pk").iterator(_ROWS_IN_MEMORY)
