"""The ASGI layer in front of Django, which runs as WSGI on a bounded number of threads.

A request waits here for its body, a reply for a slow reader, and a stream for its events, so that
a thread is only ever held for work.
"""

import asyncio
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import DatabaseError, InterfaceError, close_old_connections, connection
from django.db.transaction import set_rollback
from django.http import HttpRequest
from django.utils.translation import get_language, gettext

from common.http import bodies, delivery, languages, problems, routing, streams
from common.http.bodies import Message, Receive
from common.http.bridge import Answer, Visit, environ_of, start_of
from common.http.delivery import Send
from common.http.lanes import Job, Lane
from eventlog import backlog, clock, failures, intake, transactions

GO_ON = 100
_ARRIVED = "wordnight.arrived"
_ASKING = "wordnight.asking"
_QUEUE_TIMEOUT_SECONDS = 15
_SHEETS_AT_ONCE = 32


def arrival_of(request: HttpRequest) -> datetime:
    """When the whole request had reached us, however long it then queued."""
    return request.META.get("asgi.scope", {}).get(_ARRIVED) or clock.now()


def is_asking_to_upload(request: HttpRequest) -> bool:
    """A large body is read only once Django has answered its bare headers with `GO_ON`."""
    return _ASKING in request.META.get("asgi.scope", {})


class _Sheet(NamedTuple):
    path: str
    visit: Callable[[], Visit]


class Gateway:
    """Sheets come first, on threads of their own. The rest of play has a few more, so that no
    import or sign-in holds it up. More of them would only fight over Python's lock."""

    def __init__(self, django: Any, *, is_play: Callable[[str], bool]) -> None:
        self._django = django
        self._is_play = is_play
        # SQLite has one writer, whose commits are best shared. PostgreSQL shares them by itself.
        sharing = connection.vendor == "sqlite"
        writers, at_once = (1, _SHEETS_AT_ONCE) if sharing else (settings.PLAY_THREADS, 1)
        self._sheets = sheets = Lane("sheets", writers, _save_sheets, at_once=at_once)
        self._play = Lane("play", settings.PLAY_THREADS, _run, gives_way_to=sheets)
        self._others = Lane("request", settings.THREADS, _run, gives_way_to=sheets)
        self._follow_ups = Lane("follow-up", settings.PLAY_THREADS, _run, gives_way_to=sheets)
        self._late_replies = Lane("late reply", 1, _run, gives_way_to=self._play)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            raise ValueError(f"Only HTTP is served, not {scope['type']}.")
        try:
            with languages.asked_for(scope["headers"]):
                start, content = await self._answer(scope, receive)
        except ConnectionAbortedError:
            return
        await send(start)
        if listener := scope.get(streams.LISTENER):
            await delivery.keep_open(listener, content, receive, send)
        else:
            await send({"type": "http.response.body", "body": content})

    async def _answer(self, scope: Message, receive: Receive) -> Answer:
        try:
            return await self._serve(scope, receive)
        except (DatabaseError, InterfaceError) as error:  # in a shared commit, or after it
            return _unavailable(scope, gettext(failures.report("A request", error)))
        except ConnectionAbortedError:
            raise
        except Exception as error:  # a refused body, or a deferred reply that could not be made
            start, content = await self._in_its_turn(scope | {bodies.REFUSED: error}, b"")
            if isinstance(error, problems.TimedOut):
                start["headers"].append((b"connection", b"close"))
            return start, content

    async def _serve(self, scope: Message, receive: Receive) -> Answer:
        declared = _declared_length(scope)
        allowance = bodies.allowance_for(scope["method"], scope["path"], declared)
        if allowance is bodies.UPLOAD:
            start, content = await self._in_its_turn(scope | {_ASKING: True}, b"")
            if start["status"] != GO_ON:
                return start, content
        with allowance.reserved(declared):
            body = await allowance.read(receive)
            writes = scope["method"] != "GET"
            operation = routing.operation_at(scope["method"], scope["path"]) if writes else None
            if operation and operation.races_clock:
                return await self._ahead_of_others(scope, body, receive)
            scope[_ARRIVED] = clock.now()
            return await self._in_its_turn(scope, body, bool(operation and operation.starts_clock))

    async def _ahead_of_others(self, scope: Message, body: bytes, receive: Receive) -> Answer:
        """Never turned away, however long the queue."""
        with intake.waiting() as scope[_ARRIVED]:
            self._sheets.add(job := Job(_Sheet(scope["path"], self._visit(scope, body))))
            done = await asyncio.wrap_future(job.done)
        if not isinstance(done, Visit):
            return done
        job = Job(done.answer)
        if done.is_slow:
            self._follow_ups.add(job)
        elif b"idempotency-key" in dict(scope["headers"]):
            self._play.add(job)  # kept waiting, its client would send it again
        else:
            self._late_replies.add(job)
            return await _unless_abandoned(job, receive)
        return await asyncio.wrap_future(job.done)

    async def _in_its_turn(self, scope: Message, body: bytes, last: bool = False) -> Answer:
        visit = self._visit(scope, body)
        lane = self._play if self._is_play(scope["path"]) else self._others
        lane.add(job := Job(lambda: visit().answer()), last=last)
        # Only a job that has not begun can be cancelled, so a 503 here means nothing was done.
        giving_up = asyncio.get_running_loop().call_later(_QUEUE_TIMEOUT_SECONDS, job.done.cancel)
        try:
            return await asyncio.wrap_future(job.done)
        except asyncio.CancelledError:
            if not job.done.cancelled():
                raise
            return _unavailable(scope, gettext("The server is too busy."))
        finally:
            giving_up.cancel()

    def _visit(self, scope: Message, body: bytes) -> Callable[[], Visit]:
        return partial(Visit, self._django, scope, body)


async def _unless_abandoned(job: Job, receive: Receive) -> Answer:
    """A reply is not built for a client that has given up waiting."""
    built, gone = asyncio.wrap_future(job.done), asyncio.ensure_future(receive())
    await asyncio.wait([built, gone], return_when=asyncio.FIRST_COMPLETED)
    gone.cancel()
    if built.cancel():
        raise ConnectionAbortedError
    return built.result()


def _run(jobs: list[Job]) -> None:
    [job] = jobs
    try:
        job.done.set_result(job.work())
    finally:
        close_old_connections()


def _save_sheets(jobs: list[Job]) -> None:
    """All that are waiting share one durable commit, and none is answered before it.

    While the server is behind, replies are left for later, and those to drafts come after the rest
    of play. A reveal then waits only for the sheets to be stored.
    """
    behind = backlog.is_behind()
    jobs.sort(key=lambda job: job.work.path)  # games are locked in order of id
    try:
        visits = _visit_together([job.work for job in jobs]) if len(jobs) > 1 else None
        for index, job in enumerate(jobs):
            try:
                visit = visits[index] if visits else job.work.visit()
                later = visit.is_slow or (behind and visit.is_unmade)
                job.done.set_result(visit if later else visit.answer())
            except Exception as error:
                job.done.set_exception(error)
    finally:
        close_old_connections()


def _visit_together(sheets: list[_Sheet]) -> list[Visit] | None:
    """None if one of them failed on our side. All are then undone, to be tried singly."""
    visits: list[Visit] = []
    with transactions.together():
        for sheet in sheets:
            visits.append(sheet.visit())
            if visits[-1].failed:
                set_rollback(True)
                return None
    return visits


def _unavailable(scope: Message, cause: str) -> Answer:
    """It never reaches Django, yet a page of another origin must be able to read it."""
    response = problems.unavailable(cause)
    CorsMiddleware(lambda _: response)(WSGIRequest(environ_of(scope, b"")))
    languages.label(response, get_language())
    return start_of(response.status_code, response.items()), response.content


def _declared_length(scope: Message) -> int | None:
    headers = dict(scope["headers"])
    return None if b"transfer-encoding" in headers else int(headers.get(b"content-length", 0))
