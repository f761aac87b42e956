import sys
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from config import installation
from config.celery import app
from config.warming import warm_up
from eventlog import chores
from games import judging_ahead


class Command(BaseCommand):
    help = "Run the Celery worker: timers, projections and webhooks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--threads", type=int, default=4)

    def handle(self, *args: Any, threads: int, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Set REDIS_URL. Without Redis, `wordnight serve` does this work.")
        installation.migrate()
        connection.close()
        warm_up()
        ahead = partial(judging_ahead.work, is_worker=True)
        chores.register(chores.Chore(judging_ahead.CHORE, ahead, every=10))
        chores.start(only=judging_ahead.CHORE)
        # Threads share one matcher and one cache of games, and work on Windows too.
        worker = app.Worker(
            pool_cls="threads",
            concurrency=threads,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
            ready_callback=self._announce,
        )
        worker.start()
        sys.exit(worker.exitcode)

    def _announce(self, consumer: object) -> None:
        self.stdout.write("The Wordnight worker is ready.")
        self.stdout.flush()
