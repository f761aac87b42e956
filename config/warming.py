import gc

import matching


def warm_up() -> None:
    """Before taking work: load the matcher, so that no reveal waits for it."""
    matching.warm_up()
    # All that is loaded so far stays for good. Scanning it would stall every table now and then.
    gc.collect()
    gc.freeze()
    # Young objects often, so that each pause is about a millisecond; the whole heap seldom.
    gc.set_threshold(700, 3, 1000)
