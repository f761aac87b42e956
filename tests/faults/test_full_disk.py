"""SQLite on a small disk that fills in the middle of a round."""

import subprocess
import time
from contextlib import suppress

import pytest

from tests.support.services import eventually
from tests.support.table import double_ditto

pytestmark = pytest.mark.sqlite


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    try:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("mounting a small disk needs Linux and root")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(file):
    with suppress(OSError), file.open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


def test_everyone_is_told_and_the_players_get_their_time_back(disk, own_site):
    own_site.env["WORDNIGHT_DATA_DIR"] = str(disk)
    own_site.run("migrate")
    server = own_site.serve()
    table = double_ditto(server.api, "ana", "ben", "cy", read_seconds=0, write_seconds=8).draw()
    answers = table.round_path("answers")

    def save():
        return table["ana"].send("PUT", answers, {"answers": [str(time.monotonic())]})

    fill(disk / "filler")
    [refused] = eventually(lambda: [reply for reply in [save()] if not reply.is_success], every=0)
    health = server.api.http.get("/healthz")
    for reply in (refused, health):
        assert reply.status_code == 503
        assert "disk is full" in reply.json()["detail"]
    assert "disk is full" in server.output()

    time.sleep(10)  # past the buzzer
    (disk / "filler").unlink()
    assert table.write(ana="tea", ben="tea", cy="jam").close_round() == {
        "ana": 1,
        "ben": 1,
        "cy": 0,
    }
    eventually(lambda: server.api.http.get("/healthz").status_code == 200)
    own_site.run("verify")
