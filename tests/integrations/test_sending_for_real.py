"""Real processes: `serve` alone on SQLite, and with Redis and a worker on PostgreSQL."""

import pytest
from standardwebhooks import Webhook

from tests.integrations.hook import Hook
from tests.support.receiver import Receiver
from tests.support.services import eventually
from tests.tournaments.club import Club


@pytest.fixture
def club(own_site):
    own_site.env["WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE"] = "1"
    return Club(own_site.start().api)


def test_receivers_that_stall_hold_up_no_timer_and_no_other_receiver(club, receiver):
    with Receiver() as slow:
        slow.stalls()
        stalled = [Hook(club, slow.url) for _ in range(9)]
        hook = Hook(club, receiver.url)
        quick = {"rounds": 1, "draw_seconds": 0, "read_seconds": 0, "write_seconds": 1}
        club.tournament(4, settings=quick | {"grace_seconds": 0, "review_seconds": 1}).start()

        # Nobody plays, so only timers can end this game.
        eventually(lambda: receiver.types == ["round_started", "game_abandoned"])
        assert len(slow.received) == len(stalled)
        assert [d["attempts"] for d in stalled[0].deliveries()] == [[], []]
    assert all(Webhook(hook.secret).verify(r.body, r.headers) for r in receiver.received)


@pytest.mark.postgres
def test_the_worker_sends_and_serve_takes_over_when_it_is_dead(own_site, club, receiver):
    hook = Hook(club, receiver.url, types=["round_started"])
    event = club.tournament(4)
    event.play()
    eventually(lambda: hook.deliveries(status="delivered"))
    own_site.workers[0].kill()
    event.play()
    eventually(lambda: len(hook.deliveries(status="delivered")) == 2)
    assert [request.json["data"]["round"] for request in receiver.received] == [1, 2]
