"""Rooms of 2,000."""

import asyncio
import json
import time
from datetime import UTC, datetime, timedelta
from random import Random

from benchmarks.load.hall import MINIMAL, Hall, Json, Phone, each, spread, wait_for
from benchmarks.load.players import Player, report, sheet_on
from benchmarks.load.promptness import saves_meanwhile
from tests.support.site import Site

_PLAYERS = 2000
_CARDS = 2


async def room_of_double_ditto(site: Site) -> None:
    """2,000 players with streams open, who all draft up to the buzzer, for two cards."""
    await _live(site, "double_ditto", write_seconds=15)


async def room_of_scattergories(site: Site) -> None:
    """The same with a list of twelve, and a minute to write."""
    await _live(site, "scattergories", write_seconds=60)


async def room_at_own_pace(site: Site) -> None:
    """Closing 2,000 players' 12 cards, while a live table saves drafts."""
    closes_at = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    async with Hall(site.url) as hall:
        settings = {"rounds": 12, "pace": "own", "closes_at": closes_at}
        host, path, phones = await _gathered(hall, "double_ditto", settings)
        await host.call("POST", f"{path}/start")

        async def play(phone: Phone) -> None:
            chance = Random(phone.id)
            for card in (f"{path}/rounds/{number}" for number in range(1, 13)):
                round = (await phone.call("POST", f"{card}/draw", headers={}))["round"]
                sheet = {"answers": sheet_on(round, chance), "final": True}
                await phone.call("PUT", f"{card}/answers", sheet, headers=MINIMAL)

        await each(phones, play)
        async with saves_meanwhile(hall) as saves:
            began = time.time()
            closed = await host.call("POST", f"{path}/reveal")
            took = time.time() - began
        assert (closed["round"]["number"], closed["round"]["phase"]) == (12, "review")
        print(f"closed in {took:.1f} s, the grace included; the table's saves: {spread(saves)}")


async def _gathered(hall: Hall, kind: str, settings: Json) -> tuple[Phone, str, list[Phone]]:
    host = await hall.phone()
    room = await host.call("POST", "/rooms", {"kind": kind, "settings": settings})

    async def join(_: int) -> Phone:
        phone = await hall.phone()
        await phone.call("POST", "/rooms/join", {"code": room["code"]})
        return phone

    return host, f"/rooms/{room['id']}", await each(range(_PLAYERS), join)


async def _live(site: Site, kind: str, write_seconds: int) -> None:
    async with Hall(site.url) as hall:
        settings = {"rounds": _CARDS, "write_seconds": write_seconds}
        host, path, phones = await _gathered(hall, kind, settings)
        players = [Player(phone, to_the_buzzer=True) for phone in phones]
        await each(players, lambda player: player.follow(path, f"{path}/updates"))
        await host.call("POST", f"{path}/start")
        screen = asyncio.create_task(_count_sheets(host, path))

        def all_in(phase: str) -> bool:
            return all((p.views["room"]["round"] or {}).get("phase") == phase for p in players)

        for card in (f"{path}/rounds/{number}" for number in range(1, _CARDS + 1)):
            await asyncio.sleep(3)
            await host.call("POST", f"{card}/draw")
            await wait_for(lambda: all_in("review"), write_seconds + 120)
            size = max(len(json.dumps(p.views["room"], separators=(",", ":"))) for p in players)
            await host.call("POST", f"{card}/close")
        report(players, site.servers[0].popen.pid)
        print(f"the largest view in review: {size / 1000:.1f} KB before gzip")
        screen.cancel()
        for player in players:
            player.stop()


async def _count_sheets(host: Phone, path: str) -> None:
    """As the big screen and the remote each do every second."""
    for _ in range(2000):
        await host.call("GET", path)
        await asyncio.sleep(0.5)
