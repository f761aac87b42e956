"""The tables as a set of migrations leaves them, whichever release's code is running.

These are the migrations' own models, so no manager hides a row and no new app is missed.
"""

from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from eventlog import releases
from operations.backup.archive import BackupError, Table

Migrations = Collection[tuple[str, str]]
Models = dict[str, Any]  # by table name

_NEVER_SAVED = (
    "django_session",  # its key signs its holder in to the admin, and is not hashed
    "eventlog_pulse",  # it tells of this installation, not of what it holds
)


def applied() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def models_at(migrations: Migrations, holder: str) -> Models:
    if reason := releases.too_new(migrations, holder):
        raise BackupError(reason)
    apps = MigrationLoader(None).project_state(list(migrations)).apps
    tables = {
        model._meta.db_table: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
    return dict(sorted(tables.items()))


def saved_tables(models: Models) -> list[Table]:
    return [
        Table(name, sorted(fields_of(model)))
        for name, model in models.items()
        if name not in _NEVER_SAVED
    ]


def fields_of(model: Any) -> dict[str, Any]:
    """By column."""
    return {field.column: field for field in model._meta.local_concrete_fields}


def bring_empty_database_to(migrations: Migrations) -> None:
    present = applied()
    if not set(present) <= set(migrations):
        # Starting again always works, and a migration need not be reversible.
        with connection.schema_editor() as editor:
            for table in models_at(present, "The database"):
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
            MigrationRecorder(connection).flush()
    executor = MigrationExecutor(connection)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(step, back) for step, back in whole if (step.app_label, step.name) in migrations]
    executor.migrate(list(migrations), plan)
