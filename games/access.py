"""What a caller is to a game."""

from uuid import UUID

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
    return caller.id in game.state.seats and caller.reaches(scope_of(game.id), game.state.scope)


def games_within_reach(caller: Caller) -> list[UUID]:
    """Those of a player's games that this token acts in. A game's first event gives its league."""
    return [
        game
        for game in directory.games_of(caller.id)
        if caller.reaches(scope_of(game), replay(GAME, game, until=1).state.scope)
    ]


def viewer(game: Loaded[Game], caller: Caller | None) -> Viewer:
    """A casual game is its players' alone. A tournament's is public, once that helps nobody."""
    heat = game.state.heat
    if caller and is_seated(game, caller):
        return Viewer(caller.id, Sight.SEATED)
    if heat is None:
        if caller is None:
            raise Unauthorized("not_authenticated", "Send a token as Authorization: Bearer.")
        raise NotFound("game")
    if game.state.ended and directory.heat_is_over(heat):
        return Viewer(None, Sight.WATCHING)
    official = caller and authority(game, caller) and not directory.plays_in_heat(caller.id, heat)
    return Viewer(None, Sight.WATCHING if official else Sight.ANYONE)


def authority(game: Loaded[Game], caller: Caller) -> Authority:
    scope = game.state.scope
    if scope and has_role(caller, Role.ORGANIZER, scope=scope):
        return Authority.ORGANIZER
    if scope and has_role(caller, Role.REFEREE, scope=scope):
        return Authority.REFEREE
    return Authority.NONE
