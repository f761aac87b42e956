"""Handing what is due to the mail server."""

import logging
import smtplib
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.transaction import atomic

from eventlog import clock
from integrations.senders import Senders, back_off
from mail import letters, quotas, reminders
from mail.models import Mail, Reminder

log = logging.getLogger(__name__)

_HOLD = timedelta(minutes=5)  # longer than any one attempt
_LONGEST_STEP = 3  # of the back-off: half an hour, since a reminder does not keep
_MAILS_A_CONNECTION = 50


def _anything_due(since: datetime) -> list[str]:
    """A worker that does not know the site's address leaves the sending to `serve`."""
    due = (table.objects.filter(due__lte=since).exists() for table in (Mail, Reminder))
    return ["the outbox"] if settings.SENDS_MAIL and settings.PUBLIC_URL and any(due) else []


def take_turn(lane: str = "") -> None:
    """Until the first failure, so that a server that is down is not tried once for each mail."""
    reminders.queue_due()
    server = get_connection()
    try:
        for _ in range(_MAILS_A_CONNECTION):
            if not ((mail := _claim_next()) and _attempt(mail, server)):
                return
    finally:
        with suppress(OSError):
            server.close()


def _claim_next() -> Mail | None:
    """What keeps least goes first, so that a sign-in link waits for no hall's reminders."""
    while mail := Mail.objects.filter(due__lte=clock.now()).order_by("expires", "due").first():
        if Mail.objects.filter(id=mail.id, due=mail.due).update(due=clock.now() + _HOLD):
            return mail
    return None


def _attempt(mail: Mail, server: BaseEmailBackend) -> bool:
    """False if it has to be tried again."""
    row = Mail.objects.filter(id=mail.id)
    to = letters.recipients(mail) if clock.now() < mail.expires else []
    try:
        if to and _within_quota(mail, to[0].text):
            server.open()
            server.send_messages([letters.write(mail, to)])
    except OSError as error:  # as smtplib's are. Its text may hold the address, so is not logged
        code, why = _reply_code(error), type(error).__name__
        # Any other refusal, such as of our password, is the operator's to mend.
        if not (isinstance(error, smtplib.SMTPRecipientsRefused) and code >= 500):
            wait = timedelta(seconds=back_off(min(mail.failures, _LONGEST_STEP)))
            row.update(failures=mail.failures + 1, due=clock.now() + wait)
            log.warning("Mail %s did not go, and will be retried: %s %s", mail.id, why, code or "")
            return False
        log.warning("Gave up on mail %s: %s %s", mail.id, why, code)
    row.delete()
    return True


@atomic
def _within_quota(mail: Mail, address: str) -> bool:
    if mail.counted:
        return True
    return quotas.take(address, mail.kind) and bool(
        Mail.objects.filter(id=mail.id).update(counted=True)
    )


def _reply_code(error: OSError) -> int:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return getattr(error, "smtp_code", 0)


SENDERS = Senders("mail", "mail.send_due", _anything_due, take_turn, most=1)
