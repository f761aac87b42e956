"""Several web processes on one port."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.conf import settings

_SPAWN = multiprocessing.get_context("spawn")  # a fork would share database connections


def supervise(count: int, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Until interrupted. A process that dies is replaced, unless it never came to serve."""
    processes: list[BaseProcess] = []
    try:
        _start(count, processes, listener)
        on_ready()
        while wait([process.sentinel for process in processes]):
            processes[:] = [process for process in processes if process.is_alive()]
            _start(count - len(processes), processes, listener)
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def _start(count: int, processes: list[BaseProcess], listener: socket.socket) -> None:
    ready, address = _SPAWN.Semaphore(0), settings.PUBLIC_URL
    new = [_SPAWN.Process(target=_serve, args=(listener, ready, address)) for _ in range(count)]
    for process in new:
        process.start()
        processes.append(process)
    for _ in new:
        while not ready.acquire(timeout=0.1):
            if not all(process.is_alive() for process in new):
                sys.exit("wordnight: a web process could not start.")


def _serve(listener: socket.socket, ready: Any, address: str) -> None:
    django.setup()
    from config import server  # needs the apps to be loaded

    settings.PUBLIC_URL = address  # --lan finds it out
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve(listener, ready.release)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
