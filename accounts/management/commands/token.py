from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import players, roles, tokens
from accounts.models import Role
from eventlog.errors import Invalid
from eventlog.transactions import transaction


class Command(BaseCommand):
    help = "Print a bearer token, creating the account if needed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's username")
        parser.add_argument("--role", choices=["organizer", "curator", "admin"])

    def handle(self, *args: Any, name: str, role: str | None, **options: Any) -> None:
        try:
            with transaction():
                player = players.account_named(name)
                if role:
                    roles.grant(player.id, Role(role))
                token = tokens.issue(player.id)
        except Invalid as error:
            raise CommandError(error.detail) from None
        self.stdout.write(token)
