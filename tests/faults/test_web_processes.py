"""`serve --workers`."""

import os
import signal
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.services import eventually, is_listening
from tests.support.table import double_ditto


def web_processes(server):
    id = server.popen.pid
    children = Path(f"/proc/{id}/task/{id}/children").read_text().split()
    return {int(c) for c in children if b"spawn_main" in Path(f"/proc/{c}/cmdline").read_bytes()}


@pytest.mark.postgres
@pytest.mark.skipif(sys.platform != "linux", reason="uses /proc")
def test_one_that_dies_is_replaced_and_none_outlives_serve(own_site):
    server = own_site.serve("--workers", "2")
    first, _ = before = web_processes(server)
    os.kill(first, signal.SIGKILL)
    eventually(lambda: len(web_processes(server) - before) == 1)
    table = double_ditto(server.api, "ana", "ben", "cy", rounds=1)
    assert table.play_round(ana="tea", ben="tea") == {"ana": 1, "ben": 1, "cy": 0}
    server.kill()
    eventually(lambda: not is_listening(httpx.URL(server.url).port), seconds=60)


@pytest.mark.sqlite
def test_sqlite_serves_one(own_site):
    refused = own_site.run("serve", "--workers", "2", check=False)
    assert (refused.returncode, "PostgreSQL" in refused.stderr) == (1, True)
