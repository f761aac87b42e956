"""The ASGI layer in front of Django, which runs as WSGI on a bounded pool of threads.

Here a request waits for its body and a stream waits for its events, so neither holds a thread.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from datetime import datetime
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.http import HttpRequest

from common.http import limits, streams
from eventlog import clock, intake
from eventlog.hub import Frame, Listener, hub

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_ARRIVED = "wordnight.arrived"
_BODY_TIMEOUT_SECONDS = 60


def arrival_of(request: HttpRequest) -> datetime:
    """When the whole request had reached us, however long it then queued."""
    return request.META.get("asgi.scope", {}).get(_ARRIVED) or clock.now()


class Gateway:
    def __init__(self, django: Any, *, races_the_clock: Callable[[str], bool]) -> None:
        self._django: Any = WSGIMiddleware(django, workers=settings.THREADS)
        self._races_the_clock = races_the_clock

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._django(scope, receive, send)
            return
        body = await _whole_body(scope, receive)
        if body is None:
            return

        async def replay_body() -> Message:
            return {"type": "http.request", "body": body}

        async def send_but_keep_streams_open(message: Message) -> None:
            if streams.LISTENER in scope and message["type"] == "http.response.body":
                message = {**message, "more_body": True}
            await send(message)

        racing = self._races_the_clock(scope["path"])
        with intake.waiting() if racing else nullcontext(clock.now()) as scope[_ARRIVED]:
            await self._django(scope, replay_body, send_but_keep_streams_open)
        if listener := scope.get(streams.LISTENER):
            await _stream(listener, receive, send)


async def _whole_body(scope: Message, receive: Receive) -> bytes | None:
    """None if the client gave up. A body past the limit is left unread, for Django to refuse."""
    headers = dict(scope["headers"])
    limit = limits.body_limit(scope["path"], headers.get(b"content-type", b"").decode("latin-1"))
    if int(headers.get(b"content-length", 0)) > limit:
        return b""
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(_BODY_TIMEOUT_SECONDS):
            while more and len(body) <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        return None
    if b"content-length" not in headers:
        scope["headers"] = [*scope["headers"], (b"content-length", b"%d" % len(body))]
    return bytes(body)


async def _stream(listener: Listener, receive: Receive, send: Send) -> None:
    async def send_frames(frames: list[Frame]) -> None:
        body = streams.as_messages(frames)
        await send({"type": "http.response.body", "body": body, "more_body": True})

    disconnect = asyncio.ensure_future(receive())
    disconnect.add_done_callback(lambda _: listener.close())
    try:
        await hub.deliver(listener, send_frames, settings.HEARTBEAT_SECONDS)
        await send({"type": "http.response.body", "body": b""})
    finally:
        disconnect.cancel()
