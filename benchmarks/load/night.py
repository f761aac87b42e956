"""A whole tournament night, as our pages play it."""

import asyncio
import os
import time

from benchmarks.load.hall import Hall, Json, Phone, each, wait_for
from benchmarks.load.players import Player, quantiles, report
from tests.support.site import Site
from tests.tournaments.club import Club

_ROUNDS, _CARDS = 2, 2


async def night(site: Site) -> None:
    """Two Swiss rounds of two cards, for 2,000 entrants."""
    size = int(os.environ.get("WORDNIGHT_BENCH_ENTRANTS", 2000))
    terms = {"format": "swiss", "rounds": _ROUNDS, "table_size": 6, "settings": {"rounds": _CARDS}}
    event = Club(site.api).tournament(0, **terms)
    roster = event.import_roster("\n".join(f"Player {n}" for n in range(size)).encode())
    async with Hall(site.url) as hall:
        organizer = hall.holder(event.organizer.token)

        async def arrive(entrant: Json) -> Player:
            signed_in = await hall.holder().call("POST", "/tokens", {"link": entrant["link"]})
            player = Player(hall.holder(signed_in["token"], entrant["player"]))
            await player.follow(event.path, f"{event.path}/me/updates")
            return player

        players = await each(roster["entrants"], arrive, 50)
        screens = [asyncio.create_task(_watch(organizer, event.path, on)) for on in (False, True)]
        for number in range(1, _ROUNDS + 1):
            await _play(number, organizer, event.path, players)
        report(players, site.servers[0].popen.pid)
        for screen in screens:
            screen.cancel()
        for player in players:
            player.stop()


async def _play(number: int, organizer: Phone, path: str, players: list[Player]) -> None:
    await organizer.call("POST", f"{path}/rounds", {})
    await asyncio.sleep(3)
    pressed = time.time()
    await organizer.call("POST", f"{path}/rounds/{number}/start")
    await wait_for(lambda: all(len(player.seated) == number for player in players), 120)
    seated = (max(player.seated.values()) - pressed for player in players)
    print(f"round {number}, seated after Start: {quantiles(seated)}", flush=True)
    await wait_for(lambda: not any(player.views["seat"]["playing"] for player in players), 240)


async def _watch(organizer: Phone, path: str, projector: bool) -> None:
    """The desk polls the tables. The projector also reads every name again now and then."""
    named_at = 0.0
    for _ in range(1000):
        began = time.time()
        wants_names = projector and began - named_at > 4
        for part in ("", "/live"):
            await organizer.call("GET", path + part)
        for names in ("entrants?", "standings?stage=announced&") if wants_names else ():
            page = await organizer.call("GET", f"{path}/{names}limit=200")
            while page["next"]:
                page = await organizer.call("GET", page["next"].partition("/api/v1")[2])
        named_at = time.time() if wants_names else named_at
        await asyncio.sleep(min(max(2, 10 * (time.time() - began)), 10))
