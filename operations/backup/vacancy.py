"""Whether an installation is empty: it holds no more than a first `serve` puts there."""

from typing import Any

from django.db import connection
from django.db.models import Q

from eventlog import sql
from operations.backup.archive import BackupError
from operations.backup.schema import Models

_ANY = Q()
_UNTOUCHED_STARTER = (Q(starter=True) | Q(practice=True)) & Q(revision=1)
# The rows that nobody would miss. Any other row, in any table, is somebody's work.
_DISPENSABLE = {
    "accounts_grant": Q(role="admin"),
    "accounts_player": Q(username="admin"),
    "auth_permission": _ANY,
    "decks_card": _ANY,  # a change to a card or a version shows in its deck's revision
    "decks_deck": _UNTOUCHED_STARTER,
    "decks_deckversion": _ANY,
    "decks_snapshot": _ANY,
    "django_content_type": _ANY,
    "django_session": _ANY,
    "eventlog_checkpoint": Q(position=0),
    "eventlog_pulse": _ANY,
    "eventlog_restore": _ANY,
}


def is_empty(models: Models) -> bool:
    return not any(_is_used(table, model) for table, model in models.items())


def require(models: Models) -> None:
    if used := [table for table, model in models.items() if _is_used(table, model)]:
        raise BackupError(
            f"This installation is not empty (see {', '.join(used[:3])}), so nothing was restored. "
            "Point WORDNIGHT_DATA_DIR or DATABASE_URL at a new one."
        )


def clear(models: Models) -> None:
    """Call in the transaction that loads. It looks again, in case a server is running."""
    quoted = connection.ops.quote_name
    if connection.vendor == "postgresql":
        sql.execute(f"LOCK TABLE {', '.join(map(quoted, models))} IN EXCLUSIVE MODE")
    require(models)
    for table in models.keys() & _DISPENSABLE:
        sql.execute(f"DELETE FROM {quoted(table)}")


def _is_used(table: str, model: Any) -> bool:
    rows = model._base_manager.all()
    if table not in _DISPENSABLE:
        return rows.exists()
    return rows.count() != rows.filter(_DISPENSABLE[table]).count()
