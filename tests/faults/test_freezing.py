"""A web process that stops dead in the middle of a command, as when its machine loses power."""

import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.services import eventually
from tests.support.table import double_ditto

pytestmark = pytest.mark.postgres


def someone_waits_for(database):
    blocked = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
    return database.execute(blocked).fetchone()


def test_a_frozen_process_loses_its_locks_and_its_command_can_be_retried(own_site):
    healthy = own_site.serve()
    own_site.env["WORDNIGHT_IDLE_TRANSACTION_SECONDS"] = "3"
    frozen = own_site.serve()
    table = double_ditto(healthy.api, "ana", "ben", "cy", write_seconds=600).draw()
    answers = table.round_path("answers")

    def hand_in(name, server):
        headers = {"Authorization": f"Bearer {table[name].token}", "Idempotency-Key": "once"}
        return server.api.send("PUT", answers, {"answers": [name], "final": True}, headers=headers)

    with ThreadPoolExecutor() as phones:
        # Ana's command queues behind our lock, and gets it only once its process has stopped.
        with psycopg.connect(own_site.env["DATABASE_URL"]) as database:
            database.execute("SELECT 1 FROM eventlog_stream WHERE id = %s FOR UPDATE", [table.id])
            anas = phones.submit(hand_in, "ana", frozen)
            eventually(lambda: someone_waits_for(database))
            frozen.popen.send_signal(signal.SIGSTOP)

        assert hand_in("ben", healthy).status_code == 200
        frozen.popen.send_signal(signal.SIGCONT)
        assert anas.result().status_code == 503

    assert table.round()["submitted"] == [table["ben"].id]
    assert hand_in("ana", frozen).status_code == 200
    assert table.round()["submitted"] == [table["ben"].id, table["ana"].id]
