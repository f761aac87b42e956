"""The ASGI layer in front of Django, which runs as WSGI on a bounded pool of threads.

A request waits here for its body, a reply for a slow reader, and a stream for its events, so that
a thread is only ever held for work.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from datetime import datetime
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.http import HttpRequest

from common.http import bodies, problems, routing, streams
from common.http.bodies import Message, Receive
from eventlog import clock, intake
from eventlog.errors import Refusal
from eventlog.hub import Frame, Listener, hub

Send = Callable[[Message], Awaitable[None]]

GO_ON = 100
_ARRIVED = "wordnight.arrived"
_ASKING = "wordnight.asking"
_QUEUE_TIMEOUT_SECONDS = 10


def arrival_of(request: HttpRequest) -> datetime:
    """When the whole request had reached us, however long it then queued."""
    return request.META.get("asgi.scope", {}).get(_ARRIVED) or clock.now()


def is_asking_to_upload(request: HttpRequest) -> bool:
    """A large body is read only once Django has answered its bare headers with `GO_ON`."""
    return _ASKING in request.META.get("asgi.scope", {})


class Gateway:
    """Play has threads of its own, so that no import or sign-in holds it up. They are few:
    each statement hands Python's lock to another thread, and more of them only fight over it."""

    def __init__(self, django: Any, *, is_play: Callable[[str], bool]) -> None:
        self._django = django
        self._is_play = is_play
        self._play_threads = ThreadPoolExecutor(settings.PLAY_THREADS, thread_name_prefix="play")
        self._other_threads = ThreadPoolExecutor(settings.THREADS, thread_name_prefix="request")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            raise ValueError(f"Only HTTP is served, not {scope['type']}.")
        try:
            start, content = await self._serve(scope, receive)
        except ConnectionAbortedError:
            return
        except Refusal as refusal:
            start, content = await self._in_its_turn(scope | {bodies.REFUSED: refusal}, b"")
            if isinstance(refusal, problems.TimedOut):
                start["headers"].append((b"connection", b"close"))
        listener = scope.get(streams.LISTENER)
        await send(start)
        await send({"type": "http.response.body", "body": content, "more_body": bool(listener)})
        if listener:
            await _stream(listener, receive, send)

    async def _serve(self, scope: Message, receive: Receive) -> tuple[Message, bytes]:
        declared = _declared_length(scope)
        allowance = bodies.allowance_for(scope["method"], scope["path"], declared)
        if allowance is bodies.UPLOAD:
            start, content = await self._in_its_turn(scope | {_ASKING: True}, b"")
            if start["status"] != GO_ON:
                return start, content
        with allowance.reserved(declared):
            body = await allowance.read(receive)
            waiting = intake.waiting() if _races_the_clock(scope) else nullcontext(clock.now())
            with waiting as scope[_ARRIVED]:
                return await self._in_its_turn(scope, body)

    async def _in_its_turn(self, scope: Message, body: bytes) -> tuple[Message, bytes]:
        threads = self._play_threads if self._is_play(scope["path"]) else self._other_threads
        job = threads.submit(self._reply, scope, body)
        # Cancelling stops only a job that has not begun, so a 503 here means nothing was done.
        giving_up = asyncio.get_running_loop().call_later(_QUEUE_TIMEOUT_SECONDS, job.cancel)
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            if not job.cancelled():
                raise
            busy = problems.unavailable("The server is too busy.")
            return _start(busy.status_code, busy.items()), busy.content
        finally:
            giving_up.cancel()

    def _reply(self, scope: Any, body: bytes) -> tuple[Message, bytes]:
        """All in one visit to the thread. a2wsgi's own bridge makes four more trips to the loop."""
        start: Message = {}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start.update(_start(int(status[:3]), headers))

        environ = build_environ(_with_length(scope, len(body)), BytesIO(body))  # type: ignore[arg-type]
        with closing(self._django(environ, start_response)) as chunks:
            return start, b"".join(chunks)


def _start(status: int, headers: Iterable[tuple[str, str]]) -> Message:
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


def _declared_length(scope: Message) -> int | None:
    headers = dict(scope["headers"])
    return None if b"transfer-encoding" in headers else int(headers.get(b"content-length", 0))


def _with_length(scope: Message, length: int) -> Message:
    others = [header for header in scope["headers"] if header[0] != b"content-length"]
    scope["headers"] = [*others, (b"content-length", b"%d" % length)]
    return scope


def _races_the_clock(scope: Message) -> bool:
    if scope["method"] == "GET":
        return False
    operation = routing.operation_at(scope["method"], scope["path"])
    return bool(operation and operation.races_clock)


async def _stream(listener: Listener, receive: Receive, send: Send) -> None:
    async def send_frames(frames: list[Frame]) -> None:
        body = streams.with_signals(listener, frames)
        await send({"type": "http.response.body", "body": body, "more_body": True})

    disconnect = asyncio.ensure_future(receive())
    disconnect.add_done_callback(lambda _: listener.close())
    try:
        await hub.deliver(listener, send_frames, listener.heartbeat or settings.HEARTBEAT_SECONDS)
        await send({"type": "http.response.body", "body": b""})
    finally:
        disconnect.cancel()
