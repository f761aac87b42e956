"""Races, timers and streams, on a real server."""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from itertools import islice, takewhile
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest

from tests.support.client import Client
from tests.support.services import eventually
from tests.support.table import Table, double_ditto

QUICK = {"draw_seconds": 0, "read_seconds": 0, "write_seconds": 1, "review_seconds": 1}
SLOW = {"draw_seconds": 0, "write_seconds": 600}


def at_once(job, arguments):
    with ThreadPoolExecutor(len(arguments)) as threads:
        return list(threads.map(job, arguments))


def types(events):
    return [event["type"] for event in events]


def test_six_players_save_in_the_same_instant(site):
    table = double_ditto(site.api, *"abcdef", **SLOW)
    path = table.round_path("answers")
    at_once(lambda name: table[name].put(path, {"answers": [name * 3], "final": True}), "abcdef")
    assert sorted(a["text"] for a in table.round()["answers"]) == [n * 3 for n in "abcdef"]
    assert types(table.events()).count("answers_revealed") == 1


def test_racing_retries_of_one_command_take_effect_once(site):
    ana, key = site.api.guest(), {"Idempotency-Key": "new game"}
    replies = at_once(
        lambda _: ana.send("POST", "/games", {"kind": "double_ditto"}, headers=key), range(6)
    )
    assert {(reply.status_code, reply.json()["id"]) for reply in replies} == {
        (201, game["id"]) for game in ana.all("/me/games")
    }
    assert len(ana.all("/me/games")) == 1


def test_a_retried_sheet_succeeds_even_once_the_round_has_moved_on(site):
    table = double_ditto(site.api, "ana", "ben", "cy", **SLOW).write(ben="tea", cy="jam")
    sheet = table.round_path("answers"), {"answers": ["tea"], "final": True}
    versions = [table["ana"].put(*sheet, headers={"Idempotency-Key": "k"})["version"] for _ in "12"]
    assert versions[0] == versions[1]
    assert table["ana"].refusal("PUT", *sheet) == (409, "too_late")


def test_timers_play_a_game_to_its_end_and_its_result_reaches_the_leaderboard(site):
    table = Table.gather(
        site.api, "double_ditto", ["ana", "ben", "cy"], rounds=1, **QUICK | {"grace_seconds": 3}
    )
    with table["cy"].stream(f"{table.path}/stream") as live:
        table.start().write(final=False, ana="tea, jam", ben="jam, tea")
        heard = list(takewhile(lambda event: event["type"] != "game_finished", live))
    assert heard == table.events("cy")[:-1]
    assert table.column("score") == {"ana": 3, "ben": 3, "cy": 0}

    def on_the_board():
        rows = site.api.all("/leaderboards/double_ditto")
        return [row for row in rows if row["player"]["id"] == table["ana"].id]

    assert eventually(on_the_board)[0]["points"] == 3


def test_reconnecting_at_event_40_of_45_gives_41_to_45_once_each(site):
    table = double_ditto(site.api, "ana", "ben", "cy", **SLOW)
    while table.game()["version"] < 45:
        table.do("ana", "pause" if table.game()["status"] == "playing" else "resume")
    with table["ben"].stream(f"{table.path}/stream", {"Last-Event-ID": "40"}, after=3) as live:
        assert [event["version"] for event in islice(live, 5)] == [41, 42, 43, 44, 45]
        table.do("ana", "abandon")
        assert next(live)["version"] == 46


def test_a_backlog_longer_than_a_page_comes_whole(site):
    table = double_ditto(site.api, "ana", "ben", "cy", **SLOW)
    for _ in range(110):
        table.do("ana", "pause").do("ana", "resume")
    events = table.events("ben")
    with table["ben"].stream(f"{table.path}/stream") as live:
        assert list(islice(live, len(events))) == events


def test_one_player_hears_events_on_a_phone_and_on_a_tablet(site):
    table = Table.gather(site.api, "double_ditto", ["ana"])
    stream, ticket = f"{table.path}/stream", table["ana"].post(f"{table.path}/ticket")["ticket"]
    with (
        table["ana"].stream(stream, after=2) as phone,
        site.api.stream(stream, after=2, ticket=ticket) as tablet,
    ):
        site.api.guest("Ben").post("/games/join", {"code": table.game()["code"]})
        assert next(phone)["data"]["name"] == next(tablet)["data"]["name"] == "Ben"


def test_a_stream_takes_no_token_in_its_address_and_a_ticket_opens_nothing_else(site):
    table = Table.gather(site.api, "double_ditto", ["ana"])
    other = table["ana"].post("/games", {"kind": "double_ditto"})["id"]
    ticket = table["ana"].post(f"{table.path}/ticket")["ticket"]
    refused = (401, "bad_ticket")
    assert site.api.refusal("GET", f"{table.path}/stream?ticket={table['ana'].token}") == refused
    assert site.api.refusal("GET", f"/games/{other}/stream?ticket={ticket}") == refused
    assert Client(site.api.http, ticket).refusal("GET", table.path) == (401, "bad_token")
    assert site.api.guest().refusal("GET", f"{table.path}/stream") == (404, "not_found")


def test_a_quiet_stream_gets_heartbeats(site):
    table = Table.gather(site.api, "double_ditto", ["ana"])
    headers = {"Authorization": f"Bearer {table['ana'].token}", "Origin": "https://club.example"}
    with site.api.http.stream("GET", f"/api/v1{table.path}/stream", headers=headers) as response:
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert ": heartbeat" in response.iter_lines()


def test_a_script_can_ask_for_heartbeats_that_it_can_see(site):
    table = Table.gather(site.api, "double_ditto", ["ana"])
    headers = {"Authorization": f"Bearer {table['ana'].token}"}
    path = f"/api/v1{table.path}/stream?heartbeat=1"
    with site.api.http.stream("GET", path, headers=headers) as response:
        assert "event: heartbeat" in response.iter_lines()


def test_a_stream_ends_when_its_token_is_revoked_or_its_player_is_removed(site):
    table = Table.gather(site.api, "double_ditto", ["ana", "ben", "cy"])
    stream = f"{table.path}/stream"
    with table["ben"].stream(stream, after=4) as ben, table["cy"].stream(stream, after=4) as cy:
        table["ben"].delete("/tokens/current")
        table.do("ana", f"players/{table['cy'].id}/remove")
        assert (types(ben), types(cy)) == ([], ["player_removed"])


def test_a_restart_in_mid_round_keeps_the_sheets_and_closes_the_round_once(own_site):
    """On PostgreSQL no worker is ever started, so the sweeper alone keeps time."""
    server = own_site.serve()
    table = double_ditto(server.api, "ana", "ben", "cy", rounds=1, **QUICK | {"write_seconds": 4})
    table.write(final=False, ana="tea, jam").write(ben="tea")
    server.kill()
    server.start()
    eventually(lambda: table.game()["status"] == "finished")
    assert table.column("score") == {"ana": 1, "ben": 1, "cy": 0}
    assert types(table.events()).count("round_closed") == 1

    [password] = re.findall(r"admin / (\S+)", server.output())
    admin = server.api.post("/tokens", {"username": "admin", "password": password})
    assert server.api.holder(admin["token"]).get("/me")["roles"][0]["role"] == "admin"


@pytest.mark.postgres
def test_the_worker_fires_a_timer_with_no_web_process_alive(own_site):
    """With no pulse on record, it knows of no outage."""
    own_site.start()
    table = double_ditto(own_site.api, "ana", "ben", "cy", rounds=1, **QUICK | {"write_seconds": 3})
    eventually(lambda: own_site.redis.holds("unacked"))
    own_site.servers[0].kill()
    with psycopg.connect(own_site.env["DATABASE_URL"], autocommit=True) as database:
        database.execute("DELETE FROM eventlog_pulse")
        asked = "SELECT 1 FROM games_listing WHERE id = %s AND status = 'abandoned'"
        assert eventually(lambda: database.execute(asked, [table.id]).fetchone(), seconds=30)


@pytest.mark.postgres
def test_the_worker_ends_no_round_while_nobody_can_save(own_site):
    own_site.start()
    table = double_ditto(own_site.api, "ana", "ben", "cy", rounds=1, **QUICK | {"write_seconds": 9})
    eventually(lambda: own_site.redis.holds("unacked"))
    own_site.servers[0].kill()
    time.sleep(12)
    own_site.servers[0].start()
    table.write(ana="tea", ben="tea", cy="jam")
    eventually(lambda: table.game()["status"] == "finished")
    assert table.column("score") == {"ana": 1, "ben": 1, "cy": 0}


@pytest.mark.postgres
def test_the_worker_ends_no_round_just_after_a_clean_stop(own_site):
    own_site.start()
    table = double_ditto(own_site.api, "ana", "ben", "cy", rounds=1, **QUICK | {"write_seconds": 9})
    deadline = datetime.fromisoformat(table.round()["deadline"])
    time.sleep(max(0, deadline.timestamp() - time.time() - 3))
    own_site.servers[0].popen.terminate()
    own_site.servers[0].popen.wait()
    time.sleep(5)
    own_site.servers[0].start()
    table.write(ana="tea", ben="tea")
    eventually(lambda: table.game()["status"] == "finished")
    assert table.column("score") == {"ana": 1, "ben": 1, "cy": 0}


def test_another_asgi_server_takes_over_the_timers(own_site):
    own_site.start()
    table = double_ditto(own_site.api, "ana", "ben", "cy", rounds=1, **QUICK | {"write_seconds": 5})
    table.write(ana="tea", ben="tea")
    own_site.servers[0].kill()
    port = str(urlsplit(own_site.url).port)
    command = [sys.executable, "-m", "uvicorn", "config.asgi:application", "--port", port]
    own_site.callback(subprocess.Popen(command, env=own_site.env).kill)

    def is_finished():
        with suppress(httpx.TransportError):
            return table.game()["status"] == "finished"

    eventually(is_finished, seconds=60)
    assert table.column("score") == {"ana": 1, "ben": 1, "cy": 0}


def test_an_offer_of_http_2_is_declined_and_the_body_is_kept(site):
    offer = {
        "Connection": "Upgrade, HTTP2-Settings",
        "Upgrade": "h2c",
        "HTTP2-Settings": "AAMAAABk",
    }
    assert site.api.post("/players", {"name": "Java"}, headers=offer)["name"] == "Java"


def test_a_script_is_told_when_a_name_on_its_page_has_changed(site):
    table = Table.gather(site.api, "double_ditto", ["ana", "ben"])
    headers = {"Authorization": f"Bearer {table['ana'].token}"}
    path = f"/api/v1{table.path}/stream?heartbeat=1"
    with site.api.http.stream("GET", path, headers=headers) as response:
        lines = response.iter_lines()
        assert "event: heartbeat" in lines
        table["ben"].patch("/me", {"name": "Benedict"})
        assert "event: refresh" in islice(lines, 30)
