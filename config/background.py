"""What runs beside the requests in every web process, whichever ASGI server it has."""

import asyncio
import socket

from eventlog import chores, intake, outages

_watching: asyncio.Task[None] | None = None


def start(listener: socket.socket | None = None) -> None:
    """On the server's event loop. Only the first call does anything."""
    global _watching
    if _watching is None:
        outages.watch()
        chores.start()
        _watching = asyncio.create_task(intake.watch_sockets(listener))


def stop() -> None:
    if _watching:
        _watching.cancel()
    chores.stop()
    intake.sign_off()
