"""One web process: uvicorn, with the background chores beside it."""

import socket
import sys
from collections.abc import Callable

import uvicorn
from django.conf import settings

from config import affinity, background
from config.protocol import BoundedHttp
from config.warming import warm_up
from eventlog import chores
from eventlog.hub import hub
from games import matcher

_ACCEPTS_A_TURN = 32


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    matcher.move_out()
    warm_up()
    # uvloop accepts one connection a turn from each socket, and a hall's buzzer opens hundreds.
    copies = 0 if sys.platform == "win32" else _ACCEPTS_A_TURN - 1
    Server(on_ready).run([listener, *(listener.dup() for _ in range(copies))])


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        from config.asgi import application

        super().__init__(
            uvicorn.Config(
                application,
                http=BoundedHttp,
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,  # Django decides, by WORDNIGHT_PROXIES
                server_header=False,
                # Longer than a round, so that the buzzer finds connections already open.
                timeout_keep_alive=75,
                backlog=4096,
                timeout_graceful_shutdown=10,
            )
        )
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if settings.ONE_CORE:
            chores.register(chores.Chore("thread gatherer", affinity.gather_threads, every=1))
        background.start(sockets[0] if sockets else None)
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Streams end first, or uvicorn would wait for them; commands in hand are finished."""
        hub.close()
        await super().shutdown(sockets)
        background.stop()
