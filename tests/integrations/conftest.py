import socket

import pytest

from integrations import dispatch, targets
from tests.tournaments.club import Club


@pytest.fixture
def club(api, clock):
    return Club(api)


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """The only resolver that these tests have. Add to it: `names["a.test"] = ["127.0.0.1"]`."""
    known = {"127.0.0.1": ["127.0.0.1"]}

    def resolve(host):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return known[host]() if callable(known[host]) else known[host]

    monkeypatch.setattr(targets, "resolve", resolve)
    return known


@pytest.fixture
def allow_private(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True


@pytest.fixture
def send(project):
    """Queue and send what is due, as the senders would."""

    def send_due():
        project()
        for webhook in dispatch.SENDERS.waiting():
            dispatch.take_turn(webhook)

    return send_due
