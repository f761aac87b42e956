"""Who sends what is due, and when: the same for webhooks and for mail.

Senders are threads of their own, in the worker and in `serve`, so that no receiver can occupy a
thread that fires timers or answers players. The stored `due` is the authority, and a turn claims
what it sends, so it does no harm when several processes look at once.
"""

import logging
import random
import threading
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from celery import current_app
from django.db import connection

from eventlog import broker, chores, clock, restores

log = logging.getLogger(__name__)
Lane = TypeVar("Lane")

_HOUR = 3600
# Seconds from each failure to the next attempt: a little over three days in all.
BACK_OFF = (5, 60, 300, 1800, 2 * _HOUR, 5 * _HOUR, 10 * _HOUR, 14 * _HOUR, 20 * _HOUR, 24 * _HOUR)
_CELERYS_HEAD_START = timedelta(seconds=3)


def back_off(failures: int) -> float:
    """With jitter, so that a receiver that comes back is not met by everything at once."""
    return BACK_OFF[failures] * random.uniform(0.9, 1)


class Senders(Generic[Lane]):
    """`lanes` gives those with something due by a time, and `take_turn` sends for one of them."""

    def __init__(
        self,
        name: str,
        task: str,
        lanes: Callable[[datetime], Sequence[Lane]],
        take_turn: Callable[[Lane], None],
        most: int,
    ) -> None:
        self._name, self._task, self._lanes, self._take_turn = name, task, lanes, take_turn
        self._free = threading.BoundedSemaphore(most)
        self.sweeper = chores.Chore(f"{name} sweeper", self.sweep, every=1)

    def announce(self) -> None:
        """Say that something is due."""
        if broker.configured():
            broker.send_later(lambda: current_app.send_task(self._task))
        else:
            chores.nudge(self.sweeper.name)

    def sweep(self) -> None:
        """`serve` does the sending without Redis; with it, only what the worker has left lying."""
        if not broker.configured():
            self.start()
        elif self.waiting():
            self.announce()
            self.start(overdue_by=_CELERYS_HEAD_START)

    def start(self, overdue_by: timedelta = timedelta()) -> None:
        """Returns at once."""
        for lane in self.waiting(overdue_by):
            if not self._free.acquire(blocking=False):
                return
            # A daemon, so that shutdown waits for no receiver. What is cut off is sent again.
            threading.Thread(target=self._send, args=[lane], name=self._name, daemon=True).start()

    def waiting(self, overdue_by: timedelta = timedelta()) -> Sequence[Lane]:
        lanes = self._lanes(clock.now() - overdue_by)
        return lanes if lanes and restores.is_live() else []

    def _send(self, lane: Lane) -> None:
        try:
            self._take_turn(lane)
        except Exception:
            # Its claim stands for now, so a fault of ours is not repeated in a tight loop.
            log.exception("The %s sender failed on %s", self._name, lane)
        finally:
            self._free.release()
            connection.close()
