"""Grow an installation to 10,000 players and then 100,000; measure its boards at each size.

    uv run python -m benchmarks.boards [--postgres] [--pages-only] [--players 10000 100000]

At each size: what a board's pages cost; `wordnight rebuild` while a table plays through a real
server; and correcting the very first game, also while it plays. Exits 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from threading import Event

import django
from django.core.management import call_command

from benchmarks.deck_import import Table
from tests.support.services import Postgres
from tests.support.site import WORDNIGHT, Site

MOST_GROWTH = 2  # of a page's cost, and of a rebuild's time for each game
MOST_MEMORY_GROWTH = 1.25
LONGEST_WAIT_SECONDS = 1


@dataclass
class Measured:
    costs: dict[str, float] = field(default_factory=dict)  # none of which may double
    megabytes: float = 0
    longest_wait: float = 0
    sheets_lost: int = 0


@contextmanager
def table_playing(site: Site, measured: Measured) -> Iterator[None]:
    server = site.serve()
    table, done = Table(server.api), Event()
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(table.play_until, done)
        while len(table.waits) < 20 and not playing.done():  # the matcher is loading
            time.sleep(0.1)
        warm = len(table.waits)
        try:
            yield
        finally:
            done.set()
        playing.result()
    server.kill()
    waits = sorted(table.waits[warm:] or table.waits)
    measured.longest_wait = max(measured.longest_wait, waits[-1])
    measured.sheets_lost += table.lost
    print(
        f"    {len(waits):,} sheets meanwhile: median {median(waits) * 1000:.0f} ms, "
        f"p99 {waits[len(waits) * 99 // 100] * 1000:.0f} ms, longest {waits[-1] * 1000:.0f} ms, "
        f"{table.lost} lost"
    )


def rebuild(site: Site, games: int, measured: Measured) -> None:
    started, cpu_before = time.perf_counter(), os.times().children_user
    process = subprocess.Popen([*WORDNIGHT, "rebuild"], env=site.env, stdout=subprocess.DEVNULL)
    site.callback(process.kill)
    peak = 0
    while process.poll() is None:
        peak = max(peak, peak_kilobytes(process.pid))
        time.sleep(0.2)
    seconds = time.perf_counter() - started
    assert process.returncode == 0
    cpu = os.times().children_user - cpu_before
    measured.costs |= {"rebuild, time a game": seconds / games, "rebuild, CPU a game": cpu / games}
    measured.megabytes = peak / 1024
    print(f"  rebuild: {seconds:.1f} s, {cpu:.1f} s of its own CPU, {peak >> 10} MB")


def peak_kilobytes(pid: int) -> int:
    """From Linux's own record. getrusage would count the memory of the parent that forked it."""
    status = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in status if line.startswith("VmHWM")), 0)


def best_time(read: Callable[[], object]) -> float:
    times = []
    for _ in range(50):
        started = time.perf_counter()
        read()
        times.append(time.perf_counter() - started)
    return min(times)


def measure(site: Site, sizes: list[int], *, pages_only: bool) -> Iterator[Measured]:
    # These need Django to be set up.
    from benchmarks import crowd
    from eventlog import consumers

    world = crowd.Crowd()
    for players in sizes:
        world.grow_to(players)
        print(f"{players:,} players, {len(world.games):,} games")
        measured = Measured()
        for name, read in crowd.readings().items():
            seconds, (work, unit) = best_time(read), crowd.work_of(read)
            measured.costs |= {f"{name}, time": seconds, f"{name}, {unit}": work}
            print(f"  {name}: {seconds * 1000:.2f} ms, {work:,} {unit}")
        if not pages_only:
            crowd.catch_up(*consumers.CONSUMERS.values())
            with table_playing(site, measured):
                rebuild(site, len(world.games), measured)
            with table_playing(site, measured):
                started = time.perf_counter()
                world.reverse_first_game()
                print(f"  correcting the first game: {time.perf_counter() - started:.1f} s")
        yield measured


def misses(small: Measured, large: Measured) -> Iterator[str]:
    for name, cost in large.costs.items():
        print(f"{name}: x {cost / small.costs[name]:.2f}")
        if cost > MOST_GROWTH * small.costs[name]:
            yield f"{name} more than doubled"
    if large.megabytes > MOST_MEMORY_GROWTH * small.megabytes:
        yield "a rebuild's memory grew"
    if max(small.longest_wait, large.longest_wait) > LONGEST_WAIT_SECONDS:
        yield "a sheet waited for over a second"
    if small.sheets_lost or large.sheets_lost:
        yield "a sheet was lost"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="on a throwaway server")
    parser.add_argument("--pages-only", action="store_true", help="no rebuild or correction")
    parser.add_argument("--players", type=int, nargs=2, default=[10_000, 100_000])
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres(durable=True)) if options.postgres else None
        site = stack.enter_context(Site(folder, postgres))
        # Without a worker, the web process follows the feed itself: the harder case for play.
        site.env.pop("REDIS_URL", None)
        os.environ.clear()
        os.environ.update(site.env, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        missed = list(misses(*measure(site, options.players, pages_only=options.pages_only)))
    print("\n".join(f"MISSED: {miss}" for miss in missed) or "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
