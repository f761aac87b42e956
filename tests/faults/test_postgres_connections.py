"""PostgreSQL behind a pooler, and one that drops connections which it thinks idle."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support import services
from tests.support.programs import need
from tests.support.services import eventually
from tests.support.table import double_ditto

pytestmark = pytest.mark.postgres


def play(api):
    table = double_ditto(api, "ana", "ben", "cy", rounds=3, write_seconds=600)
    for _ in range(3):
        table.play_round(ana="tea, jam", ben="tea")
    assert table.column("score") == {"ana": 3, "ben": 3, "cy": 0}


def test_everything_works_through_pgbouncer_in_transaction_mode(own_site, stack):
    need([] if services.pgbouncer() else ["PgBouncer"])
    with services.PgBouncer(stack) as pooler:
        own_site.env["DATABASE_URL"] = pooler.in_front_of(own_site.env["DATABASE_URL"])
        own_site.run("migrate")
        api = own_site.start().api
        with ThreadPoolExecutor(4) as tables:
            list(tables.map(play, [api] * 4))
        eventually(lambda: len(api.all("/leaderboards/double_ditto")) == 12)
        # Each of these sets the installation up first, under a lock that must not be left behind.
        for command in (["rebuild"], ["verify"], ["backup", own_site.folder / "backup.gz"]):
            own_site.run(*command)
        play(own_site.serve().api)
        assert "Traceback" not in "".join(p.output() for p in own_site.servers + own_site.workers)


def test_no_request_fails_after_idle_connections_are_dropped(own_site):
    api = own_site.serve().api
    for _ in range(2):
        play(api)
        with psycopg.connect(own_site.env["DATABASE_URL"], autocommit=True) as database:
            dropped = database.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE state = 'idle' "
                "AND datname = current_database()"
            )
            assert dropped.fetchall()
    play(api)
