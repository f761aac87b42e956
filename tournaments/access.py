"""Who may do what in a tournament."""

from uuid import UUID

from accounts import roles
from accounts.models import Role
from common.http.callers import Caller
from leagues import merges
from leagues.access import require_reach
from tournaments.aggregate import state_of
from tournaments.rules.state import Tournament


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
    state = state_of(tournament)
    if caller.id != player and caller.id not in merges.records_of(state.league, player):
        return as_organizer(caller, tournament)
    require_reach(caller, state.scope)
    return state
