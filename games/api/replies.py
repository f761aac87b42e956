"""The steps that every command's route shares."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from common.http.callers import Caller
from common.http.idempotency import Once
from common.http.replies import Deferred
from eventlog.errors import NotFound
from eventlog.store import Loaded, Locked
from games import access, play, showing
from games.rules.commands import Command
from games.rules.secrecy import Sight, Viewer
from games.rules.shapes import GameView
from games.rules.state import Game

Reply = Deferred[GameView]


def as_player(game: UUID, caller: Caller, once: Once, command: Command) -> Reply:
    return act(game, caller, once, lambda locked: play.perform_on(locked, command))


def as_host(
    game: UUID, caller: Caller, once: Once, command: Callable[..., Command], *args: Any
) -> Reply:
    """For a command that a league's officials may also give."""

    def give(locked: Locked[Game]) -> None:
        authority = access.authority(locked, caller)
        play.perform_on(locked, command(*args, by=caller.id, authority=authority))

    return act(game, caller, once, give)


def act(game: UUID, caller: Caller, once: Once, write: Callable[[Locked[Game]], object]) -> Reply:
    written: Loaded[Game] | None = None

    def lock_and_write() -> None:
        nonlocal written
        written = locked = play.lock(game)
        write(locked)

    once.do(lock_and_write)
    return deferred(written or play.load(game), caller)


def deferred(game: Loaded[Game], caller: Caller) -> Reply:
    """Whoever hands in the last sheet is answered with the review."""
    if not game.state.judging:
        return Deferred(lambda: reply(game, caller))
    return Deferred(
        lambda: reply(play.load(game.id), caller), lambda: play.GAME.reveal(game).result()
    )


def reply(game: Loaded[Game], caller: Caller) -> GameView:
    try:
        viewer = access.viewer(game, caller)
    except NotFound:  # they have just left its lobby
        viewer = Viewer(None, Sight.ANYONE)
    return showing.game_view(game, viewer)
