"""Breaking real processes under real play. `make faults` goes through the faults many times."""

import os
import sqlite3
import time
from collections import Counter
from datetime import UTC, datetime

import pytest

from tests.faults.checker import faults_in_commands, violations
from tests.faults.crowd import Crowd, Told
from tests.support.services import Postgres, eventually
from tests.support.site import Site

ROUNDS = int(os.environ.get("WORDNIGHT_TEST_FAULT_ROUNDS", "1"))
TABLES = 4 if ROUNDS == 1 else 12
ENV = {"WORDNIGHT_REQUESTS_PER_MINUTE": "100000", "WORDNIGHT_HEARTBEAT_SECONDS": "2"}

pytestmark = pytest.mark.timeout(300 * ROUNDS)


def play_goes_on(crowd, commands=5 * TABLES):
    enough = crowd.acknowledged() + commands
    eventually(lambda: crowd.acknowledged() >= enough, seconds=90)


def crash(process, crowd, *, play_without_it):
    process.kill()
    if play_without_it:
        play_goes_on(crowd)
    process.start()
    play_goes_on(crowd)


def stall_a_reader(crowd):
    crowd.stall_until = time.monotonic() + 3
    play_goes_on(crowd)


def lose_redis(site, crowd):
    site.redis.flush()
    play_goes_on(crowd)
    site.redis.stop()
    begun = len(crowd.games)
    eventually(lambda: any(game.ended for game in crowd.games[begun:]), seconds=120)
    site.redis.start()


def restart_postgres(site, crowd):
    player = crowd.games[0].host
    site.postgres.stop()
    for server in site.servers:
        token = {"Authorization": f"Bearer {player.token}"}
        # The time allowed is the client's: a server that hung would fail here.
        reply = server.api.send(
            "POST", "/games", {"kind": "double_ditto"}, headers=token, timeout=5
        )
        assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1")
        assert server.api.http.get("/healthz").status_code == 503
    site.postgres.start()
    play_goes_on(crowd)


def check(site, crowd):
    for server in site.servers:
        # Each thread finds out once that its connection has gone.
        eventually(lambda s=server: all(s.api.http.get("/healthz").is_success for _ in range(30)))
    assert violations(crowd.games) == []
    assert sum(game.refusals for game in crowd.games)
    site.run("verify")
    print(f"{len(crowd.games)} games, {crowd.acknowledged()} acknowledged commands")


@pytest.mark.postgres
def test_two_web_processes_and_two_workers_lose_nothing(stack, tmp_path):
    with Postgres(durable=True) as postgres, Site(tmp_path, postgres, **ENV) as site:
        site.start().start()
        with Crowd(site, TABLES) as crowd:
            for round in range(ROUNDS):
                play_goes_on(crowd)
                crash(site.servers[round % 2], crowd, play_without_it=True)
                crash(site.workers[round % 2], crowd, play_without_it=True)
                stall_a_reader(crowd)
                lose_redis(site, crowd)
                restart_postgres(site, crowd)
        check(site, crowd)


@pytest.fixture
def crashed_laptop(tmp_path):
    with Site(tmp_path, **ENV) as site:
        site.start()
        with Crowd(site, TABLES) as crowd:
            for _ in range(2 * ROUNDS):
                stall_a_reader(crowd)
                crash(site.servers[0], crowd, play_without_it=False)
        yield site, crowd


@pytest.mark.sqlite
def test_sqlite_loses_nothing_and_the_checker_would_notice_if_it_did(crashed_laptop):
    site, crowd = crashed_laptop
    check(site, crowd)

    told = next(game for game in crowd.games if game.sheets)
    with sqlite3.connect(site.folder / "data" / "wordnight.sqlite3") as database:
        lost = ['["an older draft", "of this sheet"]', told.id.replace("-", "")]
        database.execute("UPDATE games_sheet SET answers = ? WHERE game_id = ?", lost)
    told.acknowledged += Counter([("player_ready", 99, told.host.id)])
    del told.streams[0][3]
    assert [fault.split(": ")[1] for fault in violations(crowd.games)] == [
        "acknowledged, and lost",
        "the stored sheets are not the last ones acknowledged",
        "a stream had a gap or a repeat",
    ]


@pytest.mark.parametrize(
    ("timer_drew", "faults"),
    [("20:00:09", []), ("20:00:11", ["acknowledged, and lost: [('drawn', 1, 'ana')]"])],
)
def test_a_card_that_the_timer_drew_later_does_not_hide_a_lost_draw(timer_drew, faults):
    told = Told("game", None, Counter([("drawn", 1, "ana")]))
    told.draws[1] = "ana", datetime(2026, 1, 1, 20, 0, 10, tzinfo=UTC)
    drawn = {"type": "card_drawn", "actor": None, "data": {"round": 1}}
    events = [{}, {}, drawn | {"at": f"2026-01-01T{timer_drew}Z"}]
    assert list(faults_in_commands(told, events)) == faults
