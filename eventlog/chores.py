"""Background loops that a web process runs, a thread each."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import InterfaceError, OperationalError, close_old_connections, connection

from eventlog import failures

log = logging.getLogger(__name__)


@dataclass
class Chore:
    name: str
    run: Callable[[], float | None]  # may return the seconds until it is next needed
    every: float
    _nudged: threading.Event = field(default_factory=threading.Event)

    def repeat(self, stopping: threading.Event) -> None:
        while not stopping.is_set():
            self._nudged.clear()
            self._nudged.wait(self._run_once())
        connection.close()

    def _run_once(self) -> float:
        try:
            needed_in = self.run()
        except (OperationalError, InterfaceError) as error:
            failures.report(f"The {self.name}", error)
            connection.close()
            return 1.0
        except Exception:
            log.exception("The %s failed", self.name)
            close_old_connections()
            return 1.0
        return self.every if needed_in is None else min(needed_in, self.every)


_chores: dict[str, Chore] = {}
_threads: list[threading.Thread] = []
_stopping = threading.Event()


def register(chore: Chore) -> None:
    """Call from `AppConfig.ready`."""
    _chores[chore.name] = chore


def nudge(name: str) -> None:
    """Run a chore now, if this process runs chores."""
    _chores[name]._nudged.set()


def start(only: str | None = None) -> None:
    _stopping.clear()
    for chore in [_chores[only]] if only else _chores.values():
        thread = threading.Thread(
            target=chore.repeat, args=[_stopping], name=chore.name, daemon=True
        )
        thread.start()
        _threads.append(thread)


def stop() -> None:
    _stopping.set()
    for name in _chores:
        nudge(name)
    while _threads:
        _threads.pop().join(timeout=5)
