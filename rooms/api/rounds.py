"""Playing a room's cards."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta

from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.gateway import arrival_of
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER
from common.http.paging import Page, Paged, page_of
from eventlog.errors import NotFound
from games import shared_sheets
from games.api.rounds import SheetToSave
from games.rules.context import SaveSheet
from matching import caseless
from rooms import access, commands, views, writing
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.rules import guards, live
from rooms.rules.shapes import AnswerGroup, RoomRoundView


class GroupSearch(Paged):
    slot: (
        Annotated[int, Meta(ge=0, le=MAX_INTEGER, description="Only this line's prompt.")] | None
    ) = None
    search: Annotated[str, Meta(max_length=100, description="Part of any answer in it.")] = ""


class OneRound(Endpoint):
    @operation("get_room_round", needs=access.SEE, confined=True)
    def get(self, caller: Caller | None, room: UUID, round: int) -> RoomRoundView:
        """Any card so far. At own pace and until the room closes, only one that I have drawn."""
        loaded = commands.caught_up(commands.load(room))
        viewer = access.viewer(loaded, caller)
        if shown := views.views_for(loaded, [viewer]).round(round, viewer):
            return shown
        raise NotFound(_("There is no such round."))


class Groups(Endpoint):
    @operation("list_answer_groups", needs=access.SEE, confined=True)
    def get(
        self,
        request: HttpRequest,
        caller: Caller | None,
        room: UUID,
        round: int,
        query: GroupSearch,
    ) -> Page[AnswerGroup]:
        """All of a revealed card's answers in their groups: by prompt, the largest first."""
        loaded = commands.caught_up(commands.load(room))
        viewer, state = access.viewer(loaded, caller), loaded.state
        pool, prompt_of = guards.revealed(state, round), state.rules.prompt_of
        card = views.views_for(loaded, [viewer]).card(round, viewer)
        groups = [
            group
            for slot, on_prompt in pool.groups.items()
            if query.slot is None or prompt_of(query.slot) == prompt_of(slot)
            for group in on_prompt
        ]
        if wanted := caseless(query.search.strip()):
            ids = [id for group in groups for id in group.answers]
            found = {
                id
                for id, text in zip(ids, card.texts(ids), strict=True)
                if wanted in caseless(text)
            }
            groups = [group for group in groups if not found.isdisjoint(group.answers)]
        return page_of(request, query, groups, card.groups)


class Draw(Endpoint):
    @operation("draw_in_room", needs=access.TAKE_PART, confined=True, starts_clock=True)
    def post(self, caller: Caller, once: Once, room: UUID, round: int) -> Reply:
        """Draw the card: the host for everyone, or at own pace each player for themselves.

        Drawing it again gives no more time.
        """
        loaded = commands.load(room)
        gate.require(caller, access.PLAY if loaded.state.own_pace else access.HOST, loaded)
        if not loaded.state.own_pace:
            return replies.act(room, caller, once, live.draw, round, caller.id)
        once.do(lambda: writing.take_card(room, round, caller.id))
        return replies.deferred(room, caller)


class Answers(Endpoint):
    @operation(
        "save_room_sheet",
        needs=access.PLAY,
        confined=True,
        races_clock=True,
        sample={"answers": ["brie", "feta"], "final": True},
    )
    def put(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        room: UUID,
        round: int,
        body: SheetToSave,
    ) -> Reply:
        """Save my sheet, as in a game. Send `Prefer: return=minimal` with drafts."""
        loaded = commands.load(room)
        answers, arrived = tuple(body.answers), arrival_of(request)
        sheet = SaveSheet(caller.id, round, answers, arrived, body.final, body.revision)
        write = partial(writing.save, loaded)
        once.do(lambda: shared_sheets.save(room, caller, sheet, body.seen, write))
        may_end_it = body.final and not loaded.state.own_pace
        then = partial(writing.after_a_final_sheet, room, caller.id) if may_end_it else None
        return replies.deferred(room, caller, then)


class Reveal(Endpoint):
    @operation("reveal_room_round", needs=access.HOST, confined=True, races_clock=True)
    def post(self, caller: Caller, once: Once, room: UUID, round: int) -> Reply:
        """End the writing now. Drafts count, and the reply comes with the review."""
        replies.act(room, caller, once, live.end_writing, round)
        return replies.deferred(room, caller, partial(writing.wait_for_reveal, room))


class Close(Endpoint):
    @operation("close_room_round", needs=access.HOST, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, round: int) -> Reply:
        """End the review, counting any open vote. Closing the last card finishes the room."""
        return replies.act(room, caller, once, live.close, round)
