"""The host's remote, and their way back when something goes wrong."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts import tokens
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.gateway import arrival_of
from common.http.idempotency import Once
from common.http.paging import Page, Paged
from common.http.parsing import Body
from eventlog.errors import Refusal
from eventlog.events import Event
from games import dealer, skips
from games.api.rounds import AnswerText
from games.api.table import NewHost, SeatLink, seat_link
from games.api.way_back import CardsToCome, MoreTime, PaperSheet, RemovedPlayer, removed_from
from games.rules import controls
from games.rules.context import SaveSheet
from games.rules.way_back import skip
from rooms import access, commands, hosting, names, writing
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.rules import course, door, own_pace, way_back
from rooms.rules.context import Context
from rooms.rules.state import Room

Timer = Annotated[int, Meta(ge=0, le=600)] | UnsetType | None


class RoomChange(CardsToCome):
    """What is left out stays as it is. A timer that is null waits for the host."""

    locked: Annotated[bool, Meta(description="Nobody new can join.")] | UnsetType = UNSET
    family_filter: bool | UnsetType = UNSET
    jury: Annotated[bool, Meta(description="From the next reveal.")] | UnsetType = UNSET
    draw_seconds: Timer = UNSET
    review_seconds: Timer = UNSET


class RoomBots(Body):
    count: Annotated[int, Meta(ge=1, le=hosting.MAX_BOTS)] = 30


class TextToHide(Body):
    answer: AnswerText
    hidden: Annotated[bool, Meta(description="False shows it again.")] = True


class RoomLink(Struct):
    """Open it in a browser, or redeem it at `POST /tokens`."""

    link: str


class Start(Endpoint):
    @operation("start_room", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """Deal the cards. At own pace, players can then draw. Twice is harmless."""
        return replies.act(room, caller, once, course.start, dealer.deal_for)


class Settings(Endpoint):
    @operation("change_room", needs=access.HOST, confined=True, sample={"locked": True})
    def patch(self, caller: Caller, once: Once, room: UUID, body: RoomChange) -> Reply:
        """Lock the door, switch the filter, jury or timers, or change the cards to come."""
        return replies.act(room, caller, once, way_back.amend, body.changes())


class Pause(Endpoint):
    @operation("pause_room", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """Stop a live room's clocks, and freeze the sheets."""
        return replies.act(room, caller, once, controls.pause)


class Resume(Endpoint):
    @operation("resume_room", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """Go on with the time that was left."""
        return replies.act(room, caller, once, controls.resume)


class CloseWindow(Endpoint):
    @operation("reveal_room", needs=access.HOST, confined=True, races_clock=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """At own pace, close the room now. The reply comes once every card has been judged."""
        replies.act(room, caller, once, own_pace.close_window)
        return replies.deferred(room, caller, partial(writing.wait_for_reveal, room))


class Finish(Endpoint):
    @operation("finish_room", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """End the room with the cards revealed so far. With none, it has no result."""
        return replies.act(room, caller, once, course.finish)


class Abandon(Endpoint):
    @operation("abandon_room", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """End a casual room without a result. A tournament's round is voided instead."""

        def abandon(state: Room, context: Context) -> list[Event]:
            if state.heat:
                raise Refusal("in_tournament", "Void the tournament's round instead.")
            return controls.abandon(state, context)

        return replies.act(room, caller, once, abandon)


class Remove(Endpoint):
    @operation("remove_room_player", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, player: UUID) -> Reply:
        """Take a player off the standings, and keep them out."""
        return replies.act(room, caller, once, controls.remove, player)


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


class Host(Endpoint):
    @operation("hand_over_room", needs=access.HAND_OVER, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, body: NewHost) -> Reply:
        """Make one of the players the host."""
        return replies.act(room, caller, once, door.hand_over, body.player)


class Takeovers(Endpoint):
    @operation("claim_room_takeover", needs=access.TAKE_OVER, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """Become the host in two minutes, unless the host does anything first.

        Whoever made the room gets it back at once.
        """
        return replies.act(room, caller, once, door.claim_takeover)

    @operation("drop_room_takeover", needs=access.DROP_TAKEOVER, confined=True)
    def delete(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """Call off a takeover. For the host, or whoever claimed it."""
        return replies.act(room, caller, once, controls.drop_takeover)


class Bots(Endpoint):
    @operation("add_room_bots", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, body: RoomBots) -> Reply:
        """Fill the lobby with bots, to rehearse. The practice deck is then the default."""
        return replies.write(
            room, caller, once, lambda: hosting.add_bots(room, body.count, caller.id)
        )


class HiddenAnswers(Endpoint):
    @operation("hide_room_answer", needs=access.HOST, confined=True, sample={"answer": "brie"})
    def post(self, caller: Caller, once: Once, room: UUID, body: TextToHide) -> Reply:
        """Mask an answer for all but its writers and the host, or show it again."""

        def hide() -> None:
            locked = commands.perform(room, caller.id, controls.drop_takeover)
            hosting.hide_answer(locked, body.answer, body.hidden)

        return replies.write(room, caller, once, hide)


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
            raise Refusal("no_host", "Any of the league's staff can sign in and host this room.")
        return _link(request, caller, once, room, access.scope_of(room), only=True)


def _link(
    request: HttpRequest, caller: Caller, once: Once, room: UUID, scope: str, only: bool = False
) -> RoomLink:
    once.do(
        lambda: tokens.issue_link(caller.id, scope, once.secret(scope), single_use=False, only=only)
    )
    return RoomLink(public_url(request, tokens.LINK_PATH + once.secret(scope)))
