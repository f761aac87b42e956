import os
import sys
from pathlib import Path

import pytest

from tests.support.services import eventually


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process choose its core")
def test_a_web_process_gathers_its_threads_on_one_core(site):
    pid = site.servers[0].popen.pid
    assert eventually(lambda: len(os.sched_getaffinity(pid)) == 1)
    threads = [int(task.name) for task in Path(f"/proc/{pid}/task").iterdir()]
    assert any(os.sched_getaffinity(thread) == os.sched_getaffinity(0) for thread in threads)
