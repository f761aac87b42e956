"""One attempt at a delivery, by the Standard Webhooks specification."""

import logging
import random
import time
from datetime import datetime, timedelta
from http import HTTPStatus

import msgspec
import standardwebhooks
from django.db.transaction import atomic

from common.http.encoding import encode
from eventlog import clock
from integrations import league_feed, posting, webhooks
from integrations.models import Delivery, Webhook
from integrations.posting import Outcome

log = logging.getLogger(__name__)

_HOUR = 3600
# Seconds from each failure to the next attempt: a little over three days in all.
BACK_OFF = (5, 60, 300, 1800, 2 * _HOUR, 5 * _HOUR, 10 * _HOUR, 14 * _HOUR, 20 * _HOUR, 24 * _HOUR)


def attempt(delivery: Delivery) -> None:
    """Call outside any transaction: it waits for the receiver."""
    at, started = clock.now(), time.perf_counter()
    body = _body(delivery)
    outcome = posting.post(delivery.webhook.url, _headers(delivery, at, body), body)
    _record(delivery, at, outcome, round((time.perf_counter() - started) * 1000))


def _body(delivery: Delivery) -> bytes:
    league = delivery.webhook.league
    [entry] = league_feed.read(league, delivery.position - 1, 1)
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
        unchanged.update(failures=delivery.failures + 1, due=_next_time(delivery, outcome))
    else:
        unchanged.update(status=Delivery.Status.FAILED, due=None)
        log.warning("Gave up on delivery %s of webhook %s", delivery.id, delivery.webhook_id)


def _next_time(delivery: Delivery, outcome: Outcome) -> datetime:
    """With jitter, so that a receiver that comes back is not met by everything at once."""
    seconds = BACK_OFF[delivery.failures] * random.uniform(0.9, 1)
    return clock.now() + timedelta(seconds=max(seconds, min(outcome.retry_after, BACK_OFF[-1])))
