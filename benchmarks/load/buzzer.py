"""Every phone in the hall saves a draft within the last second."""

import asyncio
import math
import time
from random import Random

import aiohttp
import psutil

from benchmarks.load.hall import (
    Hall,
    Phone,
    Refused,
    Table,
    each,
    seconds_of,
    sleep_until,
    wait_for,
)
from tests.support.site import Site

_GRACE = 1
_TARGET_SECONDS = 2
_DRAWS_A_SECOND = 20
_LARGER_HALLS = (900, 1200, 1500, 1800, 2400, 3000, 3600)


async def buzzer(site: Site) -> None:
    """600 players at 100 tables, three times."""
    for _ in range(3):
        await _holds(site, 600)


async def buzzer_with_pages(site: Site) -> None:
    """The same, with each phone reading its game again at the reveal, as our own pages do."""
    for _ in range(3):
        await _holds(site, 600, rereading=True)


async def largest_hall(site: Site) -> None:
    """Larger halls, until one misses the target."""
    for players in _LARGER_HALLS:
        if not await _holds(site, players):
            return


async def _holds(site: Site, players: int, *, rereading: bool = False) -> bool:
    async with Hall(site.url) as hall:
        tables = await _seated_with_one_deadline(hall, players // 6)
        deadlines = [seconds_of(table.game["round"]["deadline"]) for table in tables]
        chance, server = Random(0), psutil.Process(site.servers[0].popen.pid)

        async def save(table: Table, phone: Phone, at: float) -> list[str] | None:
            await sleep_until(at)
            answers = table.sheet()
            try:
                await phone.call("PUT", f"{table.round_path}/answers", {"answers": answers})
            except (Refused, aiohttp.ClientError):
                return None
            return answers

        saving = {
            phone.id: asyncio.create_task(save(table, phone, deadline - chance.random()))
            for table, deadline in zip(tables, deadlines, strict=True)
            for phone in table.phones
        }
        rereads = asyncio.gather(*map(_reread, tables if rereading else ()))
        await sleep_until(min(deadlines) - 1)
        server.cpu_percent()
        saved = {player: await task for player, task in saving.items()}
        stored_by, busy = time.time() - max(deadlines), server.cpu_percent()
        phones = [phone for table in tables for phone in table.phones]
        await wait_for(lambda: all(phone.first("answers_revealed") for phone in phones), 20)

        lost, latest = 0, max(await asyncio.wait_for(rereads, 20), default=0.0)
        for table, deadline in zip(tables, deadlines, strict=True):
            for phone in table.phones:
                at, event = phone.first("answers_revealed") or (math.inf, {"data": {"answers": []}})
                shown = [a["text"] for a in event["data"]["answers"] if a["player"] == phone.id]
                lost += saved[phone.id] is not None and shown != saved[phone.id]
                latest = max(latest, at - deadline - _GRACE)
        await each(tables, lambda t: t.phones[0].call("POST", f"/games/{t.game['id']}/abandon"))

    refused = list(saved.values()).count(None)
    print(
        f"{players} players (deadlines within {max(deadlines) - min(deadlines):.2f} s): "
        f"{refused} refused, {lost} lost; all stored {stored_by:.2f} s after the deadline, the web "
        f"process at {busy:.0f}% of a core; last reveal {latest:.2f} s after the grace"
    )
    return not refused and not lost and latest <= _TARGET_SECONDS


async def _reread(table: Table) -> float:
    """How long after the grace the table's last phone has the revealed game."""

    async def read(phone: Phone) -> None:
        await phone.until("answers_revealed")
        await phone.call("GET", f"/games/{table.game['id']}")

    await asyncio.gather(*map(read, table.phones))
    return time.time() - seconds_of(table.game["round"]["deadline"]) - _GRACE


async def _seated_with_one_deadline(hall: Hall, count: int) -> list[Table]:
    """Tables draw in waves a second apart, and the earlier ones have that much longer to write."""
    waves = math.ceil(count / _DRAWS_A_SECOND)

    async def seat(number: int) -> Table:
        write_seconds = 3 + waves - number // _DRAWS_A_SECOND
        table = await hall.lobby(draw_seconds=600, read_seconds=0, write_seconds=write_seconds)
        await table.start()
        await hall.listen(table, table.phones)
        return table

    tables = await each(range(count), seat)
    begin = time.time() + 1
    for wave in range(waves):
        await sleep_until(begin + wave)
        await each(tables[wave * _DRAWS_A_SECOND :][:_DRAWS_A_SECOND], Table.move)
    return tables
