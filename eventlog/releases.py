"""A release must not touch what a later one stored: it would misread it, or write around it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

_checked: set[str] = set()  # databases, once for each process


def too_new(migrations: Iterable[tuple[str, str]], holder: str) -> str | None:
    """Why data with these migrations cannot be opened, if it cannot."""
    if unknown := min(set(migrations) - _known(), default=None):
        return (
            f"{holder} is from a later release: this one has no migration {'.'.join(unknown)}. "
            "Install that release, or restore a backup from before it."
        )
    return None


def refuse_later_data(connection: Any, **_signal: Any) -> None:
    """On connecting, so that no command or server can leave it out."""
    if (name := str(connection.settings_dict["NAME"])) in _checked:
        return
    if reason := too_new(MigrationRecorder(connection).applied_migrations(), "The database"):
        connection.close()
        raise ImproperlyConfigured(reason)
    _checked.add(name)


@cache
def _known() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).disk_migrations)
