"""Real processes: `serve` alone on SQLite, and with Redis and a worker on PostgreSQL."""

from datetime import UTC, datetime, timedelta

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from tests.support.room import Room
from tests.support.services import eventually


def test_mail_outlasts_an_outage_and_a_restart_and_goes_once(own_site, smtp):
    own_site.env |= {"EMAIL_URL": smtp.url, "WORDNIGHT_PUBLIC_URL": "http://games.example"}
    ana = own_site.start().api.guest("Ana")
    ana.put("/me/email", {"address": "ana@example.org"})
    [letter] = eventually(lambda: smtp.received, seconds=60)
    assert letter.headers["From"] == "Wordnight <wordnight@games.example>"
    httpx.post(letter.link("/confirm").replace("http://games.example", own_site.url))

    smtp.stop()
    closes = (datetime.now(UTC) + timedelta(days=3)).isoformat()
    Room.gather(own_site.api, ana, "Ben", pace="own", closes_at=closes).start()
    running = [*own_site.servers, *own_site.workers]
    eventually(lambda: any("did not go" in one.output() for one in running), seconds=60)
    for process in running:
        process.kill()
        assert "ana@" not in process.output()
    own_site.run("rebuild")
    smtp.start()
    api = own_site.serve().api
    eventually(lambda: smtp.received[1:], seconds=90)
    api.post("/sign-in-links", {"address": "ana@example.org"})
    eventually(lambda: smtp.received[2:], seconds=60)
    assert [one.subject for one in smtp.received[1:]] == [
        "Your Wordnight room is open",
        "Sign in to Wordnight",
    ]


@pytest.mark.parametrize(
    ("url", "port"), [("smtp://h", 25), ("smtp+tls://h", 587), ("smtp+ssl://u:p%40@h", 465)]
)
def test_each_scheme_has_its_usual_port(monkeypatch, url, port):
    monkeypatch.setenv("EMAIL_URL", url)
    assert environment.mail("")["EMAIL_PORT"] == port


@pytest.mark.parametrize("url", ["mail.example", "smtp://user:se/cret@host"])
def test_a_bad_url_is_named_and_not_repeated(monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)
    with pytest.raises(ImproperlyConfigured, match=r"^EMAIL_URL must be like"):
        environment.mail("")
