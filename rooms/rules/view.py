"""Showing a room. What all its viewers share is worked out once."""

from datetime import datetime
from itertools import islice
from uuid import UUID

from msgspec.structs import replace

from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from games.rules.shapes import SheetView
from games.rules.state import Status
from rooms.rules import own_pace, shapes
from rooms.rules.card_view import CardView, Made, Sources, unrevealed
from rooms.rules.secrecy import Viewer
from rooms.rules.state import Room

_TOP, _MOST_ON_A_PODIUM, _NEWEST = 10, 20, 40


def people_shown(room: Room) -> list[PlayerId]:
    return [*_top(room), *_newest(room)]


def standing(room: Room, player: PlayerId, name: str) -> shapes.RoomStanding:
    board = room.board
    place = board.places[player]
    moved = board.places_before.get(player, place) - place
    return shapes.RoomStanding(
        place, shapes.RoomPlayer(player, name), board.totals[player] / 100, moved
    )


class Views:
    """Of one state of a room, for any number of viewers."""

    def __init__(
        self,
        room: Room,
        id: UUID,
        version: int,
        now: datetime,
        sources: Sources,
        league_filter: bool,
        made: Made,
    ) -> None:
        self._room, self._id, self._version, self._now = room, id, version, now
        self._sources, self._league_filter, self.made = sources, league_filter, made
        self._cards: dict[tuple[int, bool], CardView] = {}

    def room(self, viewer: Viewer) -> shapes.RoomView:
        shared = self.made.room = self.made.room or self._shared()
        return replace(
            shared,
            server_time=self._now,
            code=self._room.code if viewer.has_code else None,
            newest=shared.newest if viewer.hosts or viewer.player is None else [],
            hosting=viewer.hosts,
            seat_links=list(self._room.seat_links) if viewer.has_code else [],
            me=self._seat(viewer.player) if viewer.player else None,
            round=self._in_hand(viewer),
        )

    def round(self, number: int, viewer: Viewer) -> shapes.RoomRoundView | None:
        """None for one that this viewer has not reached."""
        if 1 <= number <= len(self._room.rounds):
            return self.card(number, viewer).shown_to(viewer.player)
        turn = self._room.turns.get(viewer.player) if viewer.player else None
        if viewer.player and turn and 1 <= number <= turn.round:
            return self._own_card(number, viewer.player)
        return None

    def card(self, number: int, viewer: Viewer) -> CardView:
        key = number, viewer.hosts
        if key not in self._cards:
            round = self._room.round_numbered(number)
            self._cards[key] = CardView(
                self._room, round, self._sources, self.made, unmasked=viewer.hosts
            )
        return self._cards[key]

    def _shared(self) -> shapes.RoomView:
        room, names = self._room, self._sources.names
        return shapes.RoomView(
            id=self._id,
            kind=room.kind,
            code=None,
            host=room.host,
            settings=room.settings,
            status=room.status,
            version=self._version,
            server_time=self._now,
            rounds_total=room.rounds_total,
            language=room.language,
            scope=room.scope or None,
            locked=room.locked,
            league_filter=self._league_filter,
            player_count=len(room.board.active),
            newest=[shapes.RoomPlayer(player, names[player]) for player in _newest(room)],
            top=[standing(room, player, names[player]) for player in _top(room)],
            closed_at=room.closed_at,
            review_until=room.review_until,
            takeover=room.takeover,
            unjudged=[] if room.ended else list(room.unjudged),
            abandoned_because=room.abandonment,
            skips=len(room.skips),
            hosting=False,
            me=None,
            round=None,
        )

    def _seat(self, player: PlayerId) -> shapes.RoomSeat:
        room, board = self._room, self._room.board
        place = board.places.get(player) if board.cards else 1
        return shapes.RoomSeat(
            id=player,
            name=self._sources.names[player],
            place=None if player in board.removed else place,
            score=board.totals.get(player, 0) / 100 if board.cards else 0.0,
            moved=board.places_before.get(player, place) - place if place else 0,
            active=room.is_playing(player),
            removed=player in board.removed,
            next_round=own_pace.next_card(room, player),
        )

    def _in_hand(self, viewer: Viewer) -> shapes.RoomRoundView | None:
        room = self._room
        if room.rounds:
            return self.round(len(room.rounds), viewer)
        if viewer.player in room.turns:
            return self.round(room.turns[viewer.player].round, viewer)
        to_draw = viewer.player and room.is_open
        return shapes.RoomRoundView(1, Phase.DRAWING, room.language) if to_draw else None

    def _own_card(self, number: int, player: PlayerId) -> shapes.RoomRoundView:
        room, turn = self._room, self._room.turns[player]
        sheet, deadline = self._sources.sheet(number, player), own_pace.time_up(room, player)
        in_time = number == turn.round and self._now < deadline + room.grace and not room.ended
        writing = in_time and not (sheet and sheet.final)
        return shapes.RoomRoundView(
            number,
            Phase.WRITING if writing else Phase.CLOSED,
            room.language,
            prompts=[card.text for card in self._sources.prompts(number)],
            letter=room.dealt(number)[1],
            timer_starts=turn.timer_starts if writing else None,
            deadline=deadline if writing else None,
            sheet=SheetView(sheet.revision, sheet.final) if sheet else None,
            answers=unrevealed(room, number, sheet, self._sources),
        )


def _top(room: Room) -> list[PlayerId]:
    places = room.board.places if room.board.cards else {}
    leading = islice(enumerate(places), _MOST_ON_A_PODIUM)
    return [player for n, player in leading if n < _TOP or places[player] <= 3]


def _newest(room: Room) -> list[PlayerId]:
    return room.board.active[-_NEWEST:] if room.status is Status.LOBBY or room.is_open else []
