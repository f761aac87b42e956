"""Streams that keep a view current: they send it whole once, and then only what has changed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from msgspec import Meta

from common.http import guards, patches, streams
from common.http.bridge import takes_gzip
from common.http.callers import Caller
from common.http.parsing import Query
from eventlog import backlog, store
from eventlog.aggregates import Aggregate, S
from eventlog.hub import Frame, Listener
from eventlog.store import Loaded


class Subscribe(Query):
    ticket: Annotated[str, Meta(description="Stands in for the bearer header.")] = ""
    heartbeat: Annotated[
        int, Meta(ge=1, le=60, description="The quiet seconds before an `event: heartbeat`.")
    ] = 15


@dataclass(frozen=True, eq=False)
class Updates(Generic[S]):
    """`views` gives each caller's view, or None for one who may no longer listen. It is asked
    once for all who are behind, so it can fetch and build what they share once.

    `leads_to` may name, from a view, another stream that the same connection is then to carry.
    """

    topic: str  # the messages' `event:`
    aggregate: Aggregate[S]
    views: Callable[[Loaded[S], Sequence[Caller | None]], Sequence[Any]]
    # Views are built again only when this changes. By default, that is with every event.
    edition: Callable[[Loaded[S]], int] = lambda loaded: loaded.version
    # While the server is behind, they wait until this changes: lesser news can come later.
    turning_point: Callable[[Loaded[S]], Hashable] = lambda loaded: loaded.version
    # A state that is about to give way to another is not worth a view.
    is_fleeting: Callable[[S], bool] = lambda state: False
    leads_to: Callable[[Any], "tuple[Updates[Any], UUID] | None"] = lambda view: None

    def open(
        self, request: HttpRequest, query: Subscribe, stream: UUID, caller: Caller | None
    ) -> StreamingHttpResponse:
        """Admit the caller first."""
        listener = Listener(stream, caller, 0, self, query.heartbeat, self.topic)
        return streams.respond(request, listener, compressed=takes_gzip(request.META))

    def __call__(self, stream: UUID, listeners: Sequence[Listener]) -> list[list[Frame] | None]:
        behind = [listener for listener in listeners if listener.outdated]
        for listener in behind:
            listener.outdated = False  # before reading, so that no later change is missed
        loaded = store.load(self.aggregate, stream)
        edition, turning_point = self.edition(loaded), self.turning_point(loaded)
        if not behind and self._can_wait(loaded, {each.turning_point for each in listeners}):
            return [[] for _ in listeners]  # the hub's poll comes back to them
        behind = list({*behind, *(each for each in listeners if each.edition != edition)})
        views = self.views(loaded, [listener.viewer for listener in behind]) if behind else ()
        seen = dict(zip(behind, views, strict=True))
        # All that can fail comes first: a view must not count as shown unless it is sent.
        companions = [self._companion(listener, view) for listener, view in seen.items()]
        for listener, companion in zip(seen, companions, strict=True):
            listener.companion, listener.edition = companion, edition
        for listener in listeners:
            listener.turning_point = turning_point
        encoder = patches.Encoder()
        return [_page(one, seen.get(one, one.shown), loaded.version, encoder) for one in listeners]

    def _can_wait(self, loaded: Loaded[S], told: set[Hashable]) -> bool:
        if None not in told and self.is_fleeting(loaded.state):
            return True
        return told == {self.turning_point(loaded)} and backlog.seconds() >= backlog.BEHIND_SECONDS

    def _companion(self, of: Listener, view: Any) -> Listener | None:
        if view is None or (led_to := self.leads_to(view)) is None:
            return None
        updates, stream = led_to
        if of.companion and of.companion.stream == stream:
            return of.companion
        caller = of.viewer and guards.acting({updates.topic: stream}, of.viewer)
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
