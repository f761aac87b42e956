"""A stream's events as clients get them, by the page or live."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import UNSET, UnsetType

from common.http.callers import Caller
from common.http.encoding import encode
from common.http.paging import After, Page, page_after
from eventlog import backlog, restores, store
from eventlog.aggregates import S
from eventlog.errors import Refusal
from eventlog.events import Recorded
from eventlog.hub import PAGE, Frame, Listener
from eventlog.store import Loaded
from live.streams import Stream, V

Events = Sequence[Recorded[Any]]
_V = TypeVar("_V", contravariant=True)


class Teller(Protocol[_V]):
    """Tells one run of events to any number of viewers."""

    def tell(self, recorded: Recorded[Any], viewer: _V) -> dict[str, Any]: ...

    def likeness(self, recorded: Recorded[Any], viewer: _V) -> Hashable:
        """Equal for those who are told the same, so that it is encoded once."""


def envelope(recorded: Recorded[Any], data: dict[str, Any], *, actor: bool) -> dict[str, Any]:
    return {
        "version": recorded.version,
        "type": recorded.event.type_name(),
        "at": recorded.at,
        "actor": recorded.actor if actor else None,
        "data": data,
    }


class EventPage(Page[dict[str, Any]]):
    restored: list[restores.Restored] | UnsetType = UNSET


@dataclass(frozen=True, eq=False)
class Log(Generic[S, V]):
    stream: Stream[S, V]
    event: Any  # its type, from `shapes.event_union`
    teller: Callable[[UUID, Events, S], Teller[V]]
    # For a listener who has lost their place: the last events that they hear, and as whom.
    farewell: Callable[[Events, Caller], tuple[Events, V]] | None = None

    def page(
        self, request: HttpRequest, id: UUID, caller: Caller | None, query: After
    ) -> EventPage:
        loaded = self.stream.load(id)
        if (viewer := self.stream.viewers(loaded, [caller])[0]) is None:
            raise loaded.aggregate.not_found()
        rewinds = restores.rewinds(id, query.after)
        if rewinds and query.after > loaded.version:
            raise Refusal(
                "start_again", _("The server has gone back to a backup. Read again from 0.")
            )
        events = _read(loaded, query.after, query.limit)
        teller, last = self.teller(id, events, loaded.state), query.after + len(events)
        told = [teller.tell(recorded, viewer) for recorded in events]
        page = page_after(request, query, told, last if last < loaded.version else None)
        return EventPage(told, page.next, page.previous, rewinds or UNSET)

    def __call__(self, id: UUID, listeners: Sequence[Listener]) -> list[list[Frame] | None]:
        """The hub's reader. A crowd is mostly at one version, so each page is read once."""
        loaded = self.stream.load(id)
        if self.stream.is_fleeting(loaded.state) and backlog.is_behind():
            return [[] for _ in listeners]  # or all would read the view now, and again at once
        audience = self.stream.audience(loaded, listeners)
        news = {after: _read(loaded, after, PAGE) for after in {each.after for each in listeners}}
        events = [recorded for some in news.values() for recorded in some]
        if not events:
            return [[] if each in audience else None for each in listeners]
        teller = self.teller(id, events, loaded.state)
        frames: dict[Hashable, Frame] = {}

        def frame(recorded: Recorded[Any], viewer: V) -> Frame:
            key = recorded.version, teller.likeness(recorded, viewer)
            if key not in frames:
                frames[key] = Frame(recorded.version, encode(teller.tell(recorded, viewer)))
            return frames[key]

        def page(listener: Listener) -> list[Frame] | None:
            if listener in audience:
                return [frame(recorded, audience[listener]) for recorded in news[listener.after]]
            if not (self.farewell and listener.viewer):
                return None
            last, viewer = self.farewell(news[listener.after], listener.viewer)
            listener.leaving = True
            return [frame(recorded, viewer) for recorded in last] or None

        return [page(listener) for listener in listeners]


def _read(loaded: Loaded[Any], after: int, limit: int) -> Events:
    """No further than the state by which a viewer's sight is judged."""
    wanted = min(limit, loaded.version - after)
    return store.read(loaded.aggregate, loaded.id, after, wanted) if wanted > 0 else []
