"""Getting a data folder or database ready, even if several processes start at once."""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from accounts import players, roles
from accounts.models import Grant, Player, Role
from decks.starter import load_starter_decks
from eventlog import private_files, rebuilding
from eventlog.transactions import transaction
from operations import backup

log = logging.getLogger(__name__)

ADMIN_USERNAME = "admin"
_ADVISORY_LOCK = int.from_bytes(b"wordnite") >> 1


def migrate() -> None:
    with _one_at_a_time():
        if _is_outdated():
            prepare_to_migrate()
            call_command("migrate", verbosity=0)
        for projection in rebuilding.outdated():
            log.warning("Rebuilding the %s for this release. This happens once.", projection.name)
            rebuilding.rebuild(projection)


def _is_outdated() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_data() -> None:
    """Or a mistyped folder would be made, and then found to be whole."""
    if not MigrationRecorder(connection).has_table():
        raise ImproperlyConfigured(f"Nothing is stored in {connection.settings_dict['NAME']}.")


def prepare_to_migrate() -> None:
    if _is_outdated() and MigrationRecorder(connection).has_table():
        claim_sqlite()  # a running server would meet tables that it does not know
    try:
        backup.save_before_migrating()
    except backup.BackupError as error:
        raise ImproperlyConfigured(error) from None


@cache  # which keeps the file open, and so locked, for as long as the process lives
def claim_sqlite() -> IO[bytes] | None:
    """Two servers would not hear of each other's sheets, and would close rounds without them."""
    if connection.vendor != "sqlite":
        return None
    database = Path(connection.settings_dict["NAME"])
    file = _lock_file(f"{database.name}.lock")
    if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
        file.close()
        raise ImproperlyConfigured(
            f"Another `wordnight serve` is using {database}. "
            "Stop it first, or give this one a WORDNIGHT_DATA_DIR of its own."
        )
    return file


def prepare_to_serve() -> str | None:
    """Returns the admin's password if this was the first run."""
    migrate()
    with _one_at_a_time():
        str(settings.SECRET_KEY)
        load_starter_decks()
        return _create_first_admin()


def _create_first_admin() -> str | None:
    can_sign_in = Grant.objects.filter(role=Role.ADMIN).exclude(player__password__startswith="!")
    if can_sign_in.exists():
        return None
    named_admin = Player.objects.filter(username=ADMIN_USERNAME).first()
    if named_admin and not named_admin.is_superuser:
        # Never hand the installation to whoever took the name.
        log.warning(
            "No admin can sign in, and someone else has the username admin. Make one with "
            "`wordnight token NAME --role admin` and `wordnight changepassword NAME`."
        )
        return None
    password = secrets.token_urlsafe(12)
    with transaction():
        admin = players.account_named(ADMIN_USERNAME)
        admin.set_password(password)
        admin.save()
        roles.grant(admin.id, Role.ADMIN)
    return password


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with _advisory_lock():
            yield
        return
    with _lock_file("setup.lock") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def _lock_file(name: str) -> IO[bytes]:
    """Beside the database, which DATABASE_URL may put outside the data folder."""
    database = Path(connection.settings_dict["NAME"]).resolve()
    return private_files.create(database.with_name(name)).open("wb")


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """Held by a transaction on a connection of its own, since a pooler lends none for longer.

    Those who wait hold no connection, or they could leave the holder none to work with.
    """
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        while True:
            cursor.execute("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
            try:
                if cursor.fetchone() == (True,):
                    yield
                    return
            finally:
                cursor.execute("ROLLBACK")
            time.sleep(0.1)
