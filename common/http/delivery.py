"""Keeping a response open, and writing to it what the hub has for its listener."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable
from functools import partial

from django.conf import settings

from common.http import streams
from common.http.bodies import Message, Receive
from eventlog.hub import Frame, Listener, hub

Send = Callable[[Message], Awaitable[None]]


async def keep_open(listener: Listener, opening: bytes, receive: Receive, send: Send) -> None:
    connection = _Connection(listener, send)
    disconnect = asyncio.ensure_future(receive())
    disconnect.add_done_callback(lambda _: listener.close())
    try:
        await connection.write(opening)
        heartbeat = listener.heartbeat or settings.HEARTBEAT_SECONDS
        await hub.deliver(listener, connection.send_frames, heartbeat)
        connection.accompany(None)
        await connection.write(b"", last=True)
    finally:
        connection.accompany(None)
        disconnect.cancel()


class _Connection:
    def __init__(self, listener: Listener, send: Send) -> None:
        self._listener, self._send = listener, send
        self._companion: asyncio.Task[None] | None = None
        self._accompanied_by: Listener | None = None
        # A 4 KB window takes 26 KB for each phone, where zlib's default takes 260.
        self._gzip = zlib.compressobj(3, wbits=16 + 12, memLevel=3) if listener.compressed else None
        self._in_order = asyncio.Lock()

    async def send_frames(self, frames: list[Frame]) -> None:
        self.accompany(self._listener.companion)
        await self.write(streams.with_signals(self._listener, frames))

    def accompany(self, listener: Listener | None) -> None:
        if listener is self._accompanied_by:
            return
        if self._accompanied_by:
            self._accompanied_by.close()
        self._accompanied_by = listener
        if listener:
            sending = partial(self._send_companions, listener)
            self._companion = asyncio.create_task(hub.deliver(listener, sending, heartbeat=3600))

    async def write(self, body: bytes, *, last: bool = False) -> None:
        async with self._in_order:
            if self._gzip:
                flush = zlib.Z_FINISH if last else zlib.Z_SYNC_FLUSH
                body = self._gzip.compress(body) + self._gzip.flush(flush)
            await self._send({"type": "http.response.body", "body": body, "more_body": not last})

    async def _send_companions(self, listener: Listener, frames: list[Frame]) -> None:
        if frames and not listener.closed:
            await self.write(streams.with_signals(listener, frames))
