"""The host's way back in a room."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.gateway import arrival_of
from common.http.idempotency import Once
from common.http.paging import Page, Paged
from games import skips
from games.api.way_back import MoreTime, PaperSheet, RemovedPlayer, removed_from
from games.rules.context import SaveSheet
from games.rules.way_back import skip
from rooms import access, commands, names, writing
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.rules import way_back


class Extend(Endpoint):
    @operation("extend_room_round", needs=access.HOST, confined=True, races_clock=True)
    def post(self, caller: Caller, once: Once, room: UUID, round: int, body: MoreTime) -> Reply:
        """Add time to the clock that is running. At own pace: to the window, or else the review."""
        return replies.act(room, caller, once, way_back.extend, round, body.seconds)


class Skip(Endpoint):
    @operation("skip_room_round", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, round: int) -> Reply:
        """Throw away the card or letter that is being written, with its sheets, to draw another."""
        return replies.act(room, caller, once, lambda s, now: skip(s, now, round, skips.spare(s)))


class PaperSheets(Endpoint):
    @operation("type_in_room_sheet", needs=access.HOST, confined=True, races_clock=True)
    def put(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        room: UUID,
        round: int,
        player: UUID,
        body: PaperSheet,
    ) -> Reply:
        """Type in a player's paper sheet, while the card is being written or is paused there."""
        sheet = SaveSheet(player, round, tuple(body.answers), arrival_of(request))
        once.do(lambda: writing.type_in(room, sheet, caller.id))
        return replies.deferred(room, caller, partial(writing.reveal_if_due, room))


class Removed(Endpoint):
    @operation("list_removed_room_players", needs=access.HOST, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, room: UUID, query: Paged
    ) -> Page[RemovedPlayer]:
        """Those who are kept out."""
        return removed_from(request, query, commands.load(room).state, names.told_apart)


class Readmit(Endpoint):
    @operation("readmit_room_player", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, player: UUID) -> Reply:
        """Give a removed player their seat and points again."""
        return replies.act(room, caller, once, way_back.readmit, player)
