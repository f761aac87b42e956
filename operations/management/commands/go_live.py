from typing import Any

from django.core.management.base import BaseCommand

from eventlog import restores


class Command(BaseCommand):
    help = "Say that this restored copy is the live one, so that it sends webhooks."

    def handle(self, *args: Any, **options: Any) -> None:
        restores.go_live()
        self.stdout.write("This installation is live. What was waiting will be sent.")
