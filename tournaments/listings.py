"""Finding tournaments."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import roles
from accounts.models import Grant, Role
from common.http.callers import Caller
from eventlog import clock
from eventlog.models import StoredEvent
from leagues.rules.scopes import id_in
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
