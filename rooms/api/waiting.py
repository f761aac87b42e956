from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.players import Named
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from rooms import access, commands, waiting
from rooms.names import told_apart


class AwaitedPlayer(Struct):
    player: Named
    started: Annotated[bool, Meta(description="At own pace: they have drawn a card.")]


class Waiting(Endpoint):
    @operation("list_room_waiting", needs=access.HOST, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, room: UUID, query: Paged
    ) -> Page[AwaitedPlayer]:
        """Who has not finished: every card at own pace, or the card in hand in a live room."""
        state = commands.load(room).state

        def show(page: list[UUID]) -> list[AwaitedPlayer]:
            names = told_apart(state, page)
            return [AwaitedPlayer(Named(p, names[p]), p in state.turns) for p in page]

        return page_of(request, query, waiting.unfinished(room, state), show)
