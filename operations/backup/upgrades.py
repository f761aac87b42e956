"""The backup that SQLite gets before it is migrated. A laptop's owner will have taken none."""

import logging
from pathlib import Path

from django.db import connection

from operations.backup import schema
from operations.backup.archive import BackupError
from operations.backup.saving import save

log = logging.getLogger(__name__)

KEPT = 3


def save_before_migrating() -> None:
    if connection.vendor != "sqlite" or not (migrations := schema.applied()):
        return
    folder = Path(connection.settings_dict["NAME"]).with_name("backups")
    # Named for the schema, so that an upgrade that fails again and again pushes no other out.
    file = folder / f"before-migration-{len(migrations) + 1}.jsonl.gz"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        save(file)
    except (BackupError, OSError) as error:
        raise BackupError(f"Nothing was migrated, since the backup failed. {error}") from None
    log.warning("Saved a backup as %s before migrating.", file)
    earlier = set(folder.glob("before-migration-*.jsonl.gz")) - {file}
    for old in sorted(earlier, key=lambda path: path.stat().st_mtime, reverse=True)[KEPT - 1 :]:
        old.unlink()
