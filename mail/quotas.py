"""What keeps anyone from flooding an address. It is counted in the database, for all processes."""

from datetime import timedelta

from django.db.models import F
from django.utils.crypto import salted_hmac

from eventlog import clock
from mail.models import Kind, Quota

_A_DAY: dict[str, int] = {Kind.CONFIRM: 3, Kind.SIGN_IN: 5}
_REMINDERS_A_DAY = 20
_LEFT_ALONE = timedelta(days=30)


def take(address: str, kind: str) -> bool:
    """Whether one more may go."""
    key, now = _key(address, kind), clock.now()
    Quota.objects.filter(key=key, until__lte=now).delete()
    fresh = Quota(key=key, used=0, until=now + timedelta(days=1))
    Quota.objects.bulk_create([fresh], ignore_conflicts=True)
    with_room = Quota.objects.filter(key=key, used__lt=_A_DAY.get(kind, _REMINDERS_A_DAY))
    return bool(with_room.update(used=F("used") + 1))


def stop_asking(address: str) -> None:
    """For someone whose address a stranger gave."""
    spent = {"used": _A_DAY[Kind.CONFIRM], "until": clock.now() + _LEFT_ALONE}
    Quota.objects.update_or_create(spent, key=_key(address, Kind.CONFIRM))


def _key(address: str, kind: str) -> str:
    """Providers deliver A.na+1@ to ana@, so those count as one."""
    local, _, domain = address.lower().rpartition("@")
    mailbox = f"{local.partition('+')[0].replace('.', '')}@{domain}"
    sort = kind if kind in _A_DAY else "reminder"
    return salted_hmac("mail quota", f"{sort} {mailbox}", algorithm="sha256").hexdigest()
