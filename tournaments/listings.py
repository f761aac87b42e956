"""Finding tournaments."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import roles, scopes
from accounts.models import Grant, Role
from common.http.callers import Caller
from common.http.guards import Who
from eventlog import clock, prepared, sql
from eventlog.errors import NotFound
from eventlog.models import StoredEvent
from leagues.rules.scopes import id_in, league_scope
from tournaments.aggregate import state_of
from tournaments.models import Listing
from tournaments.rules.events import ScheduleChanged

_A_NIGHT = timedelta(hours=12)


def existing() -> QuerySet[Listing]:
    return Listing.objects.filter(deleted=False)


def listed(caller: Caller | None) -> QuerySet[Listing]:
    """An unlisted tournament is listed for its league's staff alone. The league is not checked."""
    if roles.has_role(caller, Role.ADMIN):
        return existing()
    if caller is None or caller.confined_to:
        return existing().filter(listed=True)
    staff = Grant.objects.filter(
        player_id=caller.id, scope__startswith="league:", role__in=[Role.ORGANIZER, Role.REFEREE]
    )
    own = [id_in(scope) for scope in staff.values_list("scope", flat=True)]
    return existing().filter(Q(listed=True) | Q(league__in=own))


def upcoming(listings: QuerySet[Listing]) -> list[UUID]:
    """Soonest first. One that has begun stays until it is over, or the night is."""
    on_schedule = StoredEvent.objects.filter(
        stream=OuterRef("id"), type=ScheduleChanged.type_name()
    )
    ahead = listings.filter(Q(starts_at__gte=clock.now() - _A_NIGHT) | Exists(on_schedule))
    ahead = ahead.order_by("starts_at", "id")
    return [id for id in ahead.values_list("id", flat=True) if not state_of(id).over]


def guard(tournament: UUID, who: Who) -> None:
    """What is missing is refused at the same point as what is private, so the two look alike."""
    query = "SELECT league_id FROM tournaments_listing WHERE id = %s AND NOT deleted"
    if not (rows := prepared.fetch(query, tournament)):
        raise NotFound("tournament")
    scopes.guard(who, league_scope(sql.as_uuid(rows[0][0])), "tournament")
