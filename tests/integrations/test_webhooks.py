import time

import pytest
from django.utils.http import http_date
from standardwebhooks import Webhook, WebhookVerificationError

from integrations import deliveries, posting
from integrations.senders import BACK_OFF
from tests.integrations.hook import Hook
from tests.support.receiver import Receiver
from tests.tournaments.club import Club

pytestmark = pytest.mark.usefixtures("allow_private")


@pytest.fixture
def hook(club, receiver):
    """With one result waiting to be sent."""
    made = Hook(club, receiver.url, types=["game_finished"])
    club.tournament(4).play()
    return made


def test_the_standard_library_verifies_what_is_sent(api, club, receiver, send):
    hook = Hook(club, f"{receiver.url}?from=wordnight")
    event = club.tournament(0)
    event.enter("Zoë", "李雷", "Cy", "Di")
    event.play()
    Club(api, "Other").tournament(4).play()
    send()

    verified = [Webhook(hook.secret).verify(r.body, r.headers) for r in receiver.received]
    feed = club.organizer.all(f"{club.path}/feed")
    assert len(feed) == 2
    assert verified == [{"timestamp": e["at"], "league": club.id, **e} for e in feed]
    assert receiver.received[0].path == "/hook?from=wordnight"
    assert [d["status"] for d in hook.deliveries()] == ["delivered", "delivered"]


def test_only_what_happens_after_a_webhook_is_made_is_sent(club, receiver, send):
    event = club.tournament(4)
    event.play()
    Hook(club, receiver.url)
    event.start()
    send()
    assert receiver.types == ["round_started"]


def test_a_failure_is_retried_ever_later_under_one_id(hook, receiver, send, clock):
    receiver.answers(500)
    send()
    for attempts, seconds in enumerate(BACK_OFF, 1):
        clock.jump(seconds * 0.8)
        send()
        assert len(receiver.received) == attempts
        clock.jump(seconds * 0.2)
        send()

    [delivery] = hook.deliveries(status="failed")
    assert hook.outcomes() == [500] * (len(BACK_OFF) + 1)
    assert {r.headers["webhook-id"] for r in receiver.received} == {delivery["id"]}

    receiver.answers(200)
    assert hook.resend(delivery)["status"] == "pending"
    send()
    assert receiver.received[-1].headers["webhook-id"] == delivery["id"]
    assert hook.deliveries()[0]["status"] == "delivered"


def test_a_receiver_may_ask_for_a_longer_wait(hook, receiver, send, clock):
    receiver.answers(429, Retry_After="120")
    for seconds, attempts in ((0, 1), (119, 1), (1, 2)):
        clock.jump(seconds)
        send()
        assert len(receiver.received) == attempts


@pytest.mark.parametrize("status", [429, 502, 504])
@pytest.mark.parametrize("asks", ["nothing", "seconds", "a date"])
def test_an_overloaded_receivers_other_deliveries_wait(club, receiver, send, clock, status, asks):
    Hook(club, receiver.url, types=["game_finished"])
    club.tournament(12).play()
    wait = BACK_OFF[0] if asks == "nothing" else 120
    asked = {"seconds": "120", "a date": http_date(clock.time.timestamp() + 120)}.get(asks, "")
    receiver.answers(status, Retry_After=asked)
    send()
    receiver.answers(204)
    clock.jump(wait - 2)
    send()
    assert len(receiver.received) == 1
    clock.jump(2)
    send()
    assert len(receiver.received) == 1 + 3


def test_a_new_address_need_not_wait_for_the_old_one(club, hook, receiver, send):
    club.tournament(4).play()
    receiver.answers(429, Retry_After="3600")
    send()
    club.organizer.patch(hook.path, {"url": f"{receiver.url}/new"})
    send()
    assert [request.path for request in receiver.received] == ["/hook", "/hook/new"]


def test_a_receiver_that_is_gone_switches_its_webhook_off(club, hook, receiver, send):
    receiver.answers(410)
    send()
    club.tournament(4).play()
    send()
    assert club.organizer.get(hook.path)["active"] is False
    assert len(receiver.received) == 1

    receiver.answers(204)
    club.organizer.patch(hook.path, {"active": True})
    hook.resend(hook.deliveries()[0])
    send()
    assert hook.outcomes() == [410, 204]


def test_after_a_rotation_both_secrets_verify_for_a_day(club, hook, receiver, send, clock):
    clock.jump(-24 * 3600 + 10)
    new = club.organizer.post(f"{hook.path}/secret")["secret"]
    clock.jump(24 * 3600 - 10)
    send()
    clock.jump(20)
    hook.resend(hook.deliveries()[0])
    send()

    during, after = ((r.body, r.headers) for r in receiver.received)
    assert Webhook(hook.secret).verify(*during) == Webhook(new).verify(*during)
    assert Webhook(new).verify(*after)
    with pytest.raises(WebhookVerificationError):
        Webhook(hook.secret).verify(*after)


def test_the_secret_is_shown_only_when_it_is_made(club, hook):
    shown = club.organizer.get(hook.path), club.organizer.all(f"{club.path}/webhooks")
    assert hook.secret not in repr(shown)


def test_a_deleted_webhook_is_sent_nothing_more(club, hook, receiver, send, project):
    project()
    club.organizer.delete(hook.path)
    send()
    assert receiver.received == []


def test_another_league_cannot_reach_a_webhook_through_its_own_path(api, club, hook):
    other = Club(api, "Other")
    assert other.organizer.refusal("GET", hook.path.replace(club.id, other.id))[0] == 404


def test_the_log_is_kept_for_thirty_days(hook, send, clock):
    send()
    for days, kept in ((29, 1), (2, 0)):
        clock.jump(days * 24 * 3600)
        deliveries.forget_old()
        assert len(hook.deliveries()) == kept


def test_a_redirect_is_not_followed(hook, receiver, send):
    with Receiver() as elsewhere:
        receiver.answers(307, Location=elsewhere.url)
        send()
    assert (hook.outcomes(), elsewhere.received) == ([307], [])


def test_a_proxy_in_the_environment_is_not_used(hook, send, monkeypatch):
    with Receiver() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.port}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        send()
    assert (hook.outcomes(), proxy.received) == ([204], [])


def test_a_receiver_that_dribbles_its_headers_is_cut_off(hook, receiver, send, monkeypatch):
    def dribble(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        while not receiver.closing.wait(0.05):
            handler.wfile.write(b"a")

    receiver.answer = dribble
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.5)
    send()
    assert hook.outcomes() == ["timeout"]


def test_a_body_without_end_is_not_read(hook, receiver, send):
    def ramble(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        while not receiver.closing.is_set():
            handler.wfile.write(b"a" * 4096)
            time.sleep(0.01)

    receiver.answer = ramble
    send()
    assert hook.outcomes() == [200]


def test_a_reply_that_is_not_http_is_a_failure(hook, receiver, send):
    receiver.answer = lambda handler: handler.wfile.write(b"hello\r\n\r\n")
    send()
    assert hook.outcomes() == ["bad_response"]
