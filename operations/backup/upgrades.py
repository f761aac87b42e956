"""The backup that SQLite gets before it is migrated. A laptop's owner will have taken none."""

import logging
from datetime import timedelta
from pathlib import Path

from django.db import connection

from eventlog import clock
from operations.backup import schema
from operations.backup.archive import BackupError
from operations.backup.saving import save

log = logging.getLogger(__name__)

KEPT = 3
KEPT_FOR = timedelta(days=90)  # since they hold people who have been erased since


def save_before_migrating() -> None:
    if connection.vendor != "sqlite" or not (migrations := schema.applied()):
        return
    folder = _folder()
    # Named for the schema, so that an upgrade that fails again and again pushes no other out.
    file = folder / f"before-migration-{len(migrations) + 1}.jsonl.gz"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        save(file)
    except (BackupError, OSError) as error:
        raise BackupError(f"Nothing was migrated, since the backup failed. {error}") from None
    log.warning("Saved a backup as %s before migrating.", file)
    forget_old()


def forget_old() -> None:
    if connection.vendor != "sqlite":
        return
    taken = {file: file.stat().st_mtime for file in _folder().glob("before-migration-*.jsonl.gz")}
    for index, file in enumerate(sorted(taken, key=taken.__getitem__, reverse=True)):
        if index >= KEPT or taken[file] < (clock.now() - KEPT_FOR).timestamp():
            file.unlink(missing_ok=True)


def _folder() -> Path:
    return Path(connection.settings_dict["NAME"]).with_name("backups")
