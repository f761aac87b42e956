"""Who may do what in a league. Those who get past its guards know of it, so a refusal is a 403."""

from uuid import UUID

from accounts import roles, scopes
from accounts.models import Role
from common.http.callers import Caller
from eventlog.errors import Forbidden, NotFound
from leagues.models import League


def league_with(league: UUID) -> League:
    if found := League.objects.filter(id=league, deleted=False).first():
        return found
    raise NotFound("league")


def own_league(caller: Caller, league: UUID) -> League:
    found = readable_league(caller, league)
    roles.require_role(caller, Role.ORGANIZER, scope=found.scope)
    return found


def moderated_league(caller: Caller, league: UUID) -> League:
    found = readable_league(caller, league)
    roles.require_role(caller, Role.REFEREE, Role.ORGANIZER, scope=found.scope)
    return found


def readable_league(caller: Caller | None, league: UUID) -> League:
    """For a league named in a body or a query, which no guard has seen."""
    found = league_with(league)
    scopes.require_reader(caller, found.scope, "league")
    return found


def is_organizer(caller: Caller | None, scope: str) -> bool:
    return roles.has_role(caller, Role.ORGANIZER, scope=scope)


def is_official(caller: Caller | None, scope: str) -> bool:
    return roles.has_role(caller, Role.REFEREE, Role.ORGANIZER, scope=scope)


def require_reach(caller: Caller, scope: str) -> None:
    if not caller.reaches(scope):
        raise Forbidden("confined_token", "This token acts only in another league or game.")
