"""What the log promises, whatever is stored in it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection
from django.db.transaction import atomic

from eventlog import aggregates, append_only, cache, consumers, feed, sql, store, verification
from eventlog.consumers import Reaction
from eventlog.models import StoredEvent, Stream
from eventlog.transactions import rehearsal, snapshot, transaction
from tests.eventlog.tally import TALLY, Added, Reached, append, new_tally


@pytest.fixture(autouse=True)
def _registered(monkeypatch, committing_db):
    monkeypatch.setitem(aggregates.AGGREGATES, "tally", TALLY)
    monkeypatch.setattr(consumers, "CONSUMERS", {})


def at_once(*jobs):
    """Each on a thread and a connection of its own."""
    together = threading.Barrier(len(jobs))

    def run(job):
        together.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def execute(statement):
    with atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


@pytest.mark.parametrize("table", ["eventlog_event", "eventlog_milestone"])
def test_the_database_refuses_to_change_history(table):
    append(new_tally(), Reached(1))
    attempts = [f"UPDATE {table} SET version = version + 10", f"DELETE FROM {table}"]
    attempts += [
        f"INSERT OR REPLACE INTO {table} SELECT * FROM {table}"
        if connection.vendor == "sqlite"
        else f"TRUNCATE {table}"
    ]
    for attempt in attempts:
        with pytest.raises(IntegrityError, match="append-only"):
            execute(attempt)


def test_verify_notices_a_missing_trigger_and_migrate_puts_it_back():
    name = next(iter(append_only.triggers()))
    execute(
        f"DROP TRIGGER {name}" + ("" if connection.vendor == "sqlite" else " ON eventlog_event")
    )
    assert verification.faults() == [f"The trigger {name} is missing; run migrate."]
    call_command("migrate", verbosity=0)
    assert verification.faults() == []


def test_verify_notices_a_stream_that_has_lost_an_event():
    tally = new_tally()
    Stream.objects.filter(id=tally).update(version=2)
    assert "not numbered 1 to 2" in verification.faults()[0]


def test_racing_writers_lose_nothing():
    tally = new_tally()
    at_once(*[lambda: [append(tally, Added(1)) for _ in range(20)]] * 6)
    assert store.load(TALLY, tally).state == store.replay(TALLY, tally).state == 120


def test_a_reader_of_the_feed_skips_nothing_while_many_write():
    def write():
        tally = new_tally()
        for _ in range(20):
            append(tally, Reached(1))

    def read():
        seen = []
        while len(seen) < 120:
            seen += [entry.position for entry in feed.read(seen[-1] if seen else 0, 7)]
            assert seen == list(range(1, len(seen) + 1))
        return len(seen)

    assert at_once(read, *[write] * 6)[0] == 120


def test_commands_that_span_streams_do_not_deadlock_on_the_feed():
    first, second = sorted([new_tally(), new_tally()])

    def both():
        for _ in range(20):
            with transaction():
                append(first, Reached(1))
                append(second, Reached(1))

    at_once(both, lambda: [append(second, Reached(1)) for _ in range(20)])
    assert feed.head() == 60


def test_neither_a_failed_command_nor_a_rehearsal_leaves_a_trace():
    tally = new_tally()

    def fail():
        with transaction():
            append(tally, Reached(1))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    with rehearsal():
        append(tally, Reached(2))
        assert store.load(TALLY, tally).state == 2
    append(tally, Added(10))
    assert (store.load(TALLY, tally).state, feed.head()) == (10, 0)


def test_a_cached_state_catches_up_with_another_process():
    tally = new_tally()
    append(tally, Added(5))
    cache.clear()
    cache.put("tally", tally, 1, 0)
    append(tally, Added(1))
    assert store.load(TALLY, tally).state == 6


def test_a_cached_state_is_dropped_if_the_database_is_taken_back():
    tally = new_tally()
    cache.put("tally", tally, 9, 999)
    append(tally, Added(1))
    assert store.load(TALLY, tally).state == 1


def test_a_snapshot_stands_still_and_holds_up_no_writer():
    tally = new_tally()
    with snapshot():
        before = StoredEvent.objects.count()
        at_once(lambda: append(tally, Added(1)))
        assert StoredEvent.objects.count() == before
    assert StoredEvent.objects.count() == before + 1


@pytest.mark.postgres
def test_a_snapshot_may_wait_for_longer_than_a_command(settings):
    def allowance():
        return sql.fetch("SHOW idle_in_transaction_session_timeout")[0][0]

    def look():
        with snapshot():
            assert allowance() == "0"
        assert allowance() == "15s"

    settings.IDLE_TRANSACTION_SECONDS = 15
    at_once(look)  # on a new connection


def test_a_reaction_sees_each_milestone_once_though_many_follow_and_another_is_broken():
    seen = []
    consumers.register(Reaction("broken", lambda entries: 1 / 0))
    consumers.register(Reaction("sound", lambda entries: seen.extend(entries), batch_size=3))
    append(new_tally(), *map(Reached, range(10)))
    at_once(*[consumers.catch_up] * 4)
    assert [entry.event.amount for entry in seen] == list(range(10))
