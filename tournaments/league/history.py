"""A league's events in words: for its own History, and for those of its tournaments."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from msgspec.structs import asdict

from accounts.players import Named, names_of
from eventlog import notes, store
from eventlog.events import Event, Recorded
from eventlog.models import StoredEvent
from tournaments import audit
from tournaments.aggregate import TOURNAMENT
from tournaments.audit import AuditEntry, Told
from tournaments.league import events as e
from tournaments.league.aggregate import LEAGUE
from tournaments.models import League, Listing
from tournaments.rules.events import EntrantsAdded
from tournaments.rules.state import Tournament

_OPTIONS = e.LeagueChanged, e.PrivacyChanged
_SWITCHED = {
    "family_filter": ("turned the family filter off", "turned the family filter on"),
    "approve_sign_ups": ("stopped approving sign-ups", "required approval of sign-ups"),
    "listed": ("unlisted the league", "listed the league"),
}


def trail(league: League) -> QuerySet[StoredEvent]:
    events = StoredEvent.objects.filter(stream=league.id).exclude(audit.of_type(e.LeagueLogOpened))
    return events.order_by("-version")


def entries(league: League, rows: list[StoredEvent]) -> list[AuditEntry]:
    def name(player: UUID) -> str:
        return names_of([player], league.scope)[player]

    def entry(recorded: Recorded[Event]) -> AuditEntry:
        told, by = _tell(recorded.event, name), recorded.actor
        reason = _text(told.note) if told.note else None
        actor = Named(by, name(by)) if by else None
        kind = recorded.event.type_name()
        return AuditEntry(recorded.at, kind, actor, None, reason, told.data, told.summary)

    return [entry(_recorded(row)) for row in rows]


def _bearing_on(tournament: UUID, state: Tournament) -> Q:
    """What was done, since it was created, to its own people or to the whole league's safety."""
    listing = Listing.objects.get(id=tournament)
    rows = list(StoredEvent.objects.filter(stream=state.league, at__gte=listing.created))
    people = _ever_entered(tournament) if rows else set()

    def bears(event: Any) -> bool:
        if hasattr(event, "tournament"):
            return bool(event.tournament == tournament)
        named = {getattr(event, field, None) for field in ("player", "into")}
        return isinstance(event, _OPTIONS) or not people.isdisjoint(named)

    return Q(id__in=[row.id for row in rows if bears(_recorded(row).event)])


def _ever_entered(tournament: UUID) -> set[UUID]:
    added = StoredEvent.objects.filter(audit.of_type(EntrantsAdded), stream=tournament)
    decoded = (TOURNAMENT.decode(row.type, row.schema, row.data) for row in added)
    return {player for one in decoded if isinstance(one, EntrantsAdded) for player in one.players}


def _recorded(row: StoredEvent) -> Recorded[Event]:
    stored = row.version, row.at, row.actor, row.type, row.schema, row.data
    return store.recorded(LEAGUE, row.stream_id, stored)


def _tell(event: Event, name: Callable[[UUID], str]) -> Told:
    data = asdict(event)
    note = data.pop("note", None)
    if isinstance(event, e.MemberRenamed):
        data |= {"before": _text(event.before), "after": _text(event.after)}
    return Told(_summary(event, name), data, note)


def _summary(event: Event, name: Callable[[UUID], str]) -> str:
    match event:
        case e.MembersMerged(player, into):
            return f"Merged {_own_name(player)} into {name(into)}"
        case e.MergeUndone(player, into):
            return f"Took back the merge of {_own_name(player)} into {name(into)}"
        case e.MemberRenamed(_, before, after):
            return f"Renamed “{_text(before)}” to “{_text(after)}”"
        case e.NameHidden(player):
            return f"Hid the name of {name(player)}"
        case e.NameShown(player):
            return f"Showed the name of {name(player)} again"
        case e.PlayerBarred(player):
            return f"Barred {name(player)} from the league"
        case e.BarLifted(player):
            return f"Lifted the bar on {name(player)}"
    return _summary_at_a_tournament(event, name)


def _summary_at_a_tournament(event: Event, name: Callable[[UUID], str]) -> str:
    match event:
        case e.SignUpApproved(_, player):
            return f"Approved the sign-up of {name(player)}"
        case e.SignUpDeclined(_, player):
            return f"Declined the sign-up of {name(player)}"
        case e.CopiesHidden(hidden=hidden):
            return "Hid an answer, with all its copies" if hidden else "Showed an answer again"
    return _summary_of_option(event)


def _summary_of_option(event: Event) -> str:
    match event:
        case e.PrivacyChanged(private):
            return f"Made the league {'private' if private else 'public'}"
        case e.TimeZoneChanged(time_zone):
            return f"Set the time zone to {time_zone}"
        case e.LeagueChanged(switches, renamed):
            done = [_SWITCHED[field][on] for field, on in switches.items()]
            return audit.listed(["renamed the league"] * renamed + done).capitalize()
        case e.ViewingLinkIssued():
            return "Made a viewing link"
        case e.ViewingLinkRevoked():
            return "Revoked a viewing link"
    return "Deleted the league"


def _own_name(player: UUID) -> str:
    """The league now calls a merged record by the kept one's name."""
    return names_of([player])[player]


def _text(note: UUID) -> str:
    return notes.texts([note]).get(note, "")


SOURCE = audit.Source(LEAGUE, _bearing_on, lambda event, reader: _tell(event, reader.name))
