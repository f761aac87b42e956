"""A league's webhooks, and their secrets."""

import secrets
from base64 import b64encode
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from eventlog import clock, feed
from eventlog.errors import Refusal, found
from integrations import targets
from integrations.models import Webhook
from leagues.models import League

MAX_WEBHOOKS = 10
HOLD = timedelta(seconds=30)  # by a sender: it outlasts the last attempt of a turn
_OLD_SECRET_LASTS = timedelta(days=1)


def create(league: League, by: UUID | None, url: str, types: Collection[str]) -> UUID:
    url = targets.check_url(url)
    if league.webhooks.count() >= MAX_WEBHOOKS:
        raise Refusal(
            "limit_reached",
            ngettext(
                "A league has %(most)s webhook at most.",
                "A league has %(most)s webhooks at most.",
                MAX_WEBHOOKS,
            )
            % {"most": MAX_WEBHOOKS},
        )
    return league.webhooks.create(
        maker_id=by,
        url=url,
        types=sorted(set(types)),
        secret=_new_secret(),
        after=feed.head(),
        held_until=clock.now(),
    ).id


def webhook_of(league: League, webhook: UUID) -> Webhook:
    return found(league.webhooks.filter(id=webhook).first(), _("There is no such webhook."))


def change(
    webhook: Webhook, url: str | None, types: Collection[str] | None, active: bool | None
) -> None:
    changes = {
        "url": None if url is None else targets.check_url(url),
        "types": None if types is None else sorted(set(types)),
        "active": active,
    }
    given = {field: value for field, value in changes.items() if value is not None}
    Webhook.objects.filter(id=webhook.id).update(**given)
    if url is not None:
        end_rest(webhook.id)


def end_rest(webhook: UUID) -> None:
    """An organizer knows better than the receiver's last answer. A sender keeps its hold."""
    now = clock.now()
    Webhook.objects.filter(id=webhook, held_until__gt=now + HOLD).update(held_until=now)


def delete(league: League, webhook: UUID) -> None:
    # Locked first, or a delivery or an attempt could be added while the others are deleted.
    list(league.webhooks.filter(id=webhook).select_for_update())
    webhook_of(league, webhook).delete()


def rotate_secret(webhook: Webhook) -> None:
    Webhook.objects.filter(id=webhook.id).update(
        secret=_new_secret(), old_secret=webhook.secret, rotated=clock.now()
    )


def signing_secrets(webhook: Webhook) -> list[str]:
    """The old one too for a while, so that a receiver can switch without missing anything."""
    overlapping = webhook.rotated and clock.now() - webhook.rotated < _OLD_SECRET_LASTS
    return [webhook.secret, webhook.old_secret] if overlapping else [webhook.secret]


def _new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
