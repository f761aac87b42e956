"""The endpoints by which a game, a room or a tournament is followed."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from django.urls import URLPattern, path

from accounts import tickets
from accounts.tickets import Ticket
from common.http import streams
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import After
from live.logs import Log
from live.shapes import event_page
from live.updates import Subscribe, Updates, messages

streaming = partial(operation, confined=True, signed=tickets.in_query, produces=streams.MEDIA_TYPE)
_SOME_EVENTS = "".join(
    f'id: {n}\ndata: {{"version":{n},"type":"...","at":"...","actor":null,"data":{{}}}}\n\n'
    for n in (41, 42)
)


def routes(
    log: Log[Any, Any], updates: Updates[Any, Any] | None = None, examples: Any = None
) -> list[URLPattern]:
    """`events`, `stream`, `ticket` and perhaps `updates`, under `games/<game>` or the like."""
    kind, needs = log.stream.aggregate.kind, log.stream.needs
    page = event_page(kind.title(), log.event)
    events = streams.Messages(log.event, _SOME_EVENTS)

    def of_kind(handler: Callable[..., Any]) -> Callable[..., Any]:
        handler.__doc__ = (handler.__doc__ or "").format(kind=kind)
        handler.__annotations__[kind] = handler.__annotations__.pop("ids")
        return handler

    class Events(Endpoint):
        @operation(f"list_{kind}_events", needs=needs, confined=True, examples=examples)
        @of_kind
        def get(
            self, request: HttpRequest, caller: Caller | None, query: After, **ids: UUID
        ) -> page:  # type: ignore[valid-type]
            """A {kind}'s events. Versions run from 1 with no gap: secrets are taken out of an
            event, and the event is still sent."""
            return log.page(request, ids[kind], caller, query)

    class LiveEvents(Endpoint):
        @streaming(f"stream_{kind}_events", needs=needs)
        @of_kind
        def get(
            self, request: HttpRequest, caller: Caller | None, query: streams.Resume, **ids: UUID
        ) -> Annotated[StreamingHttpResponse, events]:
            """A {kind}'s events, live.

            Each server-sent message's `id` is the version, and its `data` the event. The stream
            sends a comment as a heartbeat, and stays open after the {kind} has ended.
            """
            return streams.event_stream(request, query, ids[kind], caller, log)

    class Tickets(Endpoint):
        @operation(f"create_{kind}_ticket", status=201, needs=needs, confined=True, stores=False)
        @of_kind
        def post(self, caller: Caller, **ids: UUID) -> Ticket:
            """A short-lived ticket to a {kind}'s streams, for a browser's EventSource."""
            return tickets.issue(caller, ids[kind])

    views: dict[str, type[Endpoint]] = {"events": Events, "stream": LiveEvents, "ticket": Tickets}
    if updates:
        patches, open_updates = messages(updates.topic), updates.open

        class LiveView(Endpoint):
            @streaming(f"stream_{kind}_updates", needs=needs)
            @of_kind
            def get(
                self, request: HttpRequest, caller: Caller | None, query: Subscribe, **ids: UUID
            ) -> Annotated[StreamingHttpResponse, patches]:
                """My view of the {kind}, kept current, so that I need never read it.

                Each `event: {kind}` is a JSON Patch (RFC 6902). The first replaces the whole view.
                """
                return open_updates(request, query, ids[kind], caller)

        views["updates"] = LiveView
    return [path(f"{kind}s/<uuid:{kind}>/{name}", view.as_view()) for name, view in views.items()]
