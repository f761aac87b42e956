"""Who may do what in a league. Anyone may read what is public, so a refusal here is a 403."""

from collections.abc import Iterable
from uuid import UUID

from accounts import roles
from accounts.models import EVERYWHERE, Grant, Role
from common.http.callers import Caller
from eventlog.errors import Forbidden, NotFound
from tournaments.aggregate import state_of
from tournaments.models import League
from tournaments.rules.state import Tournament


def league_with(league: UUID) -> League:
    if found := League.objects.filter(id=league).first():
        return found
    raise NotFound("league")


def own_league(caller: Caller, league: UUID) -> League:
    found = league_with(league)
    roles.require_role(caller, Role.ORGANIZER, scope=found.scope)
    return found


def is_organizer(caller: Caller | None, scope: str) -> bool:
    return roles.has_role(caller, Role.ORGANIZER, scope=scope)


def is_official(caller: Caller | None, scope: str) -> bool:
    return roles.has_role(caller, Role.REFEREE, Role.ORGANIZER, scope=scope)


def organizers_among(callers: Iterable[Caller], scope: str) -> set[Caller]:
    """`is_organizer` for a whole hall, asking only about those who hold such a role somewhere."""
    staff = Grant.objects.filter(
        scope__in=[scope, EVERYWHERE], role__in=[Role.ORGANIZER, Role.ADMIN]
    )
    likely = set(staff.values_list("player_id", flat=True))
    return {caller for caller in callers if caller.id in likely and is_organizer(caller, scope)}


def as_organizer(caller: Caller, tournament: UUID) -> Tournament:
    state = state_of(tournament)
    roles.require_role(caller, Role.ORGANIZER, scope=state.scope)
    return state


def as_referee(caller: Caller, tournament: UUID) -> Tournament:
    """An organizer may do whatever a referee may."""
    state = state_of(tournament)
    roles.require_role(caller, Role.REFEREE, Role.ORGANIZER, scope=state.scope)
    return state


def as_player_or_organizer(caller: Caller, tournament: UUID, player: UUID) -> Tournament:
    if caller.id != player:
        return as_organizer(caller, tournament)
    state = state_of(tournament)
    require_reach(caller, state.scope)
    return state


def require_reach(caller: Caller, scope: str) -> None:
    if not caller.reaches(scope):
        raise Forbidden("confined_token", "This token acts only in another league or game.")
