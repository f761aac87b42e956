"""Founding a league, changing its name and options, and deleting it."""

from functools import cache
from typing import Any
from uuid import UUID
from zoneinfo import available_timezones

from django.utils.translation import gettext as _

from accounts import players, roles, tokens
from accounts.models import Role
from decks.editing import release_decks
from eventlog.errors import Invalid
from eventlog.events import Event
from eventlog.transactions import transaction
from leagues import aggregate, competitions, screens
from leagues.models import League
from leagues.rules import events as e
from leagues.rules.scopes import viewing_scope

_SWITCHES = "family_filter", "approve_sign_ups", "listed"


def found(name: str, founder: UUID) -> UUID:
    with transaction():
        league = League.objects.create(name=players.clean_name(name))
        roles.grant(founder, Role.ORGANIZER, league.scope)
        return league.id


def change(league: UUID, by: UUID, **wanted: Any) -> None:
    """`wanted` are fields of `League`."""
    if "name" in wanted:
        wanted["name"] = players.clean_name(wanted["name"])
    if "time_zone" in wanted:
        wanted["time_zone"] = _time_zone(wanted["time_zone"])
    before = aggregate.lock(league)
    changes = {field: value for field, value in wanted.items() if getattr(before, field) != value}
    if not changes:
        return
    League.objects.filter(id=league).update(**changes)
    aggregate.record(league, by, *_events(changes))
    if "time_zone" in changes:
        competitions.tournaments.reschedule_all(league, by)
    if changes.get("private"):
        screens.recheck_listeners(league)
    screens.refresh_league(league)


def delete(league: UUID, by: UUID) -> None:
    """With its tournaments. Its row and its events stay, and nothing leads to them."""
    found = aggregate.lock(league)
    competitions.tournaments.delete_all(league, by)
    aggregate.record(league, by, e.LeagueDeleted())
    League.objects.filter(id=league).update(deleted=True)
    release_decks(found.scope)
    tokens.revoke_all(found.scope)
    tokens.revoke_all(viewing_scope(league))
    screens.recheck_listeners(league)


def _events(changes: dict[str, Any]) -> list[Event]:
    events: list[Event] = []
    if "private" in changes:
        events.append(e.PrivacyChanged(changes["private"]))
    if "time_zone" in changes:
        events.append(e.TimeZoneChanged(changes["time_zone"]))
    switches = {field: changes[field] for field in _SWITCHES if field in changes}
    if switches or "name" in changes:
        events.append(e.LeagueChanged(switches, renamed="name" in changes))
    return events


def _time_zone(typed: str) -> str:
    if zone := _time_zones().get(typed.strip().replace(" ", "_").casefold()):
        return zone
    raise Invalid("time_zone", _("Name a time zone by its region and city, such as Europe/London."))


@cache
def _time_zones() -> dict[str, str]:
    """Not the machine's own `localtime`, which a restored backup would find changed."""
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime", "Factory"}}
