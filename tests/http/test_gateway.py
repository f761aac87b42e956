"""What happens to requests while every thread is stuck, as on a database that hangs."""

import asyncio
import threading
from unittest.mock import AsyncMock
from uuid import uuid4

import httpx
import pytest
from django.core.wsgi import get_wsgi_application
from django.http import StreamingHttpResponse

from common.http.gateway import Gateway
from eventlog import backlog


async def while_an_import_hangs():
    released, served = threading.Event(), []

    def django(environ, start_response):
        served.append(environ["PATH_INFO"])
        if environ["PATH_INFO"] == "/import":
            released.wait(30)
        start_response("200 OK", [])
        return (chunk for chunk in [b"done"])

    gateway = Gateway(django, is_play="/play".__eq__)
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(gateway),
        base_url="http://x",
        headers={"Origin": "https://app.example"},
    ) as http:
        hanging = asyncio.create_task(http.post("/import"))
        while not served:
            await asyncio.sleep(0.01)
        play, queued = await http.post("/play"), await http.post("/api/v1/export")
        released.set()
        return await hanging, play, queued, served


def test_play_goes_on_and_a_request_that_queues_too_long_is_turned_away(settings, monkeypatch):
    settings.THREADS = 1
    monkeypatch.setattr("common.http.gateway._QUEUE_TIMEOUT_SECONDS", 1)
    slow, play, queued, served = asyncio.run(while_an_import_hangs())
    assert (slow.text, play.text) == ("done", "done")
    assert (queued.status_code, queued.headers["Retry-After"]) == (503, "1")
    assert queued.headers["Access-Control-Allow-Origin"] == "*"
    assert served == ["/import", "/play"]


@pytest.mark.parametrize(
    ("seconds_behind", "headers", "lane"),
    [(0, {}, "sheets"), (5, {}, "late reply"), (5, {"Idempotency-Key": "1"}, "play")],
)
def test_a_server_that_is_behind_lets_no_reply_hold_up_the_sheets(
    monkeypatch, seconds_behind, headers, lane
):
    def django(environ, start_response):
        start_response("200 OK", [])
        return StreamingHttpResponse(threading.current_thread().name for _ in range(1))

    async def save():
        transport = httpx.ASGITransport(Gateway(django, is_play=lambda path: True))
        async with httpx.AsyncClient(transport=transport, base_url="http://x") as http:
            return await http.put(f"/api/v1/games/{uuid4()}/rounds/1/answers", headers=headers)

    monkeypatch.setattr(backlog, "seconds", lambda: seconds_behind)
    assert asyncio.run(save()).text.startswith(lane)


def test_a_draft_is_stored_but_not_answered_if_its_phone_has_given_up(monkeypatch):
    stored, built, begun, released = [], [], threading.Event(), threading.Event()

    def django(environ, start_response):
        def reply(name):
            begun.set()
            released.wait(30)
            built.append(name)
            yield b"view"

        stored.append(name := environ["wsgi.input"].read())
        start_response("200 OK", [])
        return StreamingHttpResponse(reply(name))

    async def save(gateway, name, gives_up=False):
        messages = [{"type": "http.request", "body": name}]
        messages += [{"type": "http.disconnect"}] * gives_up

        async def receive():
            return messages.pop(0) if messages else await asyncio.Future()

        path = f"/api/v1/games/{uuid4()}/rounds/1/answers"
        scope = {"type": "http", "http_version": "1.1", "method": "PUT", "path": path}
        await gateway(scope | {"query_string": b"", "headers": []}, receive, AsyncMock())

    async def three_phones():
        gateway = Gateway(django, is_play=lambda path: True)
        first = asyncio.create_task(save(gateway, b"ana"))
        while not begun.is_set():
            await asyncio.sleep(0.01)
        await save(gateway, b"ben", gives_up=True)
        await asyncio.sleep(0)  # for the cancelling to reach the lane
        released.set()
        await asyncio.gather(first, save(gateway, b"cy"))

    monkeypatch.setattr(backlog, "seconds", lambda: 5)
    asyncio.run(three_phones())
    assert (sorted(stored), sorted(built)) == ([b"ana", b"ben", b"cy"], [b"ana", b"cy"])


def test_a_reply_that_fails_late_is_a_problem_with_the_usual_headers(db):
    real, visits = get_wsgi_application(), []

    def django(environ, start_response):
        visits.append(environ["PATH_INFO"])
        if len(visits) > 1:
            return real(environ, start_response)
        start_response("200 OK", [])
        return (1 / 0 for _ in range(1))

    async def ask():
        transport = httpx.ASGITransport(Gateway(django, is_play=bool))
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as http:
            return await http.get("/api/v1/me", headers={"Origin": "https://example.org"})

    reply = asyncio.run(ask())
    assert (reply.status_code, reply.json()["code"]) == (500, "server_error")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert reply.headers["X-Request-ID"]
