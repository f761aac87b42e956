"""One attempt at a delivery, by the Standard Webhooks specification."""

import logging
import time
from datetime import datetime, timedelta
from http import HTTPStatus

import msgspec
import standardwebhooks
from django.db.transaction import atomic

from common.http.encoding import encode
from eventlog import clock
from eventlog.restores import Positions
from integrations import league_feed, posting, webhooks
from integrations.models import Delivery, Webhook
from integrations.posting import Outcome
from integrations.senders import BACK_OFF, back_off

log = logging.getLogger(__name__)

_OVERLOADED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)


def attempt(delivery: Delivery) -> timedelta | None:
    """Returns how long to leave the receiver alone, if it is overloaded.

    Call outside any transaction: it waits for the receiver.
    """
    at, started = clock.now(), time.perf_counter()
    if body := _body(delivery):
        outcome = posting.post(delivery.webhook.url, _headers(delivery, at, body), body)
    else:
        outcome = Outcome(error="unreadable")
    _record(delivery, at, outcome, round((time.perf_counter() - started) * 1000))
    if outcome.status in _OVERLOADED or (outcome.retry_after and not outcome.succeeded):
        return _wait(outcome, BACK_OFF[min(delivery.failures, 2)])
    return None


def _body(delivery: Delivery) -> bytes | None:
    league = delivery.webhook.league
    entry = next(iter(league_feed.read(league, delivery.position - 1, 1)), None)
    if entry is None or entry.position != Positions().published(delivery.position):
        return None
    fields = msgspec.structs.asdict(entry)
    return encode({"type": delivery.type, "timestamp": entry.at, "league": league.id, **fields})


def _headers(delivery: Delivery, at: datetime, body: bytes) -> dict[str, str]:
    signatures = (
        standardwebhooks.Webhook(secret).sign(str(delivery.id), at, body.decode())
        for secret in webhooks.signing_secrets(delivery.webhook)
    )
    return {
        "Content-Type": "application/json",
        "User-Agent": "Wordnight-Webhooks",
        "webhook-id": str(delivery.id),
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": " ".join(signatures),
    }


@atomic
def _record(delivery: Delivery, at: datetime, outcome: Outcome, milliseconds: int) -> None:
    webhook = Webhook.objects.filter(id=delivery.webhook_id)
    if not webhook.select_for_update(no_key=True):
        return  # deleted meanwhile
    delivery.attempts.create(
        at=at, milliseconds=milliseconds, status=outcome.status, error=outcome.error
    )
    # If it was resent meanwhile, that stands.
    unchanged = Delivery.objects.filter(id=delivery.id, due=delivery.due)
    if outcome.succeeded:
        unchanged.update(status=Delivery.Status.DELIVERED, due=None)
    elif outcome.status == HTTPStatus.GONE:
        webhook.filter(url=delivery.webhook.url).update(active=False)
        unchanged.update(status=Delivery.Status.FAILED, due=None)
    elif delivery.failures < len(BACK_OFF):
        due = clock.now() + _wait(outcome, back_off(delivery.failures))
        unchanged.update(failures=delivery.failures + 1, due=due)
    else:
        unchanged.update(status=Delivery.Status.FAILED, due=None)
        log.warning("Gave up on delivery %s of webhook %s", delivery.id, delivery.webhook_id)


def _wait(outcome: Outcome, at_least: float) -> timedelta:
    return timedelta(seconds=max(at_least, min(outcome.retry_after, BACK_OFF[-1])))
