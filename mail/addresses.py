"""Giving an address, confirming it, and taking it back."""

import re
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.db.models import Q, QuerySet
from django.db.transaction import atomic
from django.utils.encoding import punycode
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import scopes, sign_in_links
from accounts.models import Link, Player, Token
from common.http.callers import Caller
from eventlog import clock
from eventlog.errors import Forbidden, Invalid
from leagues import privacy
from leagues.rules.scopes import league_scope
from mail import outbox, quotas
from mail.models import MAX_ADDRESS_LENGTH, Address, Kind, Mail

# No quotes, routes, encoded words or bracketed hosts: each is another spelling of some mailbox.
_PLAIN = re.compile(r"(?!.*=\?)[\w.+'=&#$*/^~-]+@[a-z0-9.-]+", re.ASCII)


def clean(typed: str) -> str:
    local, _at, domain = typed.strip().rpartition("@")
    try:
        address = f"{local}@{punycode(domain).lower()}"
        EmailValidator(allowlist=[])(address)
    except (ValidationError, UnicodeError):
        address = ""
    if len(address) > MAX_ADDRESS_LENGTH or not _PLAIN.fullmatch(address):
        raise Invalid("address", _("Enter one email address, such as ana@example.org."))
    return address


def of(caller: Caller) -> QuerySet[Address]:
    return Address.objects.filter(player_id=caller.id, link=_link_behind(caller))


def may_be_asked(caller: Caller, league: UUID | None = None) -> bool:
    """Not someone who plays only where the family filter is on, since they may be a child."""
    if caller.confined_to:
        return not scopes.has_family_filter(caller.confined_to)
    theirs = privacy.leagues_knowing(caller.id)
    if league and league in theirs:
        return not scopes.has_family_filter(league_scope(league))
    return not theirs or any(
        scopes.is_staff(caller, scope) or not scopes.has_family_filter(scope)
        for scope in map(league_scope, theirs)
    )


def give(caller: Caller, text: str, *, proven: bool) -> None:
    """Giving the confirmed one again turns its reminders back on."""
    if not Player.objects.select_for_update(no_key=True).filter(id=caller.id, is_active=True):
        return  # erased meanwhile
    mine, folded = of(caller), text.lower()
    mine.filter(confirmed=False).exclude(folded=folded).delete()
    address = mine.filter(folded=folded).first() or Address(
        player_id=caller.id, link=_link_behind(caller), text=text, folded=folded, proven=proven
    )
    address.reminders, address.proven = True, address.proven or proven
    address.created = address.created if address.confirmed else clock.now()
    address.language = get_language()
    address.save()
    if not (address.confirmed or address.mail_set.exists()):
        outbox.new(Kind.CONFIRM, address=address).save()


def to_confirm(key: str) -> Address | None:
    """A second visit finds it confirmed."""
    live = Q(confirmed=True) | Q(created__gt=clock.now() - outbox.TO_CONFIRM)
    return Address.objects.filter(live, confirm_key=key).first()


@atomic
def confirm(address: Address) -> None:
    if Address.objects.filter(id=address.id).update(confirmed=True, language=get_language()):
        forget(
            Address.objects.filter(player=address.player, link=address.link).exclude(id=address.id)
        )


@atomic
def unsubscribe(address: Address, *, for_good: bool) -> None:
    """For everyone who has given it: the mailbox's owner decides."""
    same = Address.objects.filter(folded=address.folded)
    if not address.confirmed:
        quotas.stop_asking(address.text)
        same.filter(confirmed=False).delete()
    elif for_good:
        forget(same)
    else:
        same.update(reminders=False)


def forget(addresses: QuerySet[Address]) -> None:
    """With the sign-in links that have gone to them."""
    sign_in_links.revoke(*addresses.filter(confirmed=True).values_list("player", flat=True))
    addresses.delete()


def erase(player: UUID) -> None:
    theirs = Address.objects.filter(player_id=player)
    Mail.objects.filter(asked_for__in=theirs.values("folded")).delete()
    theirs.delete()


def drop_unproven(player: UUID, **_signal: object) -> None:
    """A new password shuts out whoever had only a token, and so any address that they gave."""
    Address.objects.filter(player_id=player, link=None, proven=False).delete()


def _link_behind(caller: Caller) -> Link | None:
    if not caller.confined_to:
        return None
    own = {"player_id": caller.id, "scope": caller.confined_to, "scope__startswith": "league:"}
    link = Link.objects.filter(**own, single_use=False).first()
    if not (link and Token.objects.filter(**own, id=caller.token).exists()):
        raise Forbidden("confined_token", _("This needs an account, or an entrant's own link."))
    return link
