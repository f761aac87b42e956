"""Webhooks' turns. Each is held by one sender at a time."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet

from eventlog import clock
from integrations import sending, webhooks
from integrations.models import Delivery, Webhook
from integrations.senders import Senders

MOST_SENDERS = 12  # more than one league can have webhooks, so that none can take them all
# After a turn, a busy webhook goes behind the others.
_TURN = timedelta(seconds=2)


def _free_and_due(since: datetime) -> list[UUID]:
    """Those that have waited longest come first."""
    free = Webhook.objects.filter(id__in=_due(since).values("webhook"), held_until__lte=since)
    return list(free.order_by("held_until").values_list("id", flat=True)[:MOST_SENDERS])


def take_turn(webhook: UUID) -> None:
    """Send a webhook's due deliveries, oldest first, unless another sender holds it."""
    started = clock.now()
    row, until = Webhook.objects.filter(id=webhook), started + webhooks.HOLD
    if not row.filter(held_until__lte=started).update(held_until=until):
        return
    rest = None
    while not rest and clock.now() - started < _TURN and (delivery := _next_for(webhook)):
        rest = sending.attempt(delivery)
    row.filter(held_until=until).update(held_until=clock.now() + (rest or timedelta()))


def _next_for(webhook: UUID) -> Delivery | None:
    due = _due(clock.now()).filter(webhook_id=webhook).select_related("webhook__league")
    return due.order_by("due", "position").first()


def _due(by: datetime) -> QuerySet[Delivery]:
    return Delivery.objects.filter(due__lte=by, webhook__active=True)


SENDERS = Senders("webhook", "integrations.send_due", _free_and_due, take_turn, MOST_SENDERS)
