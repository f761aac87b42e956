"""The queue of sealed rounds: opening each for the judge, and recording what the judge says.

In `serve` one thread works through it, so that neither a request nor the timers wait for a judge.
It hears a few cases at a time, since more would only fight over Python's lock, and sets a slow one
aside. Any other process does the work in the thread that asks.
"""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from eventlog import backlog, chores
from games.judge import Hearing

CLERK = "judge's clerk"
_AT_ONCE = 12
_UNDIVIDED_SECONDS = 0.1
_LOOK_AGAIN_SECONDS = 0.02


@dataclass(frozen=True)
class Case:
    hearing: Hearing[Any]
    record: Callable[[], bool]  # False if the facts have changed, and it must be opened again


Opener = Callable[[], Case | None]  # None if there is nothing to judge


@dataclass
class _Entry:
    open: Opener
    can_wait: bool
    case: Case | None = None
    closed: Future[None] = field(default_factory=Future)


_lock = threading.Lock()
_entries: dict[Hashable, _Entry] = {}  # oldest first
_thread: threading.Thread | None = None


def on_duty() -> bool:
    return bool(_thread and _thread.is_alive())


def has(stream: UUID) -> bool:
    return stream in _entries


def submit(stream: Hashable, open: Opener, *, can_wait: bool = False) -> Future[None]:
    """Call it with no transaction open. Submitting twice is harmless."""
    entry = _Entry(open, can_wait)
    if not on_duty():
        while case := open():
            while not case.hearing.is_over(within=_UNDIVIDED_SECONDS):
                pass
            if case.record():
                break
        entry.closed.set_result(None)
        return entry.closed
    with _lock:
        entry = _entries.setdefault(stream, entry)
    chores.nudge(CLERK)
    return entry.closed


def work() -> float | None:
    global _thread
    _thread = threading.current_thread()
    with _lock:
        entries = dict(_entries)
    heard = [stream for stream, one in entries.items() if one.case and one.case.hearing.is_over()]
    unopened = [stream for stream, entry in entries.items() if entry.case is None]
    opening = [stream for stream in unopened if not entries[stream].can_wait][:_AT_ONCE]
    opening = opening or unopened[:1]
    for stream in backlog.ahead_of_requests([*heard, *opening]):
        _advance(stream, entries[stream])
    if unopened:
        cases = filter(None, (entries[stream].case for stream in opening))
        wait([case.hearing.outcome for case in cases], _UNDIVIDED_SECONDS)
        return 0
    return _LOOK_AGAIN_SECONDS if entries else None


def _advance(stream: Hashable, entry: _Entry) -> None:
    """If this fails, the stream's stored deadline submits it again."""
    finished = True
    try:
        case = entry.case = entry.case or entry.open()
        if case and not case.hearing.is_over():
            finished = False
        elif case and not case.record():
            finished, entry.case = False, None
    finally:
        if finished:
            with _lock:
                del _entries[stream]
            entry.closed.set_result(None)
