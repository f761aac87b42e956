from contextlib import ExitStack
from typing import Any

import httpx
from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console

from config.demo.client import Client
from config.demo.game import play_game
from config.demo.pub import play_pub_night
from config.demo.room import play_room
from config.demo.throwaway import throwaway_server
from config.demo.tournament import play_tournament
from games.rules.kinds import KINDS


class Command(BaseCommand):
    help = "Scripted players play a whole game, a room or a tournament over HTTP."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--kind", choices=list(KINDS), default="double_ditto")
        parser.add_argument("--url", help="a running server, which keeps the game and its players")
        what = parser.add_mutually_exclusive_group()
        what.add_argument("--room", action="store_true", help="a host and 60 players on one card")
        what.add_argument(
            "--tournament", action="store_true", help="24 entrants, three rounds and a final"
        )
        what.add_argument("--pub", action="store_true", help="both games on one scoreboard")
        parser.add_argument("--token", help="an organizer's, for a tournament at --url")

    def handle(
        self,
        *args: Any,
        kind: str,
        url: str | None,
        tournament: bool,
        token: str | None,
        room: bool,
        pub: bool,
        **options: Any,
    ) -> None:
        if (tournament or pub) and url and not token:
            raise CommandError(
                "A tournament at --url needs --token. "
                "Get one on that server with: wordnight token NAME --role organizer"
            )
        console = Console(markup=False, emoji=False, highlight=False)  # names are only text
        with ExitStack() as stack:
            server = None if url else stack.enter_context(throwaway_server())
            address = server.url if server else str(url)
            # A proxy from the environment could not reach the throwaway server.
            http = stack.enter_context(
                httpx.Client(base_url=address, timeout=30, trust_env=not server)
            )
            if tournament or pub:
                organizer = Client(http, server.organizer_token() if server else str(token))
                if pub:
                    play_pub_night(organizer, console)
                else:
                    play_tournament(organizer, kind, console)
            else:
                (play_room if room else play_game)(Client(http), kind, console)
