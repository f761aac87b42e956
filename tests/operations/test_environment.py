"""Databases and Redis as people really have them."""

import shutil
import sqlite3
import subprocess
from contextlib import contextmanager

import kombu
import pytest
import redis
import trustme
from django.core.exceptions import ImproperlyConfigured
from django.db import NotSupportedError, connection

from config import redis_urls
from tests.support.programs import need
from tests.support.services import eventually, free_port, is_listening


@contextmanager
def redis_server(*options, ready):
    need([] if shutil.which("redis-server") else ["Redis"])
    command = ["redis-server", "--bind", "127.0.0.1", "--port", "0", "--save", "", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(ready)
            yield
        finally:
            server.kill()


def who_connects(given):
    """Whether redis-py does, and whether Celery does."""
    url = redis_urls.checked(given)
    celery = redis_urls.for_celery(url)

    def works(attempt):
        try:
            attempt()
        except redis.ConnectionError:
            return False
        return True

    broker = kombu.Connection(celery["broker_url"], ssl=celery.get("broker_use_ssl", False))
    with redis.Redis.from_url(url) as client, broker:
        return works(client.ping), works(lambda: broker.channel().client.ping())


@pytest.mark.slow
def test_a_certificate_is_verified_unless_the_url_says_not(tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(trusted := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        pem := tmp_path / "redis.pem"
    )
    tls = ["--tls-port", str(port), "--tls-cert-file", pem, "--tls-key-file", pem]
    with redis_server(*tls, "--tls-auth-clients", "no", ready=lambda: is_listening(port)):
        url = f"rediss://127.0.0.1:{port}/0"
        assert who_connects(url) == (False, False)
        assert who_connects(f"{url}?ssl_ca_certs={trusted}") == (True, True)
        misnamed = url.replace("127.0.0.1", "localhost")
        assert who_connects(f"{misnamed}?ssl_ca_certs={trusted}") == (False, False)
        for spelling in ("none", "CERT_NONE"):
            assert who_connects(f"{url}?ssl_cert_reqs={spelling}") == (True, True)
        for spelling in ("required", "CERT_REQUIRED"):
            assert who_connects(f"{url}?ssl_cert_reqs={spelling}") == (False, False)


@pytest.mark.slow
def test_redis_on_a_socket(tmp_path_factory):
    socket = tmp_path_factory.mktemp("r") / "s"  # a socket's path must be short
    with redis_server("--unixsocket", socket, ready=socket.exists):
        assert who_connects(f"unix://{socket}?db=2") == (True, True)


@pytest.mark.parametrize(
    "url", ["localhost:6379", "rediss://h?ssl_cert_reqs=maybe", "redis://h?ssl_cert_reqs=none"]
)
def test_a_redis_url_that_cannot_work_is_refused_by_name(url):
    with pytest.raises(ImproperlyConfigured, match="REDIS_URL"):
        redis_urls.checked(url)


@pytest.mark.sqlite
def test_an_old_sqlite_is_refused(db, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(NotSupportedError, match=r"3\.35 or later"):
        connection.check_database_version_supported()


@pytest.mark.sqlite
def test_sqlite_waits_for_the_disk_even_on_macos(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
