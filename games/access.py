"""What a caller is to a game."""

from functools import cache, lru_cache, partial
from uuid import UUID

from accounts import scopes
from accounts.models import Role
from accounts.roles import has_role
from common.http.callers import Caller
from common.http.problems import Unauthorized
from eventlog.errors import NotFound
from eventlog.store import Loaded, replay
from games import directory
from games.hosting import scope_of
from games.play import GAME
from games.rules.commands import Authority
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game


def is_seated(game: Loaded[Game], caller: Caller) -> bool:
    return caller.id in game.state.seats and reaches(game, caller)


def reaches(game: Loaded[Game], caller: Caller) -> bool:
    """A seat link follows its game into rematches."""
    state = game.state
    own = map(scope_of, (game.id, *state.earlier))
    return caller.reaches(*own, state.scope or state.deck_scope)


def by_earlier_link(game: Loaded[Game], caller: Caller) -> bool:
    return caller.confined_to in map(scope_of, game.state.earlier)


def may_read(game: Loaded[Game], caller: Caller | None) -> bool:
    """As far as its league's privacy goes. A seat link is as good as its player's own token."""
    return has_seat_link(game, caller) or scopes.may_read(caller, game.state.scope)


def has_seat_link(game: Loaded[Game], caller: Caller | None) -> bool:
    return bool(caller and caller.confined_to == scope_of(game.id) and is_seated(game, caller))


def may_join(game: Loaded[Game], caller: Caller) -> bool:
    """A private league's tables and cards are not there for outsiders, even with the code."""
    linked = bool(caller.confined_to) and reaches(game, caller)
    return linked or scopes.may_read(caller, game.state.scope or game.state.deck_scope)


@lru_cache(maxsize=20_000)
def scope_of_table(game: UUID) -> str:
    return replay(GAME, game, until=1).state.scope


def games_within_reach(caller: Caller) -> list[UUID]:
    """Those of a player's games that this token acts in. A game's first event gives its league."""
    games = (replay(GAME, game, until=1) for game in directory.games_of(caller.id))
    return [game.id for game in games if reaches(game, caller)]


def viewer(game: Loaded[Game], caller: Caller | None) -> Viewer:
    """A casual game is its players' alone. A tournament's is public, once that helps nobody."""
    heat, scope = game.state.heat, game.state.scope or game.state.deck_scope
    is_staff = cache(partial(scopes.is_staff, caller, scope))
    if caller and is_seated(game, caller):
        return Viewer(caller.id, Sight.SEATED, is_staff)
    if heat is None:
        if caller is None:
            raise Unauthorized("not_authenticated", "Send a token as Authorization: Bearer.")
        raise NotFound("game")
    if game.state.ended and directory.heat_is_over(heat):
        return Viewer(None, Sight.WATCHING, is_staff)
    official = caller and authority(game, caller) and not directory.plays_in_heat(caller.id, heat)
    return Viewer(None, Sight.WATCHING if official else Sight.ANYONE, is_staff)


def authority(game: Loaded[Game], caller: Caller) -> Authority:
    scope = game.state.scope
    if scope and has_role(caller, Role.ORGANIZER, scope=scope):
        return Authority.ORGANIZER
    if scope and has_role(caller, Role.REFEREE, scope=scope):
        return Authority.REFEREE
    return Authority.NONE
