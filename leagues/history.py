"""A league's events in words: for its own History, and for those of its tournaments."""

from collections.abc import Callable
from uuid import UUID

from django.db.models import QuerySet
from msgspec.structs import asdict

from accounts.players import Named, names_of
from eventlog import notes, store
from eventlog.events import Event, Recorded
from eventlog.models import StoredEvent
from leagues import audit
from leagues.aggregate import LEAGUE
from leagues.audit import AuditEntry, Told
from leagues.models import League, Season
from leagues.rules import events as e
from leagues.rules.points import adjustment_in_words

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

    def entry(one: Recorded[Event]) -> AuditEntry:
        told, by = tell(one.event, name), one.actor
        reason = notes.text(told.note) if told.note else None
        actor = Named(by, name(by)) if by else None
        kind = one.event.type_name()
        return AuditEntry(one.at, kind, actor, None, reason, told.data, told.summary)

    return [entry(store.from_row(LEAGUE, row)) for row in rows]


def tell(event: Event, name: Callable[[UUID], str]) -> Told:
    data = asdict(event)
    note = data.pop("note", None)
    if isinstance(event, e.MemberRenamed):
        data |= {"before": notes.text(event.before), "after": notes.text(event.after)}
    return Told(_summary(event, name), data, note)


def _summary(event: Event, name: Callable[[UUID], str]) -> str:
    match event:
        case e.MembersMerged(player, into):
            return f"Merged {_own_name(player)} into {name(into)}"
        case e.MergeUndone(player, into):
            return f"Took back the merge of {_own_name(player)} into {name(into)}"
        case e.MemberRenamed(_, before, after):
            return f"Renamed “{notes.text(before)}” to “{notes.text(after)}”"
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
        case e.SeasonAdjusted(_, season, player, points):
            return f"Gave {name(player)} a {_adjustment(season, points)}"
        case e.SeasonAdjustmentTakenBack(_, season, player, points):
            return f"Took back from {name(player)} a {_adjustment(season, points)}"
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
        case e.SeasonRescored(season, scheme, best_of):
            counted = f"the best {best_of}" if best_of else "every tournament"
            return f"Set the points of {_title(season)}: {scheme.in_words()}, counting {counted}"
        case e.NameAllowed(allowed):
            return "Allowed a name" if allowed else "Left a name to the family filter again"
        case e.ViewingLinkIssued():
            return "Made a viewing link"
        case e.ViewingLinkRevoked():
            return "Revoked a viewing link"
    return "Deleted the league"


def _adjustment(season: UUID, points: float) -> str:
    return f"{adjustment_in_words(points)} in {_title(season)}"


def _title(season: UUID) -> str:
    name = Season.objects.filter(id=season).values_list("name", flat=True).first()
    return f"the season “{name}”"


def _own_name(player: UUID) -> str:
    """The league now calls a merged record by the kept one's name."""
    return names_of([player])[player]
