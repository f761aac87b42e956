"""Keeping a web process's threads together on one core.

Only one of them can run Python at a time, and each database statement hands that turn to another.
Between cores the hand-over costs more than the statement; docs/performance.md has figures.
"""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

_PROCESSOR_FIELD = 36  # of /proc/…/stat, counted from after the thread's name


def gather_threads() -> None:
    """Move every other thread to this one's core.

    This thread stays free, so the kernel wakes it where there is room. Repeated, that keeps several
    processes on separate cores without their knowing of each other.
    """
    if sys.platform != "linux":
        return
    with suppress(OSError):  # a thread has just ended, or a sandbox forbids it
        stat = Path("/proc/thread-self/stat").read_text()
        core = int(stat.rpartition(")")[2].split()[_PROCESSOR_FIELD])
        for thread in threading.enumerate():
            if thread.native_id and thread is not threading.current_thread():
                os.sched_setaffinity(thread.native_id, {core})
