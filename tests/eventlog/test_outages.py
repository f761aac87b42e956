"""Time in which nothing could be saved is given back, and a clock may step."""

from datetime import datetime, timedelta

import pytest

from eventlog import outages, timers, transactions
from eventlog.models import Stream
from tests.support.room import Room
from tests.support.table import double_ditto


@pytest.fixture
def table(committing_db, api, clock, monkeypatch):
    """With 20 of its 30 seconds left, on a server that keeps a pulse."""
    monkeypatch.setattr(transactions, "preconditions", [outages.make_up])
    monkeypatch.setattr(outages, "_last_beat", None)
    writing = double_ditto(api, "ana", "ben", "cy", read_seconds=0, write_seconds=30).draw()
    run_for(10, clock)
    return writing


def run_for(seconds, clock):
    for _ in range(seconds):
        clock.jump(1)
        outages.beat()
        timers.sweep()


def seconds_left(table, clock):
    return (datetime.fromisoformat(table.round()["deadline"]) - clock.time).total_seconds()


def test_a_steady_pulse_moves_no_clock(table, clock):
    assert seconds_left(table, clock) == 20
    run_for(22, clock)
    assert table.round()["phase"] == "review"


@pytest.mark.parametrize("first", ["the sweeper", "a sheet"])
def test_a_laptop_that_slept_takes_the_sheets_when_it_wakes(table, clock, first):
    clock.jump(3600)
    if first == "the sweeper":
        timers.sweep()
    table.write(ana="tea")
    assert 20 <= seconds_left(table, clock) <= 30
    assert table.write(ben="tea", cy="jam").close_round() == {"ana": 1, "ben": 1, "cy": 0}


def as_the_worker(table, clock, monkeypatch):
    """Fire the table's timer a little late, in a process that keeps no pulse."""
    monkeypatch.setattr(transactions, "preconditions", [])
    stream = Stream.objects.get(id=table.id)
    clock.jump((stream.deadline - clock.time).total_seconds() + 1)
    timers.wake(stream.id, stream.deadline)
    return Stream.objects.get(id=table.id).version > stream.version


def test_a_worker_leaves_a_timer_alone_once_the_pulse_has_stopped(table, clock, monkeypatch):
    assert not as_the_worker(table, clock, monkeypatch)


def test_a_worker_fires_a_timer_while_the_pulse_goes_on(table, clock, monkeypatch):
    run_for(18, clock)
    assert as_the_worker(table, clock, monkeypatch)


def test_a_quick_restart_is_made_up_for(table, clock, monkeypatch):
    clock.jump(4)
    monkeypatch.setattr(outages, "_last_beat", None)
    outages.beat()
    assert seconds_left(table, clock) == 20


def test_a_clock_that_steps_back_an_hour_adds_no_hour(table, clock):
    clock.jump(-3600)
    outages.beat()
    assert 20 <= seconds_left(table, clock) <= 30
    table.write(ana="tea")
    run_for(32, clock)
    assert table.round()["phase"] == "review"


@pytest.mark.parametrize("pace", ["live", "own"])
def test_a_room_gets_its_time_back_too(api, table, clock, pace):
    closes = {"closes_at": (clock.time + timedelta(days=1)).isoformat()} if pace == "own" else {}
    room = Room.gather(api, "ana", "ben", "cy", pace=pace, **closes).start()
    (room["ana"] if closes else room.host).post(room.round_path("draw", 1))
    clock.jump(3600)
    timers.sweep()
    assert room.write(number=1, ana="tea").round("ana")["sheet"]["final"]


@pytest.mark.parametrize("review", [20, 3620])
def test_a_review_at_own_pace_moves_only_if_it_ended_in_the_outage(api, table, clock, review):
    terms = {"closes_at": (clock.time + timedelta(days=1)).isoformat(), "review_seconds": review}
    room = Room.gather(api, "ana", "ben", "cy", pace="own", rounds=1, **terms).start()
    room.take(1, ana="tea", ben="tea", cy="jam").do("reveal")
    run_for(5, clock)
    clock.jump(3600)
    timers.sweep()
    run_for(14, clock)
    assert room.view()["status"] == "playing"
    run_for(3, clock)
    assert room.view()["status"] == "finished"
