"""Fixtures for every test.

`pytest` runs on SQLite. With WORDNIGHT_TEST_STACK=postgres, all that touches a database runs again
on PostgreSQL, real servers get Redis and a Celery worker, and the tests marked `postgres` join in.
"""

import functools
import io
import os
import shutil
from datetime import timedelta

import httpx
import pytest
from django.core import signals
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, connection
from hypothesis import HealthCheck, settings

from common.http import throttles
from eventlog import append_only, cache, consumers, timers
from eventlog import clock as real_clock
from tests.support import services
from tests.support.browsers import WatchedBrowser
from tests.support.client import Api
from tests.support.prepared import PreparedSite, Template
from tests.support.programs import need
from tests.support.receiver import Receiver

ON_POSTGRES = os.environ.get("WORDNIGHT_TEST_STACK") == "postgres"
# Playwright's event loop stays on the main thread, which Django would mistake for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "chromium" in item.fixturenames or item.path.parent.name == "faults":
            item.add_marker("slow")

    def belongs(item):
        if item.get_closest_marker("postgres"):
            return ON_POSTGRES
        stores = {"db", "transactional_db", "stack"} & set(item.fixturenames)
        stores = stores or item.get_closest_marker("django_db")
        return not ON_POSTGRES or (stores and not item.get_closest_marker("sqlite"))

    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = filter(belongs, items)


# In this process


@pytest.fixture(scope="session")
def django_db_modify_db_settings(stack):
    if stack:
        connection.settings_dict["PORT"] = stack.port


@pytest.fixture(autouse=True)
def _fresh_memory():
    throttles.reset()
    cache.clear()


@pytest.fixture
def committing_db(transactional_db):
    """For tests that need real commits: threads, on-commit hooks, snapshots."""
    yield
    # Django empties every table afterwards. It then reinstalls the triggers, as after a migration.
    with connection.cursor() as cursor:
        for name in append_only.triggers():
            table = f" ON {name.partition('_no_')[0]}" if ON_POSTGRES else ""
            cursor.execute(f"DROP TRIGGER IF EXISTS {name}{table}")


@pytest.fixture
def api(db):
    """The API without a server. Nothing runs in the background: see `clock` and `project`."""

    def token_for(name, role):
        printed = io.StringIO()
        call_command("token", name, role=role, stdout=printed)
        return printed.getvalue().strip()

    # Closing the connection after a request would end the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    transport = httpx.WSGITransport(_wsgi())
    with httpx.Client(transport=transport, base_url="http://testserver") as http:
        yield Api(http, token_for)
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


_wsgi = functools.cache(get_wsgi_application)  # finding the static files is slow


class Clock:
    def __init__(self):
        self.time = real_clock.now()

    def jump(self, seconds):
        """Move time on without waking anything, as if every timer were dead."""
        self.time += timedelta(seconds=seconds)

    def advance(self, seconds):
        self.jump(seconds)
        timers.sweep()


@pytest.fixture
def clock(monkeypatch):
    """Stops the service's time, which then moves only when told."""
    stopped = Clock()
    monkeypatch.setattr(real_clock, "now", lambda: stopped.time)
    return stopped


@pytest.fixture
def project(db):
    """Call it to bring projections and reactions up to date. A consumer's fault fails the test."""

    def catch_up():
        for consumer in consumers.CONSUMERS.values():
            checkpoint = consumers.live_checkpoint(consumer)
            consumers.advance(consumer, checkpoint.id, consumers.feed.head(), live=True)

    return catch_up


@pytest.fixture
def receiver():
    with Receiver() as listening:
        yield listening


# Real processes


@pytest.fixture(scope="session")
def stack():
    """The PostgreSQL server of this run, or None on SQLite."""
    if not ON_POSTGRES:
        yield None
        return
    need(services.missing_programs())
    with services.Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def new_site(stack, tmp_path_factory, django_db_blocker):
    """Call it with a folder and any settings."""
    template = Template(tmp_path_factory.mktemp("template"), stack)
    return lambda folder, **env: PreparedSite(folder, template, django_db_blocker.unblock, **env)


@pytest.fixture(scope="session")
def site(new_site, tmp_path_factory):
    """A running installation that tests share. Use `site.api`, `site.url` and `site.run`."""
    with new_site(tmp_path_factory.mktemp("site"), WORDNIGHT_HEARTBEAT_SECONDS="1") as shared:
        yield shared.start()


@pytest.fixture
def own_site(new_site, tmp_path):
    """An installation of this test's own, not yet started."""
    with new_site(tmp_path / "site") as own:
        yield own


@pytest.fixture(scope="module")
def chromium():
    """Not kept for the session: while it is open, nothing else on this thread can use asyncio."""
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("WORDNIGHT_TEST_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    need([] if path else ["Chromium"])
    with sync_playwright() as playwright:
        venue = "--host-resolver-rules=MAP wordnight.test 127.0.0.1"
        launched = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic", venue]
        )
        yield launched
        launched.close()


@pytest.fixture
def browser(chromium):
    """An uncaught error on any of its pages fails the test."""
    watched = WatchedBrowser(chromium)
    yield watched
    watched.close()
    assert watched.errors == []
