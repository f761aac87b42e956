"""Callers who send too much, or too slowly, cost little memory and stop no game."""

import re
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from tests.support.table import double_ditto

MIB = 1024 * 1024
pytestmark = [pytest.mark.sqlite, pytest.mark.skipif(sys.platform != "linux", reason="uses /proc")]


@pytest.fixture(scope="module")
def capped(new_site, tmp_path_factory):
    import resource

    with new_site(tmp_path_factory.mktemp("capped")) as site:
        process = site.serve().popen.pid
        resource.prlimit(process, resource.RLIMIT_DATA, (1024 * MIB, 1024 * MIB))
        play(site)
        yield site


def play(site):
    table = double_ditto(site.api, "ana", "ben", "cy", rounds=1, write_seconds=600)
    assert table.play_round(ana="tea", ben="tea") == {"ana": 1, "ben": 1, "cy": 0}


def most_mib(site):
    status = Path(f"/proc/{site.servers[0].popen.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def call(site, sent=b""):
    connection = socket.create_connection(("127.0.0.1", urlsplit(site.url).port), timeout=40)
    connection.sendall(sent)
    return connection


def head(path, length, token=None):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Content-Length: {length}"]
    lines += ["Content-Type: multipart/form-data; boundary=x"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode()


def status(connection):
    return int(connection.recv(4096)[9:12])


def unfinished_uploads(site, open_ones, path, token=None):
    uploads = [open_ones.enter_context(call(site, head(path, 5 * MIB, token))) for _ in range(100)]
    for upload in uploads:
        with suppress(ConnectionError):
            upload.sendall(bytes(5 * MIB - 1))
    return uploads


@pytest.mark.parametrize(
    ("path", "refusal"),
    [("/api/v1/players", 413), ("/nowhere", 413), ("/api/v1/decks/{deck}/import", 401)],
)
def test_uploads_without_a_token_are_refused_unread(capped, path, refusal):
    before, deck = most_mib(capped), uuid4()
    with ExitStack() as open_ones:
        uploads = unfinished_uploads(capped, open_ones, path.format(deck=deck))
        assert set(map(status, uploads)) == {refusal}
        play(capped)
    assert most_mib(capped) - before < 30


def test_a_curators_uploads_share_one_budget(capped):
    before, curator = most_mib(capped), capped.api.staff("curator")
    deck = curator.post("/decks", {"name": "Flooded", "kind": "double_ditto"})["id"]
    path = f"/api/v1/decks/{deck}/import"
    with ExitStack() as open_ones:
        unfinished_uploads(capped, open_ones, path, curator.token)
        assert (
            status(open_ones.enter_context(call(capped, head(path, 5 * MIB, curator.token)))) == 503
        )
        play(capped)
    assert most_mib(capped) - before < 120


def test_endless_headers_are_cut_off(capped):
    before, sent = most_mib(capped), 0
    with call(capped, b"GET / HTTP/1.1\r\nX-Long: ") as flood, suppress(ConnectionError):
        while sent < 300:
            flood.sendall(b"x" * MIB)
            sent += 1
    assert sent < 20
    assert most_mib(capped) - before < 30
    assert capped.api.refusal("GET", "/decks", headers={"X-Long": "x" * 40_000}) == (
        431,
        "too_large",
    )


def test_silent_and_stalled_connections_are_closed(capped):
    with ExitStack() as open_ones:
        silent = [open_ones.enter_context(call(capped)) for _ in range(200)]
        in_head = open_ones.enter_context(call(capped, b"GET /healthz HTTP/1.1\r\nHo"))
        in_body = open_ones.enter_context(call(capped, head("/api/v1/players", 50) + b"{"))
        play(capped)
        assert {connection.recv(1) for connection in silent} == {b""}
        assert (status(in_head), status(in_body)) == (408, 408)
        for connection in (in_head, in_body):
            while connection.recv(4096):
                pass
