"""How soon players hear of a command, and of a timer. Both are timed at the listening client."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import pairwise
from random import Random

from benchmarks.load.hall import (
    UNHURRIED,
    Hall,
    Table,
    each,
    seconds_of,
    sleep_until,
    spread,
    wait_for,
)
from tests.support.site import Site

_COMMANDS_A_SECOND = 100
_COMMANDS = 3000
_TIMED_GAMES = 200
_BROKEN_MATCHER = """
import time, matching
matching.judge = lambda prompt, texts, **options: time.sleep(10) if "sleep" in texts else 1 / 0
"""


async def delivery(site: Site) -> None:
    """From sending a command to its event at each other player, at 100 a second, three times."""
    for _ in range(3):
        print(spread(await _delays(site)))


async def _delays(site: Site) -> list[float]:
    async with Hall(site.url) as hall:

        async def seat(number: int) -> Table:
            table = await hall.lobby(**UNHURRIED)
            await table.start()
            for _ in range(number % 12):  # so that the tables do not all reveal together
                await table.move()
            await hall.listen(table, table.phones)
            return table

        async def command(table: Table) -> list[tuple[float, int, dict]]:
            version, mover, sent = table.game["version"] + 1, table.next_to_move(), time.time()
            await table.move()
            return [(sent, version, phone.heard) for phone in table.phones if phone is not mover]

        tables, chance, at, moves = await each(range(100), seat), Random(0), time.time() + 1, []
        for number in range(_COMMANDS):
            at += chance.expovariate(_COMMANDS_A_SECOND)
            await sleep_until(at)
            if number >= len(tables):
                await moves[number - len(tables)]  # that table's last
            moves.append(asyncio.create_task(command(tables[number % len(tables)])))
        awaited = [one for move in moves for one in await move]
        await wait_for(lambda: all(version in heard for _, version, heard in awaited), 10)
    return [heard[version][0] - sent for sent, version, heard in awaited]


async def timers(site: Site) -> None:
    """From a deadline to its event at a player: a draw, a reveal and a close in 200 games."""
    print("by Celery:" if site.workers else "by the sweeper:", spread(await _lateness(site)))
    if site.workers:
        site.workers[0].kill()
        print("with the worker dead:", spread(await _lateness(site)))


async def _lateness(site: Site) -> list[float]:
    clocks = {"draw_seconds": 1, "read_seconds": 0, "write_seconds": 2, "review_seconds": 1}
    async with Hall(site.url) as hall:

        async def seat(_: int) -> Table:
            table = await hall.lobby(3, rounds=1, grace_seconds=0, **clocks)
            await hall.listen(table, table.phones[:1])
            return table

        async def play(table: Table, at: float) -> None:
            await sleep_until(at)
            await table.start()
            await wait_for(lambda: bool(table.phones[0].first("card_drawn")), 10)
            for phone in table.phones:
                await phone.call("PUT", f"{table.round_path}/answers", {"answers": table.sheet()})

        tables, chance, begin = await each(range(_TIMED_GAMES), seat), Random(0), time.time()
        await asyncio.gather(*(play(table, begin + chance.uniform(1, 21)) for table in tables))
        hosts = [table.phones[0] for table in tables]
        await wait_for(lambda: all(host.first("game_finished") for host in hosts), 20)

    steps = ("round_started", "card_drawn", "answers_revealed", "round_closed")
    late = []
    for host in hosts:
        heard = [host.first(step) or (float("inf"), None) for step in steps]
        for (_, setting), (fired, _) in pairwise(heard):
            late.append(fired - seconds_of(setting["data"]["deadline"]))
    return late


async def slow_judge(site: Site) -> None:
    """Another table's saves, while ten tables wait for a matcher that sleeps 10 s, or raises."""
    (site.folder / "sitecustomize.py").write_text(_BROKEN_MATCHER)
    site.env["PYTHONPATH"] = str(site.folder)
    for process in (*site.servers, *site.workers):
        process.kill()
        process.start()

    async with Hall(site.url) as hall:

        async def reveal(table: Table, word: str) -> float:
            began = time.time()
            for phone in table.phones:
                sheet = {"answers": [word], "final": True}
                table.game = await phone.call("PUT", f"{table.round_path}/answers", sheet)
            await table.refresh()
            assert table.game["round"]["phase"] == "review"
            return time.time() - began

        for word in ("sleep", "raise"):
            tables = await each(range(10), lambda _: hall.lobby(3, **UNHURRIED))
            await each(tables, Table.start)
            async with saves_meanwhile(hall) as saves:
                waits = await asyncio.gather(*(reveal(table, word) for table in tables))
            print(f"{word}: all in review after {max(waits):.1f} s; other saves {spread(saves)}")


@asynccontextmanager
async def saves_meanwhile(hall: Hall) -> AsyncIterator[list[float]]:
    """How long each of a table's drafts takes, at twenty a second."""
    table, seconds = await hall.lobby(**UNHURRIED), []
    await table.start()

    async def save() -> None:
        for _ in range(6000):
            sent, sheet = time.time(), {"answers": table.sheet()}
            await table.phones[0].call("PUT", f"{table.round_path}/answers", sheet)
            seconds.append(time.time() - sent)
            await asyncio.sleep(0.05)

    saving = asyncio.create_task(save())
    yield seconds
    saving.cancel()
