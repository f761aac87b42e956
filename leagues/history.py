"""A league's events in words: for its own History, and for those of its tournaments."""

from collections.abc import Callable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import asdict

from accounts.players import Named, names_of
from common.wording import numeral
from eventlog import notes, store
from eventlog.events import Event, Recorded
from eventlog.models import StoredEvent
from leagues import audit
from leagues.aggregate import LEAGUE
from leagues.audit import AuditEntry, Told
from leagues.models import League, Season
from leagues.rules import events as e

_SWITCHED = {
    "family_filter": (
        gettext_noop("Turned the family filter off"),
        gettext_noop("Turned the family filter on"),
    ),
    "approve_sign_ups": (
        gettext_noop("Stopped approving sign-ups"),
        gettext_noop("Required approval of sign-ups"),
    ),
    "listed": (gettext_noop("Unlisted the league"), gettext_noop("Listed the league")),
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
            return _("Merged %(record)s into %(kept)s") % {
                "record": _own_name(player),
                "kept": name(into),
            }
        case e.MergeUndone(player, into):
            return _("Took back the merge of %(record)s into %(kept)s") % {
                "record": _own_name(player),
                "kept": name(into),
            }
        case e.MemberRenamed(before=before, after=after):
            return _("Renamed “%(before)s” to “%(after)s”") % {
                "before": notes.text(before),
                "after": notes.text(after),
            }
        case e.NameHidden(player):
            return _("Hid the name of %(name)s") % {"name": name(player)}
        case e.NameShown(player):
            return _("Showed the name of %(name)s again") % {"name": name(player)}
        case e.PlayerBarred(player):
            return _("Barred %(name)s from the league") % {"name": name(player)}
        case e.BarLifted(player):
            return _("Lifted the bar on %(name)s") % {"name": name(player)}
    return _summary_at_a_tournament(event, name)


def _summary_at_a_tournament(event: Event, name: Callable[[UUID], str]) -> str:
    match event:
        case e.SignUpApproved(player=player):
            return _("Approved the sign-up of %(name)s") % {"name": name(player)}
        case e.SignUpDeclined(player=player):
            return _("Declined the sign-up of %(name)s") % {"name": name(player)}
        case e.CopiesHidden(hidden=hidden):
            return (
                _("Hid an answer, with all its copies") if hidden else _("Showed an answer again")
            )
        case e.SeasonAdjusted(points=points):
            return (
                _("Gave %(name)s a bonus of %(points)s in the season “%(season)s”")
                if points > 0
                else _("Gave %(name)s a penalty of %(points)s in the season “%(season)s”")
            ) % _adjustment(event, name)
        case e.SeasonAdjustmentTakenBack(points=points):
            return (
                _("Took back from %(name)s a bonus of %(points)s in the season “%(season)s”")
                if points > 0
                else _("Took back from %(name)s a penalty of %(points)s in the season “%(season)s”")
            ) % _adjustment(event, name)
    return _summary_of_option(event)


def _summary_of_option(event: Event) -> str:
    match event:
        case e.PrivacyChanged(private):
            return _("Made the league private") if private else _("Made the league public")
        case e.TimeZoneChanged(time_zone):
            return _("Set the time zone to %(time_zone)s") % {"time_zone": time_zone}
        case e.LeagueChanged(switches, renamed):
            done = [_(_SWITCHED[field][on]) for field, on in switches.items()]
            return ". ".join([_("Renamed the league")] * renamed + done)
        case e.SeasonRescored(season, scheme, best_of):
            return (
                _(
                    "Set the points of the season “%(season)s”: %(scheme)s, counting the best "
                    "%(count)s"
                )
                if best_of
                else _(
                    "Set the points of the season “%(season)s”: %(scheme)s, counting every "
                    "tournament"
                )
            ) % {"season": _title(season), "scheme": scheme.in_words(), "count": best_of}
        case e.NameAllowed(allowed):
            return _("Allowed a name") if allowed else _("Left a name to the family filter again")
        case e.ViewingLinkIssued():
            return _("Made a viewing link")
        case e.ViewingLinkRevoked():
            return _("Revoked a viewing link")
    return _("Deleted the league")


def _adjustment(
    it: e.SeasonAdjusted | e.SeasonAdjustmentTakenBack, name: Callable[[UUID], str]
) -> dict[str, str]:
    return {"name": name(it.player), "points": numeral(abs(it.points)), "season": _title(it.season)}


def _title(season: UUID) -> str:
    return Season.objects.filter(id=season).values_list("name", flat=True).first() or ""


def _own_name(player: UUID) -> str:
    """The league now calls a merged record by the kept one's name."""
    return names_of([player])[player]
