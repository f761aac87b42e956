from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from operations import backup


class Command(BaseCommand):
    help = "Load a backup into an empty installation, on either database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--live", action="store_true", help="as `go-live`: send webhooks")

    def handle(self, *args: Any, file: Path, live: bool, **options: Any) -> None:
        try:
            header = backup.restore(file, live=live)
        except backup.BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Restored the backup of {header.taken:%Y-%m-%d %H:%M} UTC.")
        if not live:
            self.stdout.write("If this copy replaces the original, run `wordnight go-live`.")
            self.stdout.write("Until then it sends no webhook.")
