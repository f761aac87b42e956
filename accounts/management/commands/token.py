from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import players, roles, tokens
from accounts.models import EVERYWHERE, Player, Role
from eventlog.errors import Invalid
from eventlog.transactions import transaction


class Command(BaseCommand):
    help = "Print a bearer token, creating the account if needed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's username")
        parser.add_argument("--role", choices=["organizer", "curator", "admin"])
        parser.add_argument(
            "--existing",
            action="store_true",
            help="allow an account that someone registered themselves",
        )

    def handle(
        self, *args: Any, name: str, role: str | None, existing: bool, **options: Any
    ) -> None:
        try:
            with transaction():
                player = players.account_named(name)
                if not player.is_active:
                    raise CommandError(f"The account “{player.username}” has been closed.")
                if not (existing or _is_vouched_for(player)):
                    raise CommandError(
                        f"Someone registered “{player.username}” themselves, and it holds no role. "
                        "Choose another name, or add --existing if you know whose account it is."
                    )
                if role:
                    roles.grant(player.id, Role(role))
                token = tokens.issue(player.id)
        except Invalid as error:
            raise CommandError(error.detail) from None
        self.stdout.write(token)


def _is_vouched_for(player: Player) -> bool:
    """Nobody registers without a password. A league's role shows nothing: entrants have one."""
    made_here = player.from_terminal or not player.has_usable_password()
    return made_here or player.grants.filter(scope=EVERYWHERE).exists()
