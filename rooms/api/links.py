"""Links to a room: for a seat, the big screen and a second remote."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts import tokens
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from eventlog.errors import Refusal
from games.api.table import SeatLink, seat_link
from games.rules import controls
from rooms import access, commands


class RoomLink(Struct):
    """Open it in a browser, or redeem it at `POST /tokens`."""

    link: str


class SeatLinks(Endpoint):
    @operation("issue_room_seat_link", needs=access.HOST, status=201, confined=True)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, room: UUID, player: UUID
    ) -> SeatLink:
        """Issue a one-use link to a seat, for a dead phone. Its player is told."""
        record = partial(commands.perform, room, caller.id, controls.issue_seat_link, player)
        return seat_link(request, once, room, player, record)


class ScreenLink(Endpoint):
    @operation("issue_screen_link", needs=access.HOST, status=201, confined=True)
    def post(self, request: HttpRequest, caller: Caller, once: Once, room: UUID) -> RoomLink:
        """Make a link for the big screen, which can watch this room and do nothing."""
        return _link(request, caller, once, room, access.screen_scope_of(room))

    @operation("revoke_room_links", needs=access.HOST, confined=True)
    def delete(self, caller: Caller, once: Once, room: UUID) -> None:
        """Revoke every screen's link."""
        once.do(lambda: tokens.revoke_all(access.screen_scope_of(room)))


class RemoteLink(Endpoint):
    @operation("issue_remote_link", needs=access.HOST, status=201)
    def post(self, request: HttpRequest, caller: Caller, once: Once, room: UUID) -> RoomLink:
        """Make a link by which another phone can host this casual room as me, and do no more.

        It replaces any earlier one.
        """
        loaded = commands.load(room)
        if loaded.state.heat:
            raise Refusal("no_host", _("Any of the league's staff can sign in and host this room."))
        return _link(request, caller, once, room, access.scope_of(room), only=True)


def _link(
    request: HttpRequest, caller: Caller, once: Once, room: UUID, scope: str, only: bool = False
) -> RoomLink:
    once.do(
        lambda: tokens.issue_link(caller.id, scope, once.secret(scope), single_use=False, only=only)
    )
    return RoomLink(public_url(request, tokens.LINK_PATH + once.secret(scope)))
