"""Threads for requests, and the order in which requests get them."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from eventlog import backlog

_LOOK_AGAIN_SECONDS = 0.02
_GIVING_WAY_SECONDS = 0.1
_STUCK_SECONDS = 1.0


@dataclass(slots=True)
class Job:
    work: Any
    done: Future[Any] = field(default_factory=Future)
    queued: float = field(default_factory=time.monotonic)


class Lane:
    """`serve` gets up to `at_once` jobs, and sets their results."""

    def __init__(
        self,
        name: str,
        threads: int,
        serve: Callable[[list[Job]], None],
        *,
        at_once: int = 1,
        gives_way_to: "Lane | None" = None,
    ) -> None:
        self._serve, self._at_once, self._gives_way_to = serve, at_once, gives_way_to
        self._jobs: deque[Job] = deque()
        self._last_jobs: deque[Job] = deque()
        self._changed = threading.Condition(threading.Lock())
        self._moved_at = time.monotonic()
        self.keeping_up = threading.Event()
        self.keeping_up.set()
        backlog.watch(self.longest_wait)
        for number in range(threads):
            threading.Thread(target=self._run, name=f"{name}_{number}", daemon=True).start()

    def add(self, job: Job, *, last: bool = False) -> None:
        """A job that comes `last` starts a clock, and waits while the whole process is behind."""
        with self._changed:
            (self._last_jobs if last else self._jobs).append(job)
            self._changed.notify()

    def longest_wait(self) -> float:
        """Threads that are all stuck, as on slow imports, use no time that others could."""
        now = time.monotonic()
        try:
            return now - self._jobs[0].queued if now - self._moved_at < _STUCK_SECONDS else 0.0
        except IndexError:
            return 0.0

    def _run(self) -> None:
        while True:
            # Cancelling stops only a job that has not begun.
            jobs = [job for job in self._take() if job.done.set_running_or_notify_cancel()]
            if self._gives_way_to:
                self._gives_way_to.keeping_up.wait(_GIVING_WAY_SECONDS)
            backlog.give_way()
            try:
                if jobs:
                    self._serve(jobs)
            except Exception as error:
                for job in jobs:
                    if not job.done.done():
                        job.done.set_exception(error)

    def _take(self) -> list[Job]:
        with self._changed:
            while not (jobs := self._due()):
                self._changed.wait(_LOOK_AGAIN_SECONDS if self._last_jobs else None)
            self._moved_at = time.monotonic()
            taken = [jobs.popleft() for _ in range(min(len(jobs), self._at_once))]
            self.keeping_up.clear() if self._jobs else self.keeping_up.set()
            return taken

    def _due(self) -> deque[Job]:
        if not self._last_jobs:
            return self._jobs
        behind = max(backlog.seconds(), backlog.BEHIND_SECONDS if self._jobs else 0)
        return self._last_jobs if backlog.lets_a_clock_start(behind) else self._jobs
