"""Reading streams and appending to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Generic
from uuid import UUID

import msgspec
from django.db.transaction import on_commit
from django.dispatch import Signal

from eventlog import cache, notifications, prepared, sql, transactions
from eventlog.aggregates import Aggregate, S
from eventlog.errors import Unreadable
from eventlog.events import Event, Recorded
from eventlog.models import StoredEvent

_ALL = 2**31 - 1

# For metrics: a stream has moved on from a deadline that had passed, this `late`.
deadline_met = Signal()


@dataclass
class Loaded(Generic[S]):
    aggregate: Aggregate[S]
    id: UUID
    version: int
    state: S

    def _cache_on_commit(self) -> None:
        on_commit(partial(cache.put, self.aggregate.kind, self.id, self.version, self.state))


class Locked(Loaded[S]):
    """A stream that nobody else can append to until this transaction ends."""

    def append(self, events: Sequence[Event], *, actor: UUID | None, at: datetime) -> None:
        if not events:
            return
        was_due = self.aggregate.deadline(self.state) if self.version else None
        numbered = list(enumerate(events, self.version + 1))
        state = self.aggregate.fold(self.state, events)
        assert state is not None
        self.version, self.state = self.version + len(events), state
        deadline, can_wait = self.aggregate.deadline(state), self.aggregate.can_wait(state)

        adding = sql.insertion(
            "eventlog_event (stream_id, version, type, schema, at, actor, data)",
            [(self.id, n, e.type_name(), e.schema, at, actor, _encoded(e)) for n, e in numbered],
        )
        head = "UPDATE eventlog_stream SET version = %s, deadline = %s, can_wait = %s WHERE id = %s"
        prepared.execute_both(adding, (head, (self.version, deadline, can_wait, self.id)))
        self._cache_on_commit()
        on_commit(partial(notifications.stream_grew, self.id))
        if deadline and deadline != was_due:
            on_commit(partial(notifications.deadline_set, self.id, deadline, can_wait))
        if was_due and was_due <= at and deadline != was_due:
            on_commit(partial(deadline_met.send, self.aggregate.kind, late=at - was_due))
        for version, event in numbered:
            if event.milestone:
                transactions.add_milestone(self.id, version, self.aggregate.scope(state))
                on_commit(notifications.feed_grew)


def create(
    aggregate: Aggregate[S], stream: UUID, first: Event, *, actor: UUID | None, at: datetime
) -> Locked[S]:
    assert transactions.in_transaction()
    prepared.insert("eventlog_stream (id, kind, version)", [(stream, aggregate.kind, 0)])
    locked: Locked[Any] = Locked(aggregate, stream, 0, None)
    locked.append([first], actor=actor, at=at)
    return locked


def lock(aggregate: Aggregate[S], stream: UUID) -> Locked[S]:
    assert transactions.in_transaction()
    return Locked(aggregate, stream, *_latest(aggregate, stream, locking=True))


def load(aggregate: Aggregate[S], stream: UUID, at_least: int = _ALL) -> Loaded[S]:
    """The latest state; or, without asking the database, any that has reached `at_least`."""
    known, state = cache.get(aggregate.kind, stream)
    if known >= at_least:
        return Loaded(aggregate, stream, known, state)
    return Loaded(aggregate, stream, *_latest(aggregate, stream))


def load_all(aggregate: Aggregate[S], streams: Sequence[UUID]) -> list[Loaded[S]]:
    """With one query for all those that have not moved on."""
    latest = sql.versions(streams)
    return [load(aggregate, stream, at_least=latest.get(stream, _ALL)) for stream in streams]


def replay(aggregate: Aggregate[S], stream: UUID, until: int = _ALL) -> Loaded[S]:
    """The stream as it stood at a version, from the log alone."""
    events = read(aggregate, stream, limit=until)
    return Loaded(aggregate, stream, len(events), aggregate.replayed(events))


def read(
    aggregate: Aggregate[Any], stream: UUID, after: int = 0, limit: int = _ALL
) -> list[Recorded[Any]]:
    rows = prepared.fetch(
        "SELECT version, at, actor, type, schema, data FROM eventlog_event "
        "WHERE stream_id = %s AND version > %s ORDER BY version LIMIT %s",
        *(stream, after, limit),
    )
    return [recorded(aggregate, stream, row) for row in rows]


def recorded(aggregate: Aggregate[Any], stream: UUID, row: Sequence[Any]) -> Recorded[Any]:
    version, at, actor, type_name, schema, data = row
    try:
        event = aggregate.decode(type_name, schema, data)
    except (LookupError, TypeError, ValueError, msgspec.MsgspecError) as error:
        raise Unreadable(aggregate.kind, stream, version) from error
    return Recorded(stream, version, sql.as_time(at), actor and sql.as_uuid(actor), event)


def from_row(aggregate: Aggregate[Any], row: StoredEvent) -> Recorded[Any]:
    stored = row.version, row.at, row.actor, row.type, row.schema, row.data
    return recorded(aggregate, row.stream_id, stored)


def _latest(aggregate: Aggregate[S], stream: UUID, *, locking: bool = False) -> tuple[int, S]:
    row_lock = sql.for_update() if locking else ""
    rows = prepared.fetch(
        f"SELECT version FROM eventlog_stream WHERE id = %s AND kind = %s {row_lock}",
        *(stream, aggregate.kind),
    )
    if not rows:
        raise aggregate.not_found()
    [(version,)] = rows
    known, state = cache.get(aggregate.kind, stream)
    if known > version:
        if not locking:
            return known, state  # another thread has just appended
        # Under the lock nobody can be ahead, so the database itself has been taken back.
        cache.evict(aggregate.kind, stream)
        known, state = 0, None
    if known < version:
        tail = read(aggregate, stream, after=known, limit=version - known)
        state = aggregate.fold(state, (recorded.event for recorded in tail))
        on_commit(partial(cache.put, aggregate.kind, stream, version, state))
    return version, state


def _encoded(event: Event) -> str:
    return msgspec.json.encode(event).decode()
