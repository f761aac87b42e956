from typing import Any

from django.core.management.base import BaseCommand, CommandError

from eventlog import verification


class Command(BaseCommand):
    help = "Check the log and the projections. Exits with 1 on a difference."

    def handle(self, *args: Any, **options: Any) -> None:
        if faults := verification.faults():
            raise CommandError("\n".join(faults))
        self.stdout.write("The log is whole, and the projections agree with it.")
