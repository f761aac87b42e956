"""What idle streams cost, and whether a command costs more as the log grows."""

import asyncio
import gzip
import json
import subprocess
import sys
import time
from statistics import median

import psutil

from benchmarks.load.hall import UNHURRIED, Hall, Json, Table, each
from benchmarks.load.players import Player, sheet_on
from tests.support.site import Site

_STREAMS = 5000
_MB = 2**20


async def idle_streams(site: Site) -> None:
    """5,000 streams, five to a game, held open past a heartbeat."""
    server = psutil.Process(site.servers[0].popen.pid)
    async with Hall(site.url) as hall:
        tables = await each(range(_STREAMS // 5), lambda _: hall.lobby(1), at_once=16)
        before = _usage(site, server)
        await each(tables, lambda table: hall.listen(table, table.phones * 5))
        server.cpu_percent()
        await asyncio.sleep(16)
        busy, after = server.cpu_percent(), _usage(site, server)
    print(
        f"{(after[0] - before[0]) / _STREAMS / 1000:.1f} KB each; "
        f"threads {before[1]} -> {after[1]}; "
        f"database connections {before[2]} -> {after[2]}; {busy:.0f}% of a core"
    )


async def growth(site: Site) -> None:
    """The median time of a final sheet, sent one at a time."""
    async with Hall(site.url) as hall:

        async def game_of(events: int) -> Table:
            table = await hall.lobby(**UNHURRIED)
            await table.start()
            await table.play_to_fresh_sheets(events)
            return table

        short, long = await each([80] * 8, game_of), await each([1000] * 8, game_of)
        times: list[list[float]] = [[], []]
        for _ in range(3):
            for tables, taken in zip((short, long), times, strict=True):
                taken += await _sheet_times(tables)
        _compare("a game of about 110 events, and of about 1,100", *times)

        model = await game_of(200)
        await model.phones[0].call("POST", f"/games/{model.game['id']}/abandon")
        times, copies = [], []
        for events in (100_000, 1_000_000):
            copies += _fill(site, model.game["id"], events)
            tables = await each([80] * 8, game_of)
            times.append([t for _ in range(3) for t in await _sheet_times(tables)])
        _compare("100,000 events stored, and 1,000,000", *times)

        server, memory = psutil.Process(site.servers[0].popen.pid), []
        for _ in range(3):  # far more games than the cache holds, so each read replays one
            await each(copies, lambda game: model.phones[0].call("GET", f"/games/{game}"))
            memory.append(f"{server.memory_info().rss / _MB:.0f}")
        print(f"memory after each pass through {len(copies):,} games: {', '.join(memory)} MB")


async def _sheet_times(tables: list[Table]) -> list[float]:
    times = []
    for table in tables:
        for _ in table.phones[1:]:  # the last sheet would also reveal
            began = time.perf_counter()
            await table.move()
            times.append(time.perf_counter() - began)
        await table.play_to_fresh_sheets()
    return times


def _compare(what: str, small: list[float], large: list[float]) -> None:
    a, b = median(small) * 1000, median(large) * 1000
    print(f"{what}: {a:.2f} and {b:.2f} ms, {b / a:.2f} times")


def _fill(site: Site, game: str, events: int) -> list[str]:
    command = [sys.executable, "-m", "benchmarks.load.copies", game, str(events)]
    return subprocess.check_output(command, env=site.env, text=True).split()


def _usage(site: Site, server: psutil.Process) -> tuple[int, int, int]:
    if site.postgres:
        port = site.postgres.port
        database = sum(1 for c in server.net_connections() if c.raddr and c.raddr.port == port)
    else:
        database = sum(file.path.endswith(".sqlite3") for file in server.open_files())
    return server.memory_info().rss, server.num_threads(), database


async def review_bytes(site: Site) -> None:
    """What one phone is sent in a 12-player Scattergories review, with four votes."""
    async with Hall(site.url) as hall:
        table = await hall.lobby(12, "scattergories", **UNHURRIED | {"rounds": 2})
        await table.start()
        path, round = f"/games/{table.game['id']}", table.round_path
        watched = Player(table.phones[0])
        watched.see = lambda topic, view: None  # its moves are made here
        await watched.follow(path, f"{path}/updates")
        for phone in table.phones:
            await asyncio.sleep(0.2)
            before, sheet = watched.received, sheet_on(table.game["round"], table.chance)
            table.game = await phone.call(
                "PUT", f"{round}/answers", {"answers": sheet, "final": True}
            )

        own: list[Json] = []

        async def everyone(method: str, action: str, body: Json = None) -> None:
            for phone in table.phones:
                reply = await phone.call(method, f"{round}/{action}", body)
                own.extend([reply] * (phone is watched.phone))
                await asyncio.sleep(0.2)

        standing = [a["id"] for a in table.game["round"]["answers"] if a["outcome"] == "unique"]
        for answer in standing[:4]:
            game = await table.phones[1].call("POST", f"{round}/challenges", {"answer": answer})
            vote = game["round"]["challenges"][-1]["id"]
            await everyone("PUT", f"challenges/{vote}/vote", {"accept": False})
        await everyone("POST", "ready")
        replies = sum(len(gzip.compress(json.dumps(reply).encode())) for reply in own)
        print(
            f"stream {(watched.received - before) / 1000:.1f} KB, replies {replies / 1000:.1f} KB"
        )
        watched.stop()
