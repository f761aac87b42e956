from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from operations import backup


class Command(BaseCommand):
    help = "Write everything stored to a file. Play goes on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="such as league.jsonl.gz")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backup.save(file, cautious=True)
        except backup.BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Wrote {file} ({file.stat().st_size:,} bytes).")
