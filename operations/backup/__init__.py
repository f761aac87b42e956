"""Everything stored, in one file that either database can load. Its format: docs/operating.md."""

from operations.backup.archive import BackupError
from operations.backup.restoring import restore
from operations.backup.saving import save
from operations.backup.upgrades import save_before_migrating

__all__ = ["BackupError", "restore", "save", "save_before_migrating"]
