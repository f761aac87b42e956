import gc
import sys

from django.db import connection

from games import matcher, runner


def warm_up() -> None:
    """Before taking work: load the matcher, so that no reveal waits for it."""
    matcher.warm_up("en")
    runner.warm_running()
    connection.close()
    # A judge or an import computes on its own thread. By default, each of a sheet's statements
    # would wait 5 ms for it.
    sys.setswitchinterval(0.001)
    # All that is loaded so far stays for good. Scanning it would stall every table now and then.
    gc.collect()
    gc.freeze()
    # Young objects often, so that each pause is about a millisecond; the whole heap seldom.
    gc.set_threshold(700, 3, 1000)
