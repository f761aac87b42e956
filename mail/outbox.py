"""Putting mail in the queue."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from eventlog import clock
from eventlog.errors import Refusal
from mail.models import Address, Kind, Mail, Quota, Reminder

TO_CONFIRM = timedelta(days=3)
_WORTH_SENDING: dict[str, timedelta] = {Kind.SIGN_IN: timedelta(hours=1)}
_USUALLY_WORTH_SENDING = timedelta(days=3)


def require_server() -> None:
    if not settings.SENDS_MAIL:
        raise Refusal("no_mail", _("This server sends no mail."))


def new(kind: str, **fields: Any) -> Mail:
    """Not yet saved."""
    now = clock.now()
    expires = now + _WORTH_SENDING.get(kind, _USUALLY_WORTH_SENDING)
    return Mail(kind=kind, due=now, expires=expires, **fields)


def forget_old() -> None:
    now = clock.now()
    Address.objects.filter(confirmed=False, created__lte=now - TO_CONFIRM).delete()
    Reminder.objects.filter(due__lte=now - _USUALLY_WORTH_SENDING).delete()
    Mail.objects.filter(expires__lte=now).delete()
    Quota.objects.filter(until__lte=now).delete()
