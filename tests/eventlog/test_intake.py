"""Our own queue must not cost a player the round."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime, timedelta
from types import SimpleNamespace
from uuid import UUID

import pytest

from eventlog import backlog, broker, intake
from games import play
from games.rules import writing
from games.rules.context import SaveSheet
from tests.support.services import Redis, eventually
from tests.support.table import double_ditto

TO_THE_CUTOFF = 3 + 15 + 1


def test_the_reveal_waits_for_a_sheet_that_arrived_in_time(api, clock):
    table = double_ditto(api, "ana", "ben", "cy").draw().write(ben="brie")
    clock.jump(TO_THE_CUTOFF - 0.1)
    with intake.waiting() as arrived:
        clock.advance(3)
        assert table.round()["phase"] == "writing"
        game = play.load(UUID(table.id))
        host = game.state.host
        play.perform(game.id, host, writing.save, SaveSheet(host, 1, ("brie",), arrived))
    clock.advance(0)
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0}


def test_it_waits_however_long_the_queue(api, clock):
    table = double_ditto(api, "ana", "ben", "cy").draw()
    with intake.waiting():
        clock.advance(TO_THE_CUTOFF + 60)
        assert table.round()["phase"] == "writing"
    clock.advance(0)
    assert table.round()["phase"] == "review"


@pytest.mark.postgres
def test_it_waits_for_other_processes_unless_they_are_dead(stack, settings, clock, monkeypatch):
    with Redis() as redis:
        settings.REDIS_URL = redis.url
        monkeypatch.setattr(broker, "client", broker.client.__wrapped__)
        with monkeypatch.context() as elsewhere:
            elsewhere.setattr(intake, "_THIS_PROCESS", "another")
            intake.report()
        clock.jump(1)
        cutoff = clock.time
        assert intake.holds_back(cutoff)
        clock.jump(5)
        assert not intake.holds_back(cutoff)
    assert intake.holds_back(cutoff := clock.time), "without Redis nobody can tell"
    clock.jump(5)
    assert not intake.holds_back(cutoff)


def test_a_sheet_that_a_busy_event_loop_left_unread_counts_from_before_then(clock):
    async def busy_spell():
        watching = asyncio.create_task(intake.watch_sockets())
        await asyncio.sleep(0)
        before = clock.time
        clock.jump(2)
        assert intake.holds_back(before + timedelta(seconds=1))
        with intake.waiting() as arrived:
            assert arrived == before
        while intake.holds_back(clock.time):
            await asyncio.sleep(0.01)
        watching.cancel()

    asyncio.run(busy_spell())


def test_a_few_clocks_start_while_a_little_behind_and_none_while_far_behind(monkeypatch):
    monkeypatch.setattr(backlog, "_trickled_until", 0.0)
    monkeypatch.setattr(backlog, "time", SimpleNamespace(monotonic=lambda: 1000.0))

    def started(behind):
        return sum(backlog.lets_a_clock_start(behind) for _ in range(100))

    assert (started(5), started(0)) == (0, 100)
    assert 1 <= started(0.5) <= 5


def test_a_draw_that_has_to_wait_long_gets_a_new_deadline(api, clock, monkeypatch):
    table = double_ditto(api, "ana", "ben", "cy")
    with monkeypatch.context() as overload:
        overload.setattr(backlog, "seconds", lambda: 5)
        clock.advance(23)
    round = table.round()
    assert round["phase"] == "drawing"
    assert datetime.fromisoformat(round["deadline"]) > clock.time
    clock.advance(31)
    assert table.round()["phase"] == "writing"


def test_whoever_waits_for_a_cut_off_is_told_when_the_last_sheet_is_in(clock):
    with ThreadPoolExecutor(1) as threads:
        with intake.waiting():
            clock.jump(1)
            assert not intake.wait_for(clock.time, seconds=0.01)
            waiting = threads.submit(intake.wait_for, clock.time, seconds=600)
            eventually(lambda: intake._awaited)
        assert waiting.result(timeout=30)


def test_an_idle_event_loop_vouches_for_its_sockets_as_soon_as_it_is_asked(clock, monkeypatch):
    monkeypatch.setattr(intake, "_GLANCE_SECONDS", 600)
    monkeypatch.setattr(intake, "_GLIMPSE_SECONDS", 0.1)
    monkeypatch.setattr(intake, "_PUNCTUAL_SECONDS", 600)

    async def quiet_spell():
        watching = asyncio.create_task(intake.watch_sockets())
        await asyncio.sleep(0)
        clock.jump(1)
        assert intake.holds_back(clock.time)
        assert await asyncio.to_thread(intake.wait_for, clock.time, seconds=30)
        watching.cancel()

    asyncio.run(quiet_spell())


def test_requests_give_way_to_the_timers_but_not_to_one_that_is_stuck(monkeypatch):
    monkeypatch.setattr(backlog, "_LONGEST_GIVING_WAY_SECONDS", 600)
    with ThreadPoolExecutor(1) as threads:
        for _ in backlog.ahead_of_requests(["stuck"]):
            threads.submit(backlog.give_way).result(timeout=30)
        monkeypatch.setattr(backlog, "_STEP_SECONDS", 600)
        for _ in backlog.ahead_of_requests(["quick"]):
            request = threads.submit(backlog.give_way)
            assert not wait([request], timeout=0.05).done
        request.result(timeout=30)


def test_a_sheet_on_a_connection_that_waits_to_be_accepted_holds_the_reveal_back(clock):
    async def rush(listener):
        watching = asyncio.create_task(intake.watch_sockets(listener))
        await asyncio.sleep(0)
        before = clock.time
        with socket.create_connection(listener.getsockname()):
            eventually(intake._is_knocking)
            clock.jump(2)
            assert not await asyncio.to_thread(intake.wait_for, clock.time, seconds=0.3)
            with listener.accept()[0], intake.waiting() as arrived:
                assert arrived == before
        assert await asyncio.to_thread(intake.wait_for, clock.time, seconds=30)
        watching.cancel()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        asyncio.run(rush(listener))
