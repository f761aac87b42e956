from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from eventlog import broker
from operations import health


class Command(BaseCommand):
    help = "Exit with 0 if a worker takes a task and reaches the database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seconds", type=float, default=10, help="how long to wait")

    def handle(self, *args: Any, seconds: float, **options: Any) -> None:
        if not broker.configured():
            raise CommandError("REDIS_URL is not set, so there is no worker.")
        if not broker.attempt(lambda: health.worker_answers(seconds)):
            raise CommandError("No worker answered.")
        self.stdout.write("A worker answered.")
