"""One ruling across a hall, while a third of it is typing up to the buzzer.

    uv run python -m benchmarks.hall_ruling [--postgres] [--tables 300]

The ruling changes the points at every table: a third have finished, a third are in review, and
the rest reveal the card while it is being made. It is then withdrawn. Exits 1 if either takes
5 seconds, a sheet is lost, or a table does not follow.
"""

import argparse
import asyncio
import sys
import time
from contextlib import nullcontext
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.load.hall import Phone, Refused, Table, each, seconds_of, sleep_until
from tests.support.services import Postgres
from tests.support.site import Site

TARGET_SECONDS = 5
SHEETS = [
    ["zeppelin", "brie"],
    ["gasbag", "violin"],
    ["glacier", "brie"],
    ["walrus", "tulip"],
    ["lantern", "pepper"],
    ["anchor", "violins"],
]
RULING = {"round": 1, "a": "zeppelin", "b": "gasbag", "same": True, "reason": "The same craft"}
UNRULED, RULED = [1, 1, 1, 0, 0, 1], [3, 3, 1, 0, 0, 1]


async def seat(organizer: Phone, count: int) -> tuple[str, list[Table]]:
    """A round that has started, with time for the last table to draw before the first reveals."""
    league = await organizer.call("POST", "/leagues", {"name": "Hall", "private": False})
    settings = {"rounds": 1, "draw_seconds": 600, "review_seconds": 600}
    settings |= {"read_seconds": 0, "write_seconds": 10}
    terms = {"kind": "double_ditto", "format": "rotation", "rounds": 1, "table_size": len(SHEETS)}
    body = {"league": league["id"], "name": "Open", "settings": settings, **terms}
    path = f"/tournaments/{(await organizer.call('POST', '/tournaments', body))['id']}"

    async def enter(number: int) -> Phone:
        made = await organizer.call("POST", f"{path}/entrants", {"name": f"Player {number}"})
        return Phone(organizer.session, organizer.url, made["token"], made["player"])

    phones = {phone.id: phone for phone in await each(range(count * len(SHEETS)), enter)}
    await organizer.call("POST", f"{path}/rounds", {})
    started = await organizer.call("POST", f"{path}/rounds/1/start")
    tables = [
        Table([phones[player] for player in table["players"]], {"id": table["game"]}, Random(0))
        for table in started["tables"]
    ]
    await each(tables, Table.refresh)
    return f"{path}/rounds/1/rulings", tables


async def reveal(table: Table) -> None:
    await table.move()
    for phone, sheet in zip(table.phones, SHEETS, strict=True):
        body = {"answers": sheet, "final": True}
        table.game = await phone.call("PUT", f"{table.round_path}/answers", body)


async def finish(table: Table) -> None:
    await table.refresh()
    while table.game["status"] == "playing":
        await table.move()


async def type_to_the_buzzer(table: Table, chance: Random) -> int:
    """Returns how many of its sheets were refused, or are missing from the reveal."""
    deadline = seconds_of(table.game["round"]["deadline"])

    async def save(phone: Phone, sheet: list[str]) -> None:
        await sleep_until(deadline - chance.random())
        await phone.call("PUT", f"{table.round_path}/answers", {"answers": sheet})

    saves = await asyncio.gather(*map(save, table.phones, SHEETS), return_exceptions=True)
    if unexpected := [fault for fault in saves if fault and not isinstance(fault, Refused)]:
        raise unexpected[0]
    while table.game["round"]["phase"] == "writing":
        await asyncio.sleep(2)
        await table.refresh()
    answers = table.game["round"]["answers"]
    return sum(
        [answer["text"] for answer in answers if answer["player"] == phone.id] != sheet
        for phone, sheet in zip(table.phones, SHEETS, strict=True)
    )


async def timed(organizer: Phone, path: str, body: dict, at: float = 0) -> tuple[float, dict]:
    await sleep_until(at)
    start = time.perf_counter()
    reply = await organizer.call("POST", path, body)
    return time.perf_counter() - start, reply


async def tables_without(points: list[int], tables: list[Table]) -> int:
    await each(tables, finish)
    scores = [{player["id"]: player["score"] for player in t.game["players"]} for t in tables]
    return sum(
        [score[phone.id] for phone in table.phones] != points
        for table, score in zip(tables, scores, strict=True)
    )


async def measure(site: Site, count: int) -> bool:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as session:
        organizer = Phone(session, site.url, site.token("Organizer", "organizer"))
        path, tables = await seat(organizer, count)
        finished, in_review, writing = tables[::3], tables[1::3], tables[2::3]
        await each(finished + in_review, reveal)
        await each(finished, finish)
        previewing, _ = await timed(organizer, f"{path}?dry_run=true", RULING)

        await each(writing, Table.move)
        buzzer = min(seconds_of(table.game["round"]["deadline"]) for table in writing)
        chance = Random(0)
        (ruling, made), *lost = await asyncio.gather(
            timed(organizer, path, RULING, at=buzzer - 0.5),
            *(type_to_the_buzzer(table, chance) for table in writing),
        )
        astray = await tables_without(RULED, tables)

        undo = f"{path}/{made['ruling']}/withdraw"
        withdrawing, _ = await timed(organizer, undo, {"reason": "On second thoughts"})
        astray += await tables_without(UNRULED, tables)

    print(
        f"{count} tables: preview {previewing:.2f} s; ruling at the buzzer {ruling:.2f} s; "
        f"withdrawal with every table finished {withdrawing:.2f} s; "
        f"{sum(lost)} of {len(writing) * len(SHEETS)} sheets lost; {astray} tables astray"
    )
    return max(ruling, withdrawing) < TARGET_SECONDS and not sum(lost) and not astray


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--postgres", action="store_true", help="with Redis and a worker")
    args = parser.parse_args()
    with (
        TemporaryDirectory(prefix="wordnight-bench-") as folder,
        Postgres(durable=True) if args.postgres else nullcontext() as postgres,
        Site(folder, postgres, WORDNIGHT_REQUESTS_PER_MINUTE="1000000") as site,
    ):
        met = asyncio.run(measure(site.start(), args.tables))
    sys.exit(not met)


if __name__ == "__main__":
    main()
