"""What a caller is to a game, and what that permits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import roles, scopes
from accounts.models import Role
from accounts.permissions import for_referees
from common.http import gate
from common.http.callers import Caller
from common.http.gate import Permission, Resource
from eventlog import store
from eventlog.aggregates import Aggregate, S
from eventlog.errors import Forbidden
from eventlog.store import Loaded
from games import directory, play
from games.hosting import scope_of
from games.rules.context import Authority
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game


def glance(aggregate: Aggregate[S], caller: Caller | None, id: UUID) -> Loaded[S]:
    """Any cached state that seats the caller will do, which spares each sheet a query.

    The rules refuse, on the latest state, one who has since lost their seat.
    """
    played: Loaded[Any] = store.load(aggregate, id, at_least=1)
    return played if caller and caller.id in played.state.seats else store.load(aggregate, id)


def in_own_seat(caller: Caller, played: Loaded[Any]) -> Caller:
    """Any of a person's merged records plays their seat. Confined, so no role comes with it."""
    state = played.state
    if caller.id in state.seats or not (state.scope and caller.reaches(state.scope)):
        return caller
    seated = (one for one in scopes.records_of(caller.id, state.scope) if one in state.seats)
    return next((replace(caller, id=one, confined_to=state.scope) for one in seated), caller)


def is_seated(game: Loaded[Game], caller: Caller | None) -> bool:
    return caller is not None and caller.id in game.state.seats and reaches(game, caller)


def reaches(game: Loaded[Game], caller: Caller) -> bool:
    """A seat link follows its game into rematches."""
    own = map(scope_of, (game.id, *game.state.earlier))
    return caller.reaches(*own, game.state.scope or game.state.deck_scope)


def authority(game: Loaded[Game], caller: Caller | None) -> Authority:
    scope = game.state.scope
    if scope and roles.has_role(caller, Role.ORGANIZER, scope=scope):
        return Authority.ORGANIZER
    return Authority.REFEREE if scopes.is_staff(caller, scope) else Authority.NONE


def viewer(game: Loaded[Game], caller: Caller | None) -> Viewer:
    """A casual game is its players' alone. A tournament's is public, once that helps nobody."""
    gate.require(caller, SEE, game)
    heat, scope = game.state.heat, game.state.scope or game.state.deck_scope
    is_staff = cache(partial(scopes.is_staff, caller, scope))
    if caller and is_seated(game, caller):
        return Viewer(caller.id, Sight.SEATED, is_staff)
    assert heat
    if game.state.ended and directory.heat_is_over(heat):
        return Viewer(None, Sight.WATCHING, is_staff)
    official = caller and is_staff() and not directory.plays_in_heat(caller.id, heat)
    return Viewer(None, Sight.WATCHING if official else Sight.ANYONE, is_staff)


def viewers(game: Loaded[Game], callers: Sequence[Caller | None]) -> list[Viewer | None]:
    """For a stream's listeners: None for each whom the gate would now refuse."""
    readers = scopes.readers_among(callers, game.state.scope)
    return [viewer(game, one) if one in readers and _sees(one, game) else None for one in callers]


def _find(caller: Caller | None, id: UUID) -> Loaded[Game] | None:
    game = glance(play.GAME, caller, id)
    return game if scopes.may_read(caller, game.state.scope) else None


def _sees(caller: Caller | None, game: Loaded[Game]) -> bool:
    return game.state.in_tournament or is_seated(game, caller)


GAME = Resource(
    gettext_noop("There is no such game."),
    _find,
    known_to=_sees,
    acting=in_own_seat,
    key="tournaments",
)

SEE = Permission(GAME, _sees)
SIT = Permission(GAME, lambda caller, game: is_seated(game, caller))
# Which moves are a host's, a referee's or an organizer's is for the rules to say.
PLAY = Permission(
    GAME,
    lambda caller, game: is_seated(game, caller) or bool(authority(game, caller)),
    lambda: Forbidden("not_a_player", _("You are not at this table.")),
    expendable=True,
)
MODERATE = for_referees(GAME, lambda game: game.state.scope)
