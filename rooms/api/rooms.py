"""Making, joining and reading rooms."""

from typing import Annotated
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from eventlog import clock
from eventlog.events import Time
from eventlog.store import Loaded
from games import codes
from games.api.games import JoinCode, WhatToPlay
from games.hosting import source_for
from games.models import Attendance, Listing
from games.rules import controls
from games.rules.kinds import KINDS
from games.rules.state import Status
from rooms import access, commands, hosting, views
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.names import told_apart
from rooms.rules import own_pace, view
from rooms.rules.settings import ChosenRoomSettings, Pace, settings_for
from rooms.rules.shapes import RoomStanding, RoomView
from rooms.rules.state import Room


class NewRoom(WhatToPlay):
    settings: ChosenRoomSettings | None = None


class RoomSummary(Struct):
    id: UUID
    kind: str
    status: Status
    pace: Pace
    created: Time
    scope: str | None
    hosting: bool
    playing: bool
    player_count: int
    rounds_total: int
    cards_left: Annotated[
        int | None, Meta(description="Mine to draw, while it is open at own pace.")
    ]
    closes_at: Time | None
    review_until: Time | None
    place: Annotated[int | None, Meta(description="Mine, once a card has been revealed.")]


class Rooms(Endpoint):
    @operation(
        "create_room", status=201, sample={"kind": "double_ditto", "settings": {"rounds": 8}}
    )
    def post(self, caller: Caller, once: Once, body: NewRoom) -> RoomView:
        """Create a room. The caller is its host, and plays only by joining it too.

        A room outside a tournament counts on no leaderboard.
        """
        kind, decks = KINDS[body.kind], body.chosen_decks()

        def create() -> UUID:
            hosting.require_space_for_another(caller.id)
            source = source_for(kind, decks, body.cards, body.language, caller)
            chosen = body.settings or ChosenRoomSettings()
            settings = settings_for(kind, chosen, source.language, len(source.own), clock.now())
            return hosting.create(kind, settings, decks, source, by=caller.id)

        return replies.view(once.make(UUID, create), caller)


class Join(Endpoint):
    @operation("join_room", confined=True, sample={"code": "KQ7M2X"})
    def post(self, request: HttpRequest, caller: Caller, once: Once, body: JoinCode) -> Reply:
        """Join a room by its code, in any letter case, or come back to it. Twice is harmless."""
        room = codes.find(request, caller, body.code, "room")
        body.require_allowed(caller, access.reaches(commands.load(room), caller))
        once.do(lambda: hosting.join(room, caller.id, body.name))
        return replies.deferred(room, caller)


class Leave(Endpoint):
    @operation("leave_room", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID) -> Reply:
        """Leave, keeping my points. The code brings me back."""
        gate.require_captain(caller)
        return replies.act(room, caller, once, controls.leave)


class OneRoom(Endpoint):
    @operation("get_room", needs=access.SEE, confined=True)
    def get(self, caller: Caller | None, room: UUID) -> RoomView:
        """The room. A casual one is read by its host, its players and its screen."""
        loaded = commands.caught_up(commands.load(room))
        return views.room_view(loaded, access.viewer(loaded, caller))


class PlayerSearch(Paged):
    search: Annotated[str, Meta(max_length=40, description="Part of a name.")] = ""


class Standings(Endpoint):
    @operation("get_room_standings", needs=access.SEE, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, room: UUID, query: PlayerSearch
    ) -> Page[RoomStanding]:
        """Every player, best first."""
        loaded = commands.caught_up(commands.load(room))
        state, players = loaded.state, list(loaded.state.board.totals)
        if wanted := query.search.strip().casefold():
            known = told_apart(state, players)
            players = [player for player in players if wanted in known[player].casefold()]

        def show(page: list[UUID]) -> list[RoomStanding]:
            names = told_apart(state, page)
            return [view.standing(state, player, names[player]) for player in page]

        return page_of(request, query, players, show)


class MyRooms(Endpoint):
    @operation("list_my_rooms", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: Paged) -> Page[RoomSummary]:
        """The rooms that I have joined, and those of my making that are still on. Newest first."""
        joined = Attendance.objects.filter(player_id=caller.id).values("game")
        mine = Q(id__in=joined) | Q(id__in=hosting.founded_by(caller.id))
        listings = Listing.objects.filter(mine, aggregate=commands.ROOM.kind).order_by(
            "-created", "id"
        )

        def show(page: list[Listing]) -> list[RoomSummary]:
            found = (_summary(commands.load(listing.id), listing, caller) for listing in page)
            return [summary for summary in found if summary]

        return page_of(request, query, listings, show)


def _summary(room: Loaded[Room], listing: Listing, caller: Caller) -> RoomSummary | None:
    [viewer], state = access.viewers(room, [caller]), room.state
    if viewer is None or not viewer.has_code:
        return None
    following = own_pace.next_card(state, caller.id) or state.rounds_total + 1
    return RoomSummary(
        id=room.id,
        kind=state.kind,
        status=state.status,
        pace=state.settings.pace,
        created=listing.created,
        scope=state.scope or None,
        hosting=viewer.hosts,
        playing=state.is_playing(caller.id),
        player_count=len(state.board.active),
        rounds_total=state.rounds_total,
        cards_left=state.rounds_total + 1 - following if state.is_open else None,
        closes_at=state.settings.closes_at,
        review_until=state.review_until,
        place=state.board.places.get(caller.id) if state.board.cards else None,
    )
