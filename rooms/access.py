"""What a caller is to a room."""

from collections.abc import Sequence
from uuid import UUID

from accounts import roles, scopes
from accounts.models import Role
from common.http.callers import Caller
from common.http.problems import Unauthorized
from eventlog.errors import Forbidden, NotFound
from eventlog.store import Loaded
from rooms.rules.secrecy import Viewer
from rooms.rules.state import Room


def scope_of(room: UUID) -> str:
    """Of a host's spare remote."""
    return f"room:{room}"


def screen_scope_of(room: UUID) -> str:
    """Of a big screen's link, whose token can only watch."""
    return f"screen:{room}"


def reaches(room: Loaded[Room], caller: Caller) -> bool:
    return caller.reaches(room.state.scope or room.state.deck_scope)


def viewer(room: Loaded[Room], caller: Caller | None) -> Viewer:
    if found := viewers(room, [caller])[0]:
        return found
    if caller is None and not room.state.scope:
        raise Unauthorized("not_authenticated", "Send a token as Authorization: Bearer.")
    raise NotFound("room")


def viewers(room: Loaded[Room], callers: Sequence[Caller | None]) -> list[Viewer | None]:
    """A casual room is for its host, players and screen. A tournament's is open like its league."""
    state, known = room.state, [caller for caller in callers if caller]
    screen, remote = screen_scope_of(room.id), scope_of(room.id)
    readers = scopes.readers_among(callers, state.scope)
    staff = (
        roles.holders(known, Role.ORGANIZER, Role.REFEREE, scope=state.scope)
        if state.scope
        else set()
    )

    def one(caller: Caller | None) -> Viewer | None:
        if caller and caller.confined_to == screen:
            return Viewer(has_code=True)
        if caller not in readers:
            return None
        if caller is None:
            return Viewer() if state.scope else None
        own = not state.scope and caller.reaches(remote)
        hosts = caller in staff or (own and caller.id == state.host)
        player = caller.id if caller.id in state.seats and reaches(room, caller) else None
        inside = hosts or (own and caller.id == state.founder) or bool(player)
        if not (inside or state.scope):
            return None
        return Viewer(player, hosts, has_code=inside and player not in state.board.removed)

    return [one(caller) for caller in callers]


def require_host(room: Loaded[Room], caller: Caller) -> None:
    if not viewer(room, caller).hosts:
        raise Forbidden("not_host", "Only the host can do this.")


def require_player(room: Loaded[Room], caller: Caller) -> None:
    """As cheaply as can be, since every sheet asks."""
    if caller.id in room.state.seats and reaches(room, caller):
        scopes.require_reader(caller, room.state.scope, "room")
    else:
        viewer(room, caller)
        raise Forbidden("not_a_player", "You have not joined this room as a player.")
