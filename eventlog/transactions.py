"""The kinds of transaction. Lock order: receipt, tournament, games by id, feed head."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from uuid import UUID

from django.db import connection, connections
from django.db.transaction import atomic, get_rollback, set_rollback

from eventlog import sql

Milestones = list[tuple[UUID, int, str]]

_milestones: ContextVar[Milestones | None] = ContextVar("milestones", default=None)
_of_group: ContextVar[Milestones | None] = ContextVar("of_group", default=None)
# Called before a command takes any lock.
preconditions: list[Callable[[], None]] = []


@contextmanager
def transaction() -> Iterator[None]:
    """One command. Inside another it simply joins in, without a savepoint."""
    if _milestones.get() is not None:
        yield
        return
    for precondition in preconditions:
        precondition()
    with _collecting_milestones() as milestones, atomic():
        yield
        if (group := _of_group.get()) is not None:
            group += milestones
        elif milestones:
            _enter_in_feed(milestones)


@contextmanager
def together() -> Iterator[None]:
    """Several commands in one commit. Each has a savepoint, so a refusal undoes only its own."""
    for precondition in preconditions:
        precondition()
    milestones: Milestones = []
    outer = _of_group.set(milestones)
    try:
        with atomic():
            yield
            if milestones and not get_rollback():
                _enter_in_feed(milestones)
    finally:
        _of_group.reset(outer)


@contextmanager
def rehearsal() -> Iterator[None]:
    """A dry run: commands inside take effect, can be read back, and are then undone."""
    with _collecting_milestones(), atomic():
        yield
        set_rollback(True)


@contextmanager
def snapshot() -> Iterator[None]:
    """Read one consistent state of the database without holding up any writer."""
    if connection.in_atomic_block:
        yield
        return
    database = connections["default"]
    database.read_only = True  # type: ignore[attr-defined]
    try:
        with atomic():
            if connection.vendor == "postgresql":
                sql.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                # It locks no row, and a backup may have to wait for a slow disk.
                sql.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield
    finally:
        database.read_only = False  # type: ignore[attr-defined]


@contextmanager
def batch() -> Iterator[None]:
    """One short step of bulk work, after which SQLite's one writer is left free for play."""
    started = time.perf_counter()
    with atomic():
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        # A writer in another process polls for the lock, so the gap must be wide enough to hit.
        time.sleep(min(time.perf_counter() - started, 0.1))


def in_transaction() -> bool:
    return _milestones.get() is not None


def is_sharing() -> bool:
    """Whether this is inside `together`, where a command that has ended is not yet committed."""
    return _of_group.get() is not None


def add_milestone(stream: UUID, version: int, scope: str) -> None:
    milestones = _milestones.get()
    assert milestones is not None
    milestones.append((stream, version, scope))


@contextmanager
def _collecting_milestones() -> Iterator[Milestones]:
    milestones: Milestones = []
    outer = _milestones.set(milestones)
    try:
        yield milestones
    finally:
        _milestones.reset(outer)


def _enter_in_feed(milestones: Milestones) -> None:
    """The head stays locked until commit, so positions become visible in order, with no gap."""
    [(last,)] = sql.fetch(
        "INSERT INTO eventlog_feedhead (id, position) VALUES (1, %s) ON CONFLICT (id) "
        "DO UPDATE SET position = eventlog_feedhead.position + excluded.position "
        "RETURNING position",
        len(milestones),
    )
    first = last - len(milestones) + 1
    sql.insert(
        "eventlog_milestone (position, stream_id, version, scope)",
        [(position, *milestone) for position, milestone in enumerate(milestones, first)],
    )
