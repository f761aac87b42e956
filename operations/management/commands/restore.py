from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from operations import backup


class Command(BaseCommand):
    help = "Load a backup into an empty installation, on either database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            header = backup.restore(file)
        except backup.BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Restored the backup of {header.taken:%Y-%m-%d %H:%M} UTC.")
