"""A game's events, by polling and live."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse

from accounts import scopes, tickets, tokens
from accounts.tickets import Ticket
from common.http import streams
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import After, page_after
from common.http.updates import Subscribe
from eventlog import hub, store
from eventlog.errors import NotFound
from eventlog.events import Recorded
from eventlog.hub import Frame, Listener
from eventlog.store import Loaded
from games import access, play, showing
from games.api import examples
from games.api.event_shapes import GameEventPage
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game
from games.telling import Teller


class Events(Endpoint):
    @operation("list_game_events", confined=True, examples={"A draw": examples.events})
    def get(
        self, request: HttpRequest, caller: Caller | None, game: UUID, query: After
    ) -> GameEventPage:
        """A game's events. Versions run from 1 with no gap: secrets are taken out of an event,
        and the event is still sent."""
        loaded = play.load(game)
        viewer = access.viewer(loaded, caller)
        events = _read(loaded, query.after, query.limit)
        teller = Teller(game, events, loaded.state)
        last = query.after + len(events)
        told = [teller.tell(recorded, viewer) for recorded in events]
        return page_after(request, query, told, last if last < loaded.version else None)


class Stream(Endpoint):
    @operation("stream_game_events", confined=True, guarded=False, produces=streams.MEDIA_TYPE)
    def get(
        self, request: HttpRequest, caller: Caller | None, game: UUID, query: streams.Resume
    ) -> StreamingHttpResponse:
        """A game's events, live.

        Each server-sent message's `id` is the version, and its `data` a `GameEvent`. The stream
        sends a comment as a heartbeat, and stays open after the game has ended.
        """
        listening = _admitted(game, caller, query.ticket)
        return streams.event_stream(request, query, game, listening, _frames_for)


class Updates(Endpoint):
    @operation("stream_game_updates", confined=True, guarded=False, produces=streams.MEDIA_TYPE)
    def get(
        self, request: HttpRequest, caller: Caller | None, game: UUID, query: Subscribe
    ) -> StreamingHttpResponse:
        """My view of the game, kept current, so that I need never read it.

        Each `event: game` is a JSON Patch (RFC 6902). The first replaces the whole view.
        """
        return showing.UPDATES.open(request, query, game, _admitted(game, caller, query.ticket))


class Tickets(Endpoint):
    @operation("create_game_ticket", status=201, confined=True, stores=False)
    def post(self, caller: Caller, game: UUID) -> Ticket:
        """A short-lived ticket to a game's stream, for a browser's EventSource."""
        access.viewer(play.load(game), caller)
        return tickets.issue(caller, game)


def _admitted(game: UUID, caller: Caller | None, ticket: str) -> Caller | None:
    listening = tickets.holder(ticket, game) if ticket else caller
    loaded = play.load(game)
    if not access.may_read(loaded, listening):
        raise NotFound("game")
    access.viewer(loaded, listening)
    return listening


def _frames_for(game: UUID, listeners: Sequence[Listener]) -> list[list[Frame] | None]:
    events = store.read(play.GAME, game, min(listener.after for listener in listeners), hub.PAGE)
    loaded = store.load(play.GAME, game, at_least=events[-1].version if events else 1)
    readers = scopes.readers_among((each.viewer for each in listeners), loaded.state.scope)
    readers |= {each.viewer for each in listeners if access.has_seat_link(loaded, each.viewer)}
    if not events:
        return [[] if listener.viewer in readers else None for listener in listeners]
    teller = Teller(game, events, loaded.state)
    working = tokens.still_working(each.viewer.token for each in listeners if each.viewer)

    def page_for(listener: Listener) -> list[Frame] | None:
        caller: Caller | None = listener.viewer
        if caller not in readers or (caller and caller.token not in working):
            return None
        news = [recorded for recorded in events if recorded.version > listener.after]
        try:
            viewer = access.viewer(loaded, caller)
        except NotFound:
            # No longer in the lobby. They hear that much, and then the stream ends.
            news, viewer = _until_departure(news, caller), Viewer(None, Sight.ANYONE)
            if not news:
                return None
            listener.leaving = True
        return [Frame(recorded.version, teller.as_json(recorded, viewer)) for recorded in news]

    return [page_for(listener) for listener in listeners]


def _read(game: Loaded[Game], after: int, limit: int) -> list[Recorded[Any]]:
    """No further than the state by which the viewer's sight is judged."""
    wanted = min(limit, game.version - after)
    return store.read(play.GAME, game.id, after, wanted) if wanted > 0 else []


def _until_departure(events: list[Recorded[Any]], caller: Caller | None) -> list[Recorded[Any]]:
    theirs = [
        n
        for n, r in enumerate(events, 1)
        if caller and getattr(r.event, "player", None) == caller.id
    ]
    return events[: max(theirs, default=0)]
