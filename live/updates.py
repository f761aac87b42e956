"""Streams that keep a view current: they send it whole once, and then only what has changed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from msgspec import UNSET, Meta, Struct

from common.http import patches, streams
from common.http.callers import Caller
from common.http.compression import takes_gzip
from common.http.parsing import Query
from eventlog import backlog
from eventlog.aggregates import S
from eventlog.hub import Frame, Listener
from eventlog.store import Loaded
from live.streams import Stream, V


class Subscribe(Query):
    ticket: Annotated[str, Meta(description="Stands in for the bearer header.")] = ""
    heartbeat: Annotated[
        int, Meta(ge=1, le=60, description="The quiet seconds before an `event: heartbeat`.")
    ] = 15


class PatchStep(Struct):
    """One operation of a JSON Patch (RFC 6902). A message is a list of them."""

    op: Literal["add", "remove", "replace"]
    path: Annotated[str, Meta(description="A JSON Pointer. Empty for the whole view.")]
    value: Any = UNSET


def messages(topic: str) -> streams.Messages:
    some = (
        '[{"op":"replace","path":"","value":{"status":"..."}}]',
        '[{"op":"add","path":"/status","value":"finished"}]',
    )
    return streams.Messages(
        list[PatchStep], "".join(f"event: {topic}\ndata: {p}\n\n" for p in some)
    )


@dataclass(frozen=True, eq=False)
class Updates(Generic[S, V]):
    """`views` gives each viewer's view, or None for one who has none. It is asked once for all
    who are behind, so it can fetch and build what they share once.

    `leads_to` may name, from a view, another stream that the same connection is then to carry.
    """

    stream: Stream[S, V]
    topic: str  # the messages' `event:`
    views: Callable[[Loaded[S], Sequence[V]], Sequence[Any]]
    # Views are built again only when this changes. By default, that is with every event.
    edition: Callable[[Loaded[S]], int] = lambda loaded: loaded.version
    # While the server is behind, they wait until this changes: lesser news can come later.
    turning_point: Callable[[Loaded[S]], Hashable] = lambda loaded: loaded.version
    leads_to: Callable[[Any], "tuple[Updates[Any, Any], UUID] | None"] = lambda view: None

    def open(
        self, request: HttpRequest, query: Subscribe, stream: UUID, caller: Caller | None
    ) -> StreamingHttpResponse:
        listener = Listener(stream, caller, 0, self, query.heartbeat, self.topic)
        return streams.respond(request, listener, compressed=takes_gzip(request))

    def __call__(self, stream: UUID, listeners: Sequence[Listener]) -> list[list[Frame] | None]:
        behind = [listener for listener in listeners if listener.outdated]
        for listener in behind:
            listener.outdated = False  # before reading, so that no later change is missed
        loaded = self.stream.load(stream)
        edition, turning_point = self.edition(loaded), self.turning_point(loaded)
        if not behind and self._can_wait(loaded, {each.turning_point for each in listeners}):
            return [[] for _ in listeners]  # the hub's poll comes back to them
        behind = list({*behind, *(each for each in listeners if each.edition != edition)})
        audience = self.stream.audience(loaded, behind) if behind else {}
        views = self.views(loaded, list(audience.values())) if audience else ()
        seen = dict.fromkeys(behind) | dict(zip(audience, views, strict=True))
        # All that can fail comes first: a view must not count as shown unless it is sent.
        companions = [self._companion(listener, view) for listener, view in seen.items()]
        for listener, companion in zip(seen, companions, strict=True):
            listener.companion, listener.edition = companion, edition
        for listener in listeners:
            listener.turning_point = turning_point
        encoder = patches.Encoder()
        return [_page(one, seen.get(one, one.shown), loaded.version, encoder) for one in listeners]

    def _can_wait(self, loaded: Loaded[S], told: set[Hashable]) -> bool:
        if None not in told and self.stream.is_fleeting(loaded.state):
            return True
        return told == {self.turning_point(loaded)} and backlog.is_behind()

    def _companion(self, of: Listener, view: Any) -> Listener | None:
        if view is None or (led_to := self.leads_to(view)) is None:
            return None
        updates, stream = led_to
        if of.companion and of.companion.stream == stream:
            return of.companion
        acting = updates.stream.needs.resource.acting
        caller = of.viewer and acting(of.viewer, updates.stream.load(stream))
        return Listener(stream, caller, 0, updates, topic=updates.topic)


def _page(
    listener: Listener, view: Any, version: int, encoder: patches.Encoder
) -> list[Frame] | None:
    if view is None:
        return None
    steps = [] if view is listener.shown else patches.between(listener.shown, view)
    listener.shown = view
    if not steps:
        listener.after = version
    return [Frame(version, encoder.encode(steps))] if steps else []
