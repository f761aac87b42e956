"""The steps that every command's route shares."""

from collections.abc import Callable
from uuid import UUID

from common.http.callers import Caller
from common.http.idempotency import Once
from common.http.replies import Deferred
from eventlog import notifications
from games.rules.cycle import Args, Move
from rooms import access, commands, views
from rooms.rules.context import Context
from rooms.rules.secrecy import Viewer
from rooms.rules.shapes import RoomView
from rooms.rules.state import Room

Reply = Deferred[RoomView]


def act(
    room: UUID, caller: Caller, once: Once, move: Move[Room, Context, *Args], *args: *Args
) -> Reply:
    return write(room, caller, once, lambda: commands.perform(room, caller.id, move, *args))


def write(room: UUID, caller: Caller, once: Once, change: Callable[[], object]) -> Reply:
    once.do(change)
    return deferred(room, caller)


def deferred(room: UUID, caller: Caller, first: Callable[[], object] | None = None) -> Reply:
    if caller.team:  # some moves, such as drawing at own pace, are news to nobody else
        notifications.refresh_for(room, caller.id)
    return Deferred(lambda: view(room, caller), first)


def view(room: UUID, caller: Caller) -> RoomView:
    """A host who has just handed over is still told how that went."""
    loaded = commands.caught_up(commands.load(room))
    return views.room_view(loaded, access.viewers(loaded, [caller])[0] or Viewer())
