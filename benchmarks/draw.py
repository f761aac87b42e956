"""Play whole events through the draws; report repeat meetings and the slowest draw.

    uv run python benchmarks/draw.py [--seeds N]

Times are CPU seconds with nothing cached. Exits with 1 if a target is missed.
"""

import argparse
import time
from dataclasses import dataclass
from random import Random

from tournaments.rules.seating import Wishes, check_wishes, repeats, rotation, swiss, table_sizes
from tournaments.rules.seating.blueprint import blueprint, construction

LIMIT_SECONDS = 2


@dataclass(frozen=True)
class Event:
    format: str
    players: int
    table_size: int
    rounds: int
    # With wishes, a third of the field is in a keep-apart pair and one table in five has a pinned
    # player. Two players leave after round 2, and one joins after round 3.
    troubled: bool = False


REPEAT_FREE = [
    Event("rotation", *shape)
    for shape in [
        (16, 4, 5),
        (20, 4, 5),
        (24, 4, 5),
        (25, 5, 6),
        (28, 4, 7),
        (32, 4, 8),
        (200, 5, 8),
    ]
]
OTHERS = [
    *(Event("rotation", *shape) for shape in [(9, 4, 3), (12, 4, 3), (17, 4, 4), (30, 5, 6)]),
    *(Event("rotation", *shape) for shape in [(36, 6, 4), (40, 4, 9), (50, 5, 8), (61, 4, 10)]),
    Event("rotation", 24, 4, 5, troubled=True),
    Event("rotation", 36, 6, 6, troubled=True),
    Event("swiss", 24, 4, 5),
    *(
        Event(format_, 600, table_size, 8, troubled=True)
        for format_ in ("rotation", "swiss")
        for table_size in (4, 6, 20)
    ),
]


def play(event: Event, random: Random) -> tuple[int, float]:
    """The event's repeat meetings, and the time of its slowest draw."""
    points = dict.fromkeys(range(event.players), 0.0)
    wishes = wishes_for(event, random)
    history: list[list[list[int]]] = []
    repeated, slowest = 0, 0.0
    for played in range(event.rounds):
        if event.troubled and played == 2:
            del points[0], points[1]
        if event.troubled and played == 3:
            points[event.players] = 0.0
        ranked = sorted(points, key=points.__getitem__, reverse=True)
        sizes = table_sizes(len(ranked), event.table_size, 4)
        seed = random.getrandbits(64)

        blueprint.cache_clear()
        construction.cache_clear()
        started = time.process_time()
        if event.format == "swiss":
            tables = swiss(ranked, sizes, history, wishes, seed)
        else:
            tables = rotation(ranked, sizes, history, event.rounds - played, wishes, seed)
        slowest = max(slowest, time.process_time() - started)

        check_wishes(tables, wishes)
        repeated += repeats(tables, history)
        history.append(tables)
        for table in tables:
            for beaten, player in enumerate(random.sample(table, len(table))):
                points[player] += beaten / (len(table) - 1)
    return repeated, slowest


def wishes_for(event: Event, random: Random) -> Wishes[int]:
    if not event.troubled:
        return Wishes()
    players = iter(random.sample(range(event.players), event.players))
    return Wishes(
        keep_apart=[(next(players), next(players)) for _ in range(event.players // 6)],
        pinned={next(players): n + 1 for n in range(event.players // event.table_size // 5)},
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the tournament draws.")
    parser.add_argument("--seeds", type=int, default=3, help="events played of each shape")
    seeds = range(parser.parse_args().seeds)
    missed = False
    print("format    players  table  rounds  wishes  repeats  slowest draw")
    for event in REPEAT_FREE + OTHERS:
        counts, times = zip(*(play(event, Random(seed)) for seed in seeds), strict=True)
        miss = max(times) >= LIMIT_SECONDS or (event in REPEAT_FREE and max(counts) > 0)
        missed |= miss
        spread = "-".join(map(str, sorted({min(counts), max(counts)})))
        print(
            f"{event.format:<9} {event.players:>7} {event.table_size:>6} {event.rounds:>7}"
            f" {'yes' if event.troubled else 'no':>7} {spread:>8} {max(times):>11.2f} s"
            f"{'  MISSED' if miss else ''}"
        )
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
