from typing import Any

from django.core.management.base import BaseCommand
from rich.progress import MofNCompleteColumn, Progress

from eventlog import consumers, feed, rebuilding


class Command(BaseCommand):
    help = "Rebuild the projections from the log. Play goes on meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bars:
            for projection in consumers.projections():
                bar = bars.add_task(projection.name, total=feed.head())
                rebuilding.rebuild(projection, lambda n, bar=bar: bars.update(bar, completed=n))  # type: ignore[misc]
        consumers.catch_up()
