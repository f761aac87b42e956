"""Who may do what in a tournament."""

from uuid import UUID

from django.utils.translation import gettext_noop

from accounts import scopes
from accounts.permissions import for_organizers, for_referees
from common.http.callers import Caller
from common.http.gate import Permission, Resource
from leagues import access as leagues
from leagues import merges
from tournaments.aggregate import state_of
from tournaments.rules.state import Tournament


def _find(caller: Caller | None, id: UUID) -> Tournament | None:
    state = state_of(id)
    return state if not state.deleted and scopes.may_read(caller, state.scope) else None


TOURNAMENT = Resource(gettext_noop("There is no such tournament."), _find, key="tournaments")
SEE = Permission(TOURNAMENT)
TAKE_PART = Permission(
    TOURNAMENT,
    lambda caller, state: caller is not None and caller.reaches(state.scope),
    leagues.ENTER.refusal,
)
REFEREE = for_referees(TOURNAMENT, lambda state: state.scope)
ORGANIZE = for_organizers(TOURNAMENT, lambda state: state.scope)


def to_act_for(player: UUID) -> Permission[Tournament]:
    """As that entrant, under any of their records, or as an organizer."""

    def rule(caller: Caller | None, state: Tournament) -> bool:
        own = caller is not None and caller.id in merges.records_of(state.league, player)
        return (TAKE_PART if own else ORGANIZE).rule(caller, state)

    return Permission(TOURNAMENT, rule, ORGANIZE.refusal)
