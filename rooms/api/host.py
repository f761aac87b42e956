"""The host's remote."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import UNSET, Meta, UnsetType

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.parsing import Body
from eventlog.errors import Refusal
from eventlog.events import Event
from games import dealer
from games.api.rounds import AnswerText
from games.api.table import NewHost
from games.api.way_back import CardsToCome
from games.rules import controls
from rooms import access, commands, hosting, writing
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
                raise Refusal("in_tournament", _("Void the tournament's round instead."))
            return controls.abandon(state, context)

        return replies.act(room, caller, once, abandon)


class Remove(Endpoint):
    @operation("remove_room_player", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, player: UUID) -> Reply:
        """Take a player off the standings, and keep them out."""
        return replies.act(room, caller, once, controls.remove, player)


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
        return replies.act(room, caller, once, hosting.add_bots, body.count)


class HiddenAnswers(Endpoint):
    @operation("hide_room_answer", needs=access.HOST, confined=True, sample={"answer": "brie"})
    def post(self, caller: Caller, once: Once, room: UUID, body: TextToHide) -> Reply:
        """Mask an answer for all but its writers and the host, or show it again."""

        def hide() -> None:
            locked = commands.perform(room, caller.id, controls.drop_takeover)
            hosting.hide_answer(locked, body.answer, body.hidden)

        return replies.write(room, caller, once, hide)
