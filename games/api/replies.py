"""The steps that every command's route shares."""

from collections.abc import Callable
from uuid import UUID

from common.http.callers import Caller
from common.http.idempotency import Once
from common.http.replies import Deferred
from eventlog import store
from eventlog.errors import NotFound
from eventlog.store import Loaded, Locked
from games import access, play, showing
from games.rules.context import Context
from games.rules.cycle import Args, Move
from games.rules.secrecy import Sight, Viewer
from games.rules.shapes import GameView
from games.rules.state import Game

Reply = Deferred[GameView]


def as_player(
    game: UUID, caller: Caller, once: Once, move: Move[Game, Context, *Args], *args: *Args
) -> Reply:
    return act(game, caller, once, lambda locked: play.perform_on(locked, caller.id, move, *args))


def as_host(
    game: UUID, caller: Caller, once: Once, move: Move[Game, Context, *Args], *args: *Args
) -> Reply:
    return act(game, caller, once, lambda locked: with_authority(locked, caller, move, *args))


def with_authority(
    game: Locked[Game], caller: Caller, move: Move[Game, Context, *Args], *args: *Args
) -> Locked[Game]:
    """For a move that a league's officials may also make."""
    return play.perform_on(game, caller.id, move, *args, authority=access.authority(game, caller))


def act(game: UUID, caller: Caller, once: Once, write: Callable[[Locked[Game]], object]) -> Reply:
    written: Loaded[Game] | None = None

    def lock_and_write() -> None:
        nonlocal written
        written = locked = play.lock(game)
        write(locked)

    once.do(lock_and_write)
    return deferred(written or play.load(game), caller)


def deferred(game: Loaded[Game], caller: Caller) -> Reply:
    """Whoever hands in the last sheet is answered with the review.

    A reply that has had to wait shows what has happened meanwhile, if that is at hand.
    """
    if not game.state.judging:
        return Deferred(lambda: reply(store.load(play.GAME, game.id, game.version), caller))
    return Deferred(
        lambda: reply(play.load(game.id), caller), lambda: play.GAME.reveal(game).result()
    )


def reply(game: Loaded[Game], caller: Caller) -> GameView:
    try:
        viewer = access.viewer(game, caller)
    except NotFound:  # they have just left its lobby
        viewer = Viewer(None, Sight.ANYONE)
    return showing.game_view(game, viewer)
