"""The queue of deliveries, which is also their log."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID, uuid5

from django.db.transaction import on_commit
from django.utils.translation import gettext as _

from eventlog import clock
from eventlog.errors import Refusal, found
from eventlog.feed import FeedEntry
from eventlog.transactions import batch
from integrations import dispatch, league_feed
from integrations.models import Delivery, Webhook
from integrations.webhooks import end_rest
from leagues.rules.scopes import league_scope

_KEPT_FOR = timedelta(days=30)


def queue(entries: Sequence[FeedEntry]) -> None:
    news = [e for e in entries if e.scope and e.event.type_name() in league_feed.SHAPES]
    if not news:
        return
    leagues = {entry.scope.partition(":")[2] for entry in news}
    # Locked, so that none is deleted before its deliveries are committed.
    webhooks = Webhook.objects.filter(league_id__in=leagues, active=True).order_by("id")
    queued = Delivery.objects.bulk_create(
        _delivery(webhook, entry)
        for webhook in webhooks.select_for_update(no_key=True)
        for entry in news
        if _wants(webhook, entry)
    )
    if queued:
        on_commit(dispatch.SENDERS.announce)


def delivery_of(webhook: Webhook, delivery: UUID) -> Delivery:
    return found(webhook.deliveries.filter(id=delivery).first(), _("There is no such delivery."))


def resend(delivery: Delivery) -> None:
    """Now, under the same id, with all its retries ahead of it again."""
    if not delivery.webhook.active:
        raise Refusal("webhook_inactive", _("Make the webhook active first."))
    Delivery.objects.filter(id=delivery.id).update(
        status=Delivery.Status.PENDING, failures=0, due=clock.now()
    )
    end_rest(delivery.webhook_id)
    on_commit(dispatch.SENDERS.announce)


def forget_old() -> float | None:
    old = Delivery.objects.filter(created__lt=clock.now() - _KEPT_FOR, due=None).values("id")[:500]
    with batch():
        deleted, _ = Delivery.objects.filter(id__in=old).delete()
    return 0 if deleted else None


def _wants(webhook: Webhook, entry: FeedEntry) -> bool:
    return (
        entry.scope == league_scope(webhook.league_id)
        and entry.position > webhook.after
        and (not webhook.types or entry.event.type_name() in webhook.types)
    )


def _delivery(webhook: Webhook, entry: FeedEntry) -> Delivery:
    # Derived, so that an installation restored from a backup gives the same news the same id.
    id = uuid5(webhook.id, f"{entry.stream} {entry.version} {entry.at.isoformat()}")
    now = clock.now()
    return Delivery(
        id=id,
        webhook=webhook,
        position=entry.position,
        type=entry.event.type_name(),
        due=now,
        created=now,
    )
