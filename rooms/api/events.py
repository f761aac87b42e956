"""Following a room: its events, or the changes to my view of it."""

from collections.abc import Sequence
from functools import cache
from typing import Any
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from msgspec.structs import fields

from accounts import tickets
from accounts.tickets import Ticket
from common.http import streams
from common.http.callers import Caller
from common.http.encoding import encode
from common.http.endpoints import Endpoint, operation
from common.http.event_shapes import Field, event_page, withheld
from common.http.paging import After, page_after
from common.http.updates import Subscribe
from eventlog import hub, store
from eventlog.events import Event, Recorded
from eventlog.hub import Frame, Listener
from eventlog.store import Loaded
from games import masks, own_cards
from games.rules.events import CardDrawn, PlayerJoined
from games.rules.secrecy import Sight
from rooms import access, commands, views
from rooms.rules import events, secrecy
from rooms.rules.state import Room


def _shape(event: type[Event]) -> list[Field]:
    stored = {field.name: field.type for field in fields(event)}
    shown: list[Field] = [
        (name, stored[name])
        if sight <= Sight.WATCHING
        else withheld(name, stored[name], "Only for some.")
        for name, sight in secrecy.SHOWN[event].items()
    ]
    return [*shown, ("name", str)] if event is PlayerJoined else shown


RoomEventPage: Any = event_page("RoomEvent", {event: _shape(event) for event in events.ALL}, "Room")


class Events(Endpoint):
    @operation("list_room_events", confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, room: UUID, query: After
    ) -> RoomEventPage:
        """A room's events, with no gap. They say what happened; the room itself has the answers."""
        loaded = commands.caught_up(commands.load(room))
        viewer = access.viewer(loaded, caller)
        found = store.read(commands.ROOM, room, query.after, query.limit + 1)
        page, teller = found[: query.limit], _Teller(loaded, found)
        told = [teller.tell(each, secrecy.sight_of(each.event, viewer)) for each in page]
        return page_after(request, query, told, page[-1].version if found[query.limit :] else None)


class Stream(Endpoint):
    @operation("stream_room_events", confined=True, produces=streams.MEDIA_TYPE)
    def get(
        self, request: HttpRequest, caller: Caller | None, room: UUID, query: streams.Resume
    ) -> StreamingHttpResponse:
        """A room's events, live. A message's `id` is the version; its `data` a `RoomEvent`."""
        listening = _admitted(room, caller, query.ticket)
        return streams.event_stream(request, query, room, listening, _frames_for)


class Updates(Endpoint):
    @operation("stream_room_updates", confined=True, produces=streams.MEDIA_TYPE)
    def get(
        self, request: HttpRequest, caller: Caller | None, room: UUID, query: Subscribe
    ) -> StreamingHttpResponse:
        """My view of the room, kept current: each `event: room` is a JSON Patch to it."""
        return views.UPDATES.open(request, query, room, _admitted(room, caller, query.ticket))


class Tickets(Endpoint):
    @operation("create_room_ticket", status=201, confined=True, stores=False)
    def post(self, caller: Caller, room: UUID) -> Ticket:
        """A short-lived ticket to a room's streams, for a browser's EventSource."""
        access.viewer(commands.load(room), caller)
        return tickets.issue(caller, room)


class _Teller:
    def __init__(self, room: Loaded[Room], told: Sequence[Recorded[Any]]) -> None:
        joined = (each.event.player for each in told if isinstance(each.event, PlayerJoined))
        self._names = masks.names(room.state, joined)

    def tell(self, recorded: Recorded[Any], sight: Sight) -> dict[str, Any]:
        event = recorded.event
        data = secrecy.visible_fields(event, sight)
        if isinstance(event, PlayerJoined):
            data["name"] = self._names[event.player]
        if isinstance(event, CardDrawn):
            data["cards"] = own_cards.filled_in(event.cards)
        actor = recorded.actor if secrecy.shows_actor(event, sight) else None
        when = {"version": recorded.version, "at": recorded.at}
        return {**when, "type": event.type_name(), "actor": actor, "data": data}


def _admitted(room: UUID, caller: Caller | None, ticket: str) -> Caller | None:
    listening = tickets.holder(ticket, room) if ticket else caller
    access.viewer(commands.load(room), listening)
    return listening


def _frames_for(room: UUID, listeners: Sequence[Listener]) -> list[list[Frame] | None]:
    """A room's listeners are mostly at one version, so each page is read and encoded once."""
    logs = {
        after: store.read(commands.ROOM, room, after, hub.PAGE)
        for after in {each.after for each in listeners}
    }
    told = {each.version: each for log in logs.values() for each in log}
    loaded = commands.load(room)
    teller = _Teller(loaded, list(told.values()))

    @cache
    def frame(version: int, sight: Sight) -> Frame:
        return Frame(version, encode(teller.tell(told[version], sight)))

    def page(listener: Listener, viewer: secrecy.Viewer) -> list[Frame]:
        return [frame(r.version, secrecy.sight_of(r.event, viewer)) for r in logs[listener.after]]

    viewers = zip(
        listeners, views.listening(loaded, [each.viewer for each in listeners]), strict=True
    )
    return [page(listener, viewer) if viewer else None for listener, viewer in viewers]
