"""A real server's matcher, in its own process."""

import os
import signal
import sys

import psutil
import pytest

from games.matcher_process import Failed, Lost, MatcherProcess
from tests.support.room import Room
from tests.support.services import eventually
from tests.support.table import double_ditto

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2,
    reason="needs Linux and a second core",
)

SHEETS = {"ana": "brie, sofa", "ben": "Brie, sofas", "cy": "violin"}
RIGHT = {"ana": 3, "ben": 3, "cy": 0}
UNHURRIED = {"rounds": 1, "write_seconds": 600, "review_seconds": 600}

_NOTING_DRAFTS = """
import sys, matching

def prepare(prompt, texts, **options):
    with open({path!r}, "a") as file:
        print("worker" if "worker" in sys.argv else "web", *sorted(texts), file=file)

matching.prepare = prepare
"""


def matcher_of(site):
    [child] = psutil.Process(site.servers[0].popen.pid).children()
    return child


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def right_scores(api):
    table = double_ditto(api, *SHEETS, **UNHURRIED).draw().write(**SHEETS)
    eventually(lambda: table.round()["phase"] == "review" and not table.game()["unjudged"], 120)
    return table.close_round() == RIGHT


def test_a_dead_matcher_costs_no_round_and_a_stuck_one_ends_with_the_server(own_site):
    api = own_site.start().api
    matcher_of(own_site).kill()
    assert right_scores(api)
    second = matcher_of(own_site)
    assert set(second.cpu_affinity()) == os.sched_getaffinity(0)
    second.send_signal(signal.SIGSTOP)
    own_site.servers[0].kill()
    eventually(lambda: is_gone(second))


def test_a_hung_matcher_is_replaced(own_site):
    api = own_site.start().api
    (hung := matcher_of(own_site)).send_signal(signal.SIGSTOP)
    assert right_scores(api)
    eventually(lambda: is_gone(hung), 60)


def test_drafts_reach_every_process_that_may_judge_them(own_site):
    (noted := own_site.folder / "noted").touch()
    (own_site.folder / "sitecustomize.py").write_text(_NOTING_DRAFTS.format(path=str(noted)))
    own_site.env["PYTHONPATH"] = str(own_site.folder)
    api = own_site.start().api
    table = double_ditto(api, *SHEETS, **UNHURRIED).draw()
    room = Room.gather(api, *SHEETS, **UNHURRIED).start().draw()
    judges = ["web", "worker"] if own_site.workers else ["web"]

    def have_come():
        table.write(False, ana="brie", ben="edam")
        room.write(False, ana="sofa")
        wanted = {f"{judge} {texts}" for judge in judges for texts in ("brie edam", "sofa")}
        return wanted <= set(noted.read_text().splitlines())

    eventually(have_come, 60, every=0.5)


def test_an_error_is_passed_on_and_a_full_pipe_blocks_nobody():
    child = MatcherProcess(None)
    with pytest.raises(Failed, match="TypeError"):
        child.call(60, "fold")
    assert child.call(60, "fold", "The Brie") == "brie"
    child._child.send_signal(signal.SIGSTOP)
    with pytest.raises(Lost):
        child.call(0.1, "fold", "x" * 10**6)
    eventually(lambda: child._child.returncode is not None)
