"""What a caller is to a room, and what that permits."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import roles, scopes
from accounts.models import Role
from common.http import gate
from common.http.callers import Caller
from common.http.gate import Permission, Resource
from eventlog.errors import Forbidden, NotFound
from eventlog.store import Loaded
from games import hosting
from games.access import glance, in_own_seat
from rooms import commands
from rooms.rules.secrecy import Viewer
from rooms.rules.state import Room


def scope_of(room: UUID) -> str:
    """Of a host's spare remote."""
    return f"room:{room}"


def screen_scope_of(room: UUID) -> str:
    """Of a big screen's link, whose token can only watch."""
    return f"screen:{room}"


def while_hosting(link: Caller) -> Caller | None:
    """A screen's or a remote's link lasts while whoever issued it hosts the room, or founded it."""
    state = commands.load(UUID(link.confined_to.partition(":")[2])).state
    if state.scope:
        return link if scopes.is_staff(replace(link, confined_to=""), state.scope) else None
    return link if link.id in (state.host, state.founder) else None


def reaches(room: Loaded[Room], caller: Caller) -> bool:
    return caller.reaches(room.state.scope or room.state.deck_scope, hosting.scope_of(room.id))


def viewer(room: Loaded[Room], caller: Caller | None) -> Viewer:
    if found := viewers(room, [caller])[0]:
        return found
    raise (
        gate.no_token()
        if caller is None and not room.state.scope
        else NotFound(_("There is no such room."))
    )


def viewers(room: Loaded[Room], callers: Sequence[Caller | None]) -> list[Viewer | None]:
    """A casual room is for its host, players and screen. A tournament's is open like its league."""
    state, screen, remote = room.state, screen_scope_of(room.id), scope_of(room.id)
    readers = scopes.readers_among(callers, state.scope)
    known = [caller for caller in callers if caller and state.scope]
    staff = roles.holders(known, Role.ORGANIZER, Role.REFEREE, scope=state.scope)

    def one(caller: Caller | None) -> Viewer | None:
        if caller and caller.confined_to == screen:
            return Viewer(has_code=True)
        if caller not in readers:
            return None
        if caller is None:
            return Viewer() if state.scope else None
        own = not state.scope and caller.reaches(remote)
        hosts = caller in staff or (own and caller.id == state.host)
        player = caller.id if _plays(caller, room) else None
        inside = hosts or (own and caller.id == state.founder) or bool(player)
        if not (inside or state.scope):
            return None
        return Viewer(player, hosts, has_code=inside and player not in state.board.removed)

    return [one(caller) for caller in callers]


def _unless_private(caller: Caller | None, room: Loaded[Room]) -> Loaded[Room] | None:
    is_screen = caller and caller.confined_to == screen_scope_of(room.id)
    return room if is_screen or scopes.may_read(caller, room.state.scope) else None


def _sees(caller: Caller | None, room: Loaded[Room]) -> bool:
    return bool(room.state.scope or viewers(room, [caller])[0])


def _plays(caller: Caller | None, room: Loaded[Room]) -> bool:
    return caller is not None and caller.id in room.state.seats and reaches(room, caller)


def _hosts(caller: Caller | None, room: Loaded[Room]) -> bool:
    return any(found and found.hosts for found in viewers(room, [caller]))


def _rules(caller: Caller | None, room: Loaded[Room]) -> bool:
    """To correct a tournament's result takes an organizer."""
    state = room.state
    return not (state.result and state.scope) or roles.has_role(
        caller, Role.ORGANIZER, scope=state.scope
    )


def _claims(caller: Caller | None, room: Loaded[Room]) -> bool:
    founded = caller and caller.id == room.state.founder and caller.reaches(scope_of(room.id))
    return bool(founded) or _plays(caller, room)


def _may_call_off(caller: Caller | None, room: Loaded[Room]) -> bool:
    claim = room.state.takeover
    return _hosts(caller, room) or bool(
        caller and claim and claim.by == caller.id and _plays(caller, room)
    )


def _not_a_player() -> Forbidden:
    return Forbidden("not_a_player", _("You have not joined this room as a player."))


def _not_host() -> Forbidden:
    return Forbidden("not_host", _("Only the host can do this."))


ROOM = Resource(
    gettext_noop("There is no such room."),
    lambda caller, id: _unless_private(caller, commands.load(id)),
    known_to=_sees,
    acting=in_own_seat,
    key="tournaments",
)
_GLANCED_AT = replace(
    ROOM, find=lambda caller, id: _unless_private(caller, glance(commands.ROOM, caller, id))
)

SEE = Permission(ROOM, _sees)
PLAY = Permission(_GLANCED_AT, _plays, _not_a_player)
HOST = Permission(ROOM, _hosts, _not_host)
HAND_OVER = replace(HOST, expendable=True)
CORRECT = Permission(
    ROOM,
    _rules,
    lambda: Forbidden("not_organizer", _("This needs the organizer role of this league.")),
)
TAKE_OVER = Permission(ROOM, _claims, _not_a_player)
DROP_TAKEOVER = Permission(ROOM, _may_call_off, _not_host, expendable=True)
TAKE_PART = Permission(ROOM, lambda c, room: _plays(c, room) or _hosts(c, room), _not_host)
