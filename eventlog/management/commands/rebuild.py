from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich.progress import MofNCompleteColumn, Progress

from eventlog import consumers, feed, rebuilding, side_tables
from eventlog.models import SkippedEntry


class Command(BaseCommand):
    help = "Rebuild every table that is derived from the log. Play goes on meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        beyond_repair = side_tables.mend()
        SkippedEntry.objects.all().delete()  # what is still unreadable is found again
        showing = self.bar if self.stdout.isatty() else self.lines
        for projection in consumers.projections():
            with showing(projection.name, feed.head()) as progress:
                rebuilding.rebuild(projection, progress)
            self.stdout.write(f"{projection.name}: rebuilt")
        consumers.catch_up()
        if damage := sorted({*beyond_repair, *consumers.damage()}):
            raise CommandError(
                "\n".join(["All else was rebuilt, but this needs a backup:", *damage])
            )

    @contextmanager
    def bar(self, name: str, total: int) -> Iterator[rebuilding.Progress]:
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with Progress(*columns, transient=True) as bars:
            task = bars.add_task(name, total=total)
            yield lambda position: bars.update(task, completed=position)

    @contextmanager
    def lines(self, name: str, total: int) -> Iterator[rebuilding.Progress]:
        """For a log or a pipe, where a bar cannot be redrawn: a line for each tenth."""
        shown = 0

        def progress(position: int) -> None:
            nonlocal shown
            if (tenths := 10 * position // max(total, position)) > shown:
                shown = tenths
                self.stdout.write(f"{name}: {position:,} of {max(total, position):,}")
                self.stdout.flush()

        yield progress
