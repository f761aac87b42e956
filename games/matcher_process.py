"""The matcher in a child process: both ends of the pipe. The child loads nothing of Django."""

import ctypes
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import IO, Any

import matching

_SET_PARENT_DEATH_SIGNAL = 1  # of Linux's prctl


class Lost(Exception):
    """The process has died, or was ended for hanging."""


class Failed(Exception):
    """The matcher raised an error. This has its traceback."""


class MatcherProcess:
    """Any number of threads may call at once, and a slow call holds up no other."""

    def __init__(self, cores: set[int] | None) -> None:
        self.languages: set[str] = set()  # that it has loaded
        self.is_lost = False
        self._numbers, self._lock = count(), threading.Lock()
        self._awaited: dict[int, Future[Any]] = {}
        # Writing to a hung child blocks, so callers leave it to this thread. It also starts the
        # child, which Linux ends with the thread that started it.
        self._sender = ThreadPoolExecutor(1, thread_name_prefix="matcher")
        self._child = self._sender.submit(_spawn).result()
        if cores and sys.platform == "linux":
            with suppress(OSError):  # it has died already, or a sandbox forbids this
                os.sched_setaffinity(self._child.pid, cores)
        threading.Thread(target=self._receive, name="matcher's replies", daemon=True).start()

    def call(self, patience: float, function: str, *args: Any, **options: Any) -> Any:
        """One of `matching`'s functions. After `patience` seconds, the child counts as hung."""
        number, reply = next(self._numbers), Future[Any]()
        with self._lock:
            if self.is_lost:
                raise Lost
            self._awaited[number] = reply
            self._sender.submit(_send, self._child.stdin, (number, function, args, options))
        try:
            return reply.result(patience)
        except TimeoutError:
            self.end()
            raise Lost from None

    def end(self) -> None:
        self._child.kill()
        with self._lock:
            self.is_lost, awaited, self._awaited = True, self._awaited, {}
        for reply in awaited.values():
            reply.set_exception(Lost())

    def _receive(self) -> None:
        assert self._child.stdout
        with suppress(OSError), self._child:  # which closes the pipes, and reaps it
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._hand_over(*pickle.load(self._child.stdout))
            self.end()
        self._sender.shutdown(wait=False)

    def _hand_over(self, number: int, result: Any, error: str | None) -> None:
        with self._lock:
            reply = self._awaited.pop(number, None)
        if reply and error:
            reply.set_exception(Failed(error))
        elif reply:
            reply.set_result(result)


def _spawn() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )


def _send(pipe: IO[bytes] | None, message: object) -> None:
    assert pipe
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    """Until the parent's end of the pipe closes, as it does however the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # after Ctrl-C the parent finishes its reveals
    if sys.platform == "linux":  # a child that is stuck would never read to the end
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    replies, sys.stdout, lock = sys.stdout.buffer, sys.stderr, threading.Lock()
    sys.setswitchinterval(0.001)  # a table's question comes in while a room's is worked on
    gc.set_threshold(50_000)

    def answer(number: int, function: str, args: Any, options: Any) -> None:
        try:
            result, error = getattr(matching, function)(*args, **options), None
        except Exception:
            result, error = None, traceback.format_exc()
        with lock, suppress(OSError):
            _send(replies, (number, result, error))

    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            threading.Thread(target=answer, args=pickle.load(sys.stdin.buffer)).start()
    os._exit(0)


if __name__ == "__main__":
    _serve()
