import io
import signal
from contextlib import suppress
from functools import partial
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from common.http.reachability import is_local
from config import installation, network, processes, server
from eventlog import restores


class Command(BaseCommand):
    help = "Migrate, load the starter decks, and serve."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--lan", action="store_true", help="let phones on this network join")
        where.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument(
            "--workers",
            type=int,
            default=settings.WEB_PROCESSES,
            help="web processes. More than 1 need PostgreSQL and Redis",
        )
        parser.add_argument(
            "--hide-password", action="store_true", help="keep the first admin's out of a log"
        )

    def handle(
        self, *args: Any, port: int, lan: bool, host: str, workers: int, **options: Any
    ) -> None:
        if not 1 <= workers <= 64:
            raise CommandError("--workers is from 1 to 64.")
        if workers > 1 and not (connection.vendor == "postgresql" and settings.REDIS_URL):
            raise CommandError(
                "Several web processes need DATABASE_URL (PostgreSQL) and REDIS_URL."
            )
        installation.claim_sqlite()
        try:
            socket = network.listen("0.0.0.0" if lan else host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on port {port}: {error}") from None
        port = socket.getsockname()[1]
        if password := installation.prepare_to_serve():
            admin = installation.ADMIN_USERNAME
            self._say(
                f"Choose the admin's password with `wordnight changepassword {admin}`."
                if options["hide_password"]
                else f"Admin sign-in, shown only once: {admin} / {password}"
            )
        if not restores.is_live():
            self._say("This is a restored copy: it sends nothing out until `wordnight go-live`.")
        connection.close()
        network.allow_many_connections()
        self._find_public_url(host, port, lan)
        # uvicorn passes the signal on once it has shut down, and that is a clean exit too.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        announce = partial(self._announce, host, port, lan)
        with suppress(KeyboardInterrupt):
            if workers == 1:
                server.serve(socket, announce)
            else:
                processes.supervise(workers, socket, announce)

    def _find_public_url(self, host: str, port: int, lan: bool) -> None:
        if lan and not settings.PUBLIC_URL and (addresses := network.lan_addresses()):
            settings.PUBLIC_URL = f"http://{addresses[0]}:{port}"
            if len(addresses) > 1:
                self._say(f"This machine's addresses: {', '.join(addresses)}.")
                self._say("To use another than the first, set WORDNIGHT_PUBLIC_URL.")
        if settings.SENDS_MAIL and not settings.PUBLIC_URL:
            # A mail's links cannot go by a request's Host header, as a reply's do.
            if settings.PROXIES or host in ("0.0.0.0", "::"):
                raise CommandError("With EMAIL_URL, set WORDNIGHT_PUBLIC_URL: mails link to it.")
            settings.PUBLIC_URL = _url(host, port)
            self._say(f"Mails will link to {settings.PUBLIC_URL}. WORDNIGHT_PUBLIC_URL changes it.")

    def _announce(self, host: str, port: int, lan: bool) -> None:
        self._say(f"Wordnight is serving at {_url(host, port)}")
        if lan and settings.PUBLIC_URL:
            self._say(f"Phones on this network join at {settings.PUBLIC_URL}")
            code = io.StringIO()
            segno.make(settings.PUBLIC_URL, micro=False).terminal(code, compact=True)
            with suppress(UnicodeEncodeError):  # not every console can draw it
                self._say(code.getvalue())
        elif lan:
            self._say("This machine is on no network, so phones cannot reach it.")
        elif not settings.PUBLIC_URL and is_local(host):
            self._say("Only this machine can reach it. For phones, start it again with --lan.")

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
