from contextlib import ExitStack
from typing import Any

import httpx
from django.core.management.base import BaseCommand, CommandParser
from rich.console import Console

from config.demo.client import Client
from config.demo.game import play_game
from config.demo.throwaway import throwaway_server
from games.rules.kinds import KINDS


class Command(BaseCommand):
    help = "Scripted players play a whole game over HTTP."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--kind", choices=list(KINDS), default="double_ditto")
        parser.add_argument("--url", help="a running server, which keeps the game and its players")

    def handle(self, *args: Any, kind: str, url: str | None, **options: Any) -> None:
        console = Console(markup=False, emoji=False, highlight=False)  # names are only text
        with ExitStack() as stack:
            server = None if url else stack.enter_context(throwaway_server())
            address = server.url if server else str(url)
            # A proxy from the environment could not reach the throwaway server.
            http = stack.enter_context(
                httpx.Client(base_url=address, timeout=30, trust_env=not server)
            )
            play_game(Client(http), kind, console)
