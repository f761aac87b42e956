"""How a higher app teaches the log about one kind of stream."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Generic, TypeVar
from uuid import UUID

import msgspec

from eventlog.errors import NotFound
from eventlog.events import Event, Recorded
from eventlog.translation import gettext as _
from eventlog.translation import gettext_noop

S = TypeVar("S")


@dataclass(frozen=True)
class Aggregate(Generic[S]):
    kind: str
    events: Sequence[type[Event]]
    begin: Callable[[Any], S]  # the state after a stream's first event
    evolve: Callable[[S, Any], S]
    scope: Callable[[S], str]  # whose feed its milestones belong to
    deadline: Callable[[S], datetime | None] = lambda state: None
    wake: Callable[[UUID], None] = lambda stream: None  # called once the deadline has passed
    can_wait: Callable[[S], bool] = lambda state: False  # its timer is served after the others'
    # Moves its deadlines by the length of an outage, or back with the clock. See `outages`.
    postpone: Callable[[UUID, timedelta], None] = lambda stream, delay: None
    missing: str = gettext_noop("There is no such resource.")

    def not_found(self) -> NotFound:
        return NotFound(_(self.missing))

    def fold(self, state: S | None, events: Iterable[Event]) -> S | None:
        for event in events:
            state = self.begin(event) if state is None else self.evolve(state, event)
        return state

    def replayed(self, history: Iterable[Recorded[Any]]) -> S:
        state = self.fold(None, (recorded.event for recorded in history))
        if state is None:
            raise self.not_found()
        return state

    def decode(self, type_name: str, schema: int, data: str) -> Event:
        event_type = self._types[type_name]
        if schema == event_type.schema:
            return msgspec.json.decode(data, type=event_type)
        if schema > event_type.schema:
            raise LookupError(f"{type_name} schema {schema} was written by a later release")
        fields = msgspec.json.decode(data)
        for older in range(schema, event_type.schema):
            fields = event_type.upcast(fields, older)
        return msgspec.convert(fields, event_type)

    @cached_property
    def _types(self) -> dict[str, type[Event]]:
        return {event_type.type_name(): event_type for event_type in self.events}


AGGREGATES: dict[str, Aggregate[Any]] = {}


def register(aggregate: Aggregate[Any]) -> None:
    """Call from `AppConfig.ready`."""
    AGGREGATES[aggregate.kind] = aggregate
