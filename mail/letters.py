"""Writing a mail. A template holds its whole text, with the subject as its first line."""

import secrets
from datetime import UTC
from email.utils import parseaddr
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.formats import date_format
from django.utils.translation import pgettext

from accounts import players, sign_in_links
from games import masks
from mail import reminders
from mail.models import Address, Kind, Mail
from rooms import commands
from tournaments.models import TableGame

CONFIRM_PATH = "mail/confirm"
UNSUBSCRIBE_PATH = "mail/unsubscribe"
_MOST_LINKS = 10
_LONGEST_LINE = 998  # RFC 5322


def recipients(mail: Mail) -> list[Address]:
    """All at one address, and none if the mail is no longer wanted or true."""
    known = Address.objects.filter(player__is_active=True).select_related("link")
    if mail.kind == Kind.SIGN_IN:
        return list(
            known.filter(folded=mail.asked_for, confirmed=True).order_by("-id")[:_MOST_LINKS]
        )
    known = known.filter(id=mail.address_id or 0)
    if mail.kind == Kind.CONFIRM:
        return list(known.filter(confirmed=False))
    assert mail.room
    assert mail.seat
    room = commands.load(mail.room).state
    if not reminders.concerned(mail.kind, mail.room, room, [mail.seat]):
        return []
    people = reminders.people_behind([mail.seat], room.scope)[mail.seat]
    return list(known.filter(reminders=True, player__in=people))


def write(mail: Mail, to: list[Address]) -> EmailMessage:
    with translation.override(mail.language or to[0].language):
        return _written(mail, to)


def _written(mail: Mail, to: list[Address]) -> EmailMessage:
    unsubscribe = f"{settings.PUBLIC_URL}/{UNSUBSCRIBE_PATH}?key={to[0].unsubscribe_key}"
    if mail.kind == Kind.CONFIRM:  # with nothing that its asker wrote: it may go to a stranger
        facts: dict[str, Any] = {
            "link": f"{settings.PUBLIC_URL}/{CONFIRM_PATH}?key={to[0].confirm_key}"
        }
    elif mail.kind == Kind.SIGN_IN:
        facts = {"ways_in": [_way_in(address) for address in to]}
    else:
        facts = _of_room(mail)
    facts |= {"site": settings.PUBLIC_URL, "unsubscribe": unsubscribe}
    subject, _, body = render_to_string(f"mail/{mail.kind}.txt", facts).strip().partition("\n")
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {
        "Message-ID": f"<{mail.id}@{domain}>",  # the same on a retry
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
        "Content-Language": translation.get_language(),
    }
    return _Letter(subject, f"{body.strip()}\n", to=[to[0].text], headers=headers)


class _Letter(EmailMessage):
    def message(self) -> Any:
        """Unfolded, since not every reader finds an unsubscribe address that starts a new line."""
        message: Any = super().message()
        message.policy = message.policy.clone(max_line_length=_LONGEST_LINE)
        return message


def _way_in(address: Address) -> dict[str, str]:
    secret, player, scope = secrets.token_urlsafe(32), address.player_id, address.scope
    sign_in_links.issue(
        player, secret, sign_in_links.BY_MAIL, scope, resets_password=address.proven
    )
    name = players.names_of([player], scope)[player]
    return {"name": _line(name), "link": settings.PUBLIC_URL + sign_in_links.PATH + secret}


def _of_room(mail: Mail) -> dict[str, Any]:
    assert mail.room
    assert mail.seat
    room = commands.load(mail.room).state
    table = TableGame.objects.filter(game=mail.room).select_related("tournament__league").first()
    zone = ZoneInfo(table.tournament.league.time_zone) if table else UTC
    closes = room.review_until or room.settings.closes_at
    until = closes and closes.astimezone(zone)
    return {
        "name": _line(masks.names(room, [mail.seat])[mail.seat]),
        "tournament": table and _line(table.tournament.name),
        "round": table and table.round,
        "link": f"{settings.PUBLIC_URL}/rooms/{mail.room}",
        "standings": table and f"{settings.PUBLIC_URL}/tournaments/{table.tournament_id}",
        # Translators: in the letters of Django's date filter. This gives "Friday 7 March".
        "day": until and date_format(until, pgettext("date format", "l j F")),
        "time": until and date_format(until, "H:i"),
        "zone": str(zone),
        "place": room.board.places.get(mail.seat),
        "field": len(room.board.places),
        "score": room.board.totals.get(mail.seat, 0) / 100,
    }


def _line(text: str) -> str:
    return " ".join(text.split())
