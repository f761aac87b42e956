"""The load benchmarks, each on a new installation: `make bench`."""

import argparse
import asyncio
import gc
from contextlib import nullcontext
from tempfile import TemporaryDirectory

from benchmarks.load import buzzer, footprint, night, promptness, rooms, throughput
from config.network import allow_many_connections
from tests.support.services import Postgres
from tests.support.site import Site

BENCHMARKS = {
    benchmark.__name__.replace("_", "-"): benchmark
    for benchmark in (
        throughput.final_sheets,
        buzzer.buzzer,
        night.night,
        rooms.room_of_double_ditto,
        rooms.room_of_scattergories,
        rooms.room_at_own_pace,
        promptness.slow_judge,
        footprint.review_bytes,
        promptness.delivery,
        promptness.timers,
        footprint.idle_streams,
        footprint.growth,
        buzzer.buzzer_with_pages,
        buzzer.largest_hall,
    )
}
STACKS = ("sqlite", "postgres")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--stack", choices=STACKS, help="postgres comes with Redis and a worker")
    parser.add_argument("--workers", default="1", help="web processes, on PostgreSQL")
    args = parser.parse_args()
    allow_many_connections()
    gc.disable()  # a pause here would be counted against the server
    env = {"WORDNIGHT_REQUESTS_PER_MINUTE": "1000000", "WORDNIGHT_WEB_PROCESSES": args.workers}
    for stack in [args.stack] if args.stack else STACKS:
        for name in args.only:
            print(f"\n{name} on {stack}. {BENCHMARKS[name].__doc__}", flush=True)
            with (
                TemporaryDirectory(prefix="wordnight-bench-") as folder,
                Postgres(durable=True) if stack == "postgres" else nullcontext() as postgres,
                Site(folder, postgres, **env) as site,
            ):
                asyncio.run(BENCHMARKS[name](site.start()))


main()
