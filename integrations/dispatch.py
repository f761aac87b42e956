"""Who sends what is due, and when.

Senders are threads of their own, in the worker and in `serve`, so that no receiver can occupy a
thread that fires timers or answers players. The stored `due` is the authority, and a webhook is
held by one sender at a time, so it does no harm when several processes look at once.
"""

import logging
import threading
from datetime import datetime, timedelta
from uuid import UUID

from celery import current_app
from django.db import connection
from django.db.models import QuerySet

from eventlog import broker, chores, clock, restores
from integrations import sending, webhooks
from integrations.models import Delivery, Webhook

log = logging.getLogger(__name__)

SWEEPER = "webhook sweeper"
SENDERS = 12  # more than one league can have webhooks, so that none can take them all
_CELERYS_HEAD_START = timedelta(seconds=3)
# After a turn, a busy webhook goes behind the others.
_TURN = timedelta(seconds=2)

_free_senders = threading.BoundedSemaphore(SENDERS)


def announce() -> None:
    """Say that something is due."""
    if broker.configured():
        broker.send_later(lambda: current_app.send_task("integrations.send_due"))
    else:
        chores.nudge(SWEEPER)


def sweep() -> None:
    """`serve` does the sending without Redis; with it, only what the worker has left lying."""
    if not broker.configured():
        start_senders()
    elif waiting():
        announce()
        start_senders(overdue_by=_CELERYS_HEAD_START)


def start_senders(overdue_by: timedelta = timedelta()) -> None:
    """Returns at once."""
    for webhook in waiting(overdue_by):
        if not _free_senders.acquire(blocking=False):
            return
        # A daemon, so that shutdown waits for no receiver. What is cut off is sent again.
        threading.Thread(target=_sender, args=[webhook], name="webhook", daemon=True).start()


def waiting(overdue_by: timedelta = timedelta()) -> list[UUID]:
    """The free webhooks that have something due, those that have waited longest first."""
    since = clock.now() - overdue_by
    free = Webhook.objects.filter(id__in=_due(since).values("webhook"), held_until__lte=since)
    first = list(free.order_by("held_until").values_list("id", flat=True)[:SENDERS])
    return first if first and restores.is_live() else []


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


def _sender(webhook: UUID) -> None:
    try:
        take_turn(webhook)
    except Exception:
        # It stays held for now, so a fault of ours is not repeated in a tight loop.
        log.exception("Could not send to webhook %s", webhook)
    finally:
        _free_senders.release()
        connection.close()


def _next_for(webhook: UUID) -> Delivery | None:
    due = _due(clock.now()).filter(webhook_id=webhook).select_related("webhook__league")
    return due.order_by("due", "position").first()


def _due(by: datetime) -> QuerySet[Delivery]:
    return Delivery.objects.filter(due__lte=by, webhook__active=True)
