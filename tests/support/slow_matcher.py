"""A real installation whose matcher waits until it is let go."""

_AT_START_UP = """
import os, time, matching

def judge(*args, judge=matching.judge, **options):
    while not os.path.exists({signal!r}):
        time.sleep(0.02)
    return judge(*args, **options)

matching.judge = judge
"""


def hold_matcher(site):
    """Call it before the site starts. Returns the function that lets the matcher go."""
    signal = site.folder / "go-on"
    (site.folder / "sitecustomize.py").write_text(_AT_START_UP.format(signal=str(signal)))
    site.env |= {"PYTHONPATH": str(site.folder), "WORDNIGHT_JUDGE_SECONDS": "0"}
    return signal.touch
