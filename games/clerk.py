"""The queue of sealed rounds: opening each for the judge, and recording what the judge says.

In `serve` one thread works through it, so that neither a request nor the timers wait for a judge.
It hears one case at a time, since several would only fight over Python's lock, but sets a slow one
aside and goes on. Any other process does the work in the thread that asks.
"""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from eventlog import chores
from games.judge import Hearing

CLERK = "judge's clerk"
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
    unopened = [stream for stream, entry in entries.items() if entry.case is None]
    for stream, entry in entries.items():
        if entry.case and entry.case.hearing.is_over():
            _advance(stream, entry)
    if unopened:
        stream = min(unopened, key=lambda stream: entries[stream].can_wait)
        _advance(stream, entries[stream])
        return 0
    return _LOOK_AGAIN_SECONDS if entries else None


def _advance(stream: Hashable, entry: _Entry) -> None:
    """If this fails, the stream's stored deadline submits it again."""
    finished = True
    try:
        case = entry.case = entry.case or entry.open()
        if case and not case.hearing.is_over(within=_UNDIVIDED_SECONDS):
            finished = False
        elif case and not case.record():
            finished, entry.case = False, None
    finally:
        if finished:
            with _lock:
                del _entries[stream]
            entry.closed.set_result(None)
