"""Who may do what in a team. Its people and its code are for itself and the league's staff."""

from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import scopes
from accounts.permissions import for_organizers
from common.http.callers import Caller
from common.http.gate import Permission, Resource, not_captain
from eventlog.errors import Forbidden
from teams.models import Team, Teammate


def place_of(caller: Caller | None, team: Team) -> Teammate | None:
    """By a token of the team's, or by the person's own."""
    if caller is None or not caller.reaches(team.league.scope):
        return None
    return team.people.filter(player=caller.person or caller.id).first()


def _find(caller: Caller | None, id: UUID) -> Team | None:
    team = Team.objects.select_related("league").filter(player=id, league__deleted=False).first()
    known = team and (scopes.may_read(caller, team.league.scope) or place_of(caller, team))
    return team if known else None


def _is_inside(caller: Caller | None, team: Team) -> bool:
    return bool(place_of(caller, team)) or scopes.is_staff(caller, team.league.scope)


def _leads(caller: Caller | None, team: Team) -> bool:
    place = place_of(caller, team)
    return bool(place and place.captain) or scopes.is_staff(caller, team.league.scope)


def _outsider() -> Forbidden:
    return Forbidden("not_in_team", _("This is for the team's own people."))


TEAM = Resource(gettext_noop("There is no such team."), _find)
SEE = Permission(TEAM, _is_inside, _outsider)
BELONG = Permission(TEAM, lambda caller, team: bool(place_of(caller, team)), _outsider)
ORGANIZE = for_organizers(TEAM, lambda team: team.league.scope)
LEAD = Permission(TEAM, _leads, not_captain)
HAND_OVER = Permission(TEAM, _leads, not_captain, expendable=True)


def to_act_for(person: UUID) -> Permission[Team]:
    """As that person, the captain or the staff."""

    def rule(caller: Caller | None, team: Team) -> bool:
        place = place_of(caller, team)
        return bool(place and place.player_id == person) or _leads(caller, team)

    return Permission(TEAM, rule, not_captain)
