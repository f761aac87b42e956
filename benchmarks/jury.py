"""How well the jury finds bluffs, and how fast: `python -m benchmarks.jury`.

Made-up players play a card of Scattergories through the API, and the host rules on nothing. The
seed fixes their sheets and opinions. The server's dealing is random, so runs differ a little.
"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from random import Random, random
from tempfile import TemporaryDirectory
from uuid import uuid4

import aiohttp
from wordfreq import top_n_list

from benchmarks.load.hall import MINIMAL, Hall, Json, Phone, Refused, each
from config.network import allow_many_connections
from tests.support.services import Postgres
from tests.support.site import Site

ROOMS = {12: 8, 30: 4, 120: 1, 2000: 1}  # of each size
_BLUFFERS, _JUDGING, _NAYSAYERS = 0.04, 0.7, 0.1
_CATCHES, _SLIPS = 0.85, 0.04
_BLANK, _ORIGINAL = 0.1, 0.1  # of an honest player's lines
_LINES, _USUAL_ANSWERS = 12, 120
# In the largest room, phones ask as the pages do, and people take their time. Others hurry.
_STAGGER_SECONDS, _SECONDS_A_HAND = 8, 12
_RETRIES = 20


def _words() -> list[str]:
    """Real ones, none a form of another."""
    common = (w for w in top_n_list("en", 100_000) if w[0] == "s" and w.isalpha() and len(w) > 4)
    return list({word[:4] + word[-2:]: word for word in reversed(list(common))}.values())[::-1]


@dataclass
class Outcome:
    counts: Counter[str] = field(default_factory=Counter)
    hands: list[float] = field(default_factory=list)
    closes: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        n, hands = self.counts, sorted(self.hands)
        return (
            f"{n['bluffs fell'] / n['bluffs']:.1%} of {n['bluffs']} bluffs fell, "
            f"and {n['honest fell'] / n['honest']:.2%} of {n['honest']:,} honest answers; "
            f"{n['in the top half']} of {n['bluffers']} bluffers in the top half. "
            f"A hand: p95 {hands[len(hands) * 95 // 100] * 1000:.0f} ms. "
            f"The close: {max(self.closes):.2f} s. Retries: {n['retries']:,}"
        )


class Night:
    """With `collusion`, every bluffer judges, and passes every bluff."""

    def __init__(self, players: int, seed: str, collusion: bool) -> None:
        self.chance = chance = Random(seed)
        self.seed, self.collusion = seed, collusion
        self.bluffers = set(chance.sample(range(players), max(round(players * _BLUFFERS), 1)))
        jurors = chance.sample(range(players), round(players * _JUDGING))
        self.jurors = jurors + sorted(self.bluffers - set(jurors) if collusion else ())
        honest = [juror for juror in jurors if juror not in self.bluffers]
        self.naysayers = set(honest[: round(len(jurors) * _NAYSAYERS)])
        words = _words()[: 2 * _LINES * _USUAL_ANSWERS]
        chance.shuffle(words)
        self.usual = [words[slot :: 2 * _LINES] for slot in range(_LINES)]
        others = [words[_LINES + slot :: 2 * _LINES] for slot in range(_LINES)]
        self.sheets = [
            [
                others[slot].pop() if n in self.bluffers else self._honest(slot)
                for slot in range(_LINES)
            ]
            for n in range(players)
        ]
        self.bluffs = {text for n in self.bluffers for text in self.sheets[n]}

    def _honest(self, slot: int) -> str:
        luck, usual = self.chance.random(), self.usual[slot]
        if luck < _BLANK + _ORIGINAL:
            return "" if luck < _BLANK else " ".join(self.chance.sample(usual, 2))
        return self.chance.choices(usual, [1 / rank for rank in range(1, len(usual) + 1)])[0]

    def accepts(self, juror: int, question: Json) -> bool:
        luck = Random(f"{self.seed} {juror} {question['answer']} {question['other']}").random()
        if juror in self.naysayers:
            return False
        if question["other"]:
            return luck < _SLIPS
        if question["answer"] in self.bluffs:
            return luck >= _CATCHES or (self.collusion and juror in self.bluffers)
        return luck >= _SLIPS


async def _until_heard(
    outcome: Outcome, phone: Phone, method: str, path: str, body: Json = None, **headers: str
) -> Json:
    """As a page does: it waits and asks again under the same key. The wait counts."""
    send = partial(
        phone.call, method, path, body, headers={"Idempotency-Key": uuid4().hex, **headers}
    )
    for _ in range(_RETRIES):
        try:
            return await send()
        except Refused as refusal:
            if refusal.reply.status not in (429, 503):
                raise
            wait = int(refusal.reply.headers["Retry-After"])
        except aiohttp.ClientConnectionError:
            wait = 1
        outcome.counts["retries"] += 1
        await asyncio.sleep(wait * (1 + random()))
    return await send()


async def play(hall: Hall, phones: list[Phone], night: Night, outcome: Outcome) -> None:
    call = partial(_until_heard, outcome)
    host = await hall.phone()
    settings = {"rounds": 1, "letters": "S", "read_seconds": 0, "write_seconds": 600}
    room = await call(host, "POST", "/rooms", {"kind": "scattergories", "settings": settings})
    path, everyone = f"/rooms/{room['id']}", range(len(phones))
    card, crowd = f"{path}/rounds/1", len(phones) > 1000

    async def send(n: int, method: str, to: str, body: Json) -> None:
        await call(phones[n], method, to, body, **MINIMAL)

    await each(everyone, lambda n: send(n, "POST", "/rooms/join", {"code": room["code"]}))
    await call(host, "POST", f"{path}/start")
    await call(host, "POST", f"{card}/draw")
    await each(everyone, lambda n: send(n, "PUT", f"{card}/answers", {"answers": night.sheets[n]}))
    shown = await call(host, "POST", f"{card}/reveal")
    while shown["round"]["phase"] != "review" or shown["unjudged"]:
        await asyncio.sleep(0.5)
        shown = await call(host, "GET", path)

    async def serve(juror: int) -> None:
        pace = Random(f"{night.seed} {juror}")
        await asyncio.sleep(pace.uniform(0, _STAGGER_SECONDS) if crowd else 0)
        for _ in range(2):
            began = time.time()
            hand = (await call(phones[juror], "POST", f"{card}/hand"))["questions"]
            outcome.hands.append(time.time() - began)
            await asyncio.sleep(pace.uniform(0.5, 1.5) * (_SECONDS_A_HAND if crowd else 0.1))
            verdicts = [{"id": q["id"], "accept": night.accepts(juror, q)} for q in hand]
            await send(juror, "POST", f"{card}/verdicts", {"verdicts": verdicts})

    await asyncio.gather(*map(serve, night.jurors))
    began = time.time()
    await call(host, "POST", f"{card}/close")
    outcome.closes.append(time.time() - began)

    async def look(n: int) -> None:
        mine = await call(phones[n], "GET", path)
        sort = "bluffs" if n in night.bluffers else "honest"
        for answer in mine["round"]["answers"]:
            outcome.counts.update({sort: 1, f"{sort} fell": answer["outcome"] == "rejected"})
        if n in night.bluffers:
            top_half = mine["me"]["place"] <= len(phones) / 2
            outcome.counts.update({"bluffers": 1, "in the top half": top_half})

    await each(everyone, look)


async def measure(site: Site, sizes: list[int], seed: int, times: int) -> None:
    async with Hall(site.url) as hall:
        phones = await each(range(max(sizes)), lambda _: hall.phone())
        for size in sizes:
            for collusion in (False, True):
                outcome = Outcome()
                for n in range(ROOMS[size] * times):
                    night = Night(size, f"{seed} {size} {collusion} {n}", collusion)
                    await play(hall, phones[:size], night, outcome)
                print(f"{size:,} players{', colluding' * collusion}: {outcome}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.jury", description=__doc__)
    parser.add_argument("--players", nargs="+", type=int, choices=ROOMS, default=list(ROOMS))
    parser.add_argument("--seed", type=int, default=200)
    parser.add_argument("--times", type=int, default=1, help="play so many times more rooms")
    parser.add_argument("--stack", choices=("sqlite", "postgres"), default="sqlite")
    args = parser.parse_args()
    allow_many_connections()
    with (
        TemporaryDirectory(prefix="wordnight-bench-") as folder,
        Postgres(durable=True) if args.stack == "postgres" else nullcontext() as postgres,
        Site(folder, postgres, WORDNIGHT_REQUESTS_PER_MINUTE="1000000") as site,
    ):
        asyncio.run(measure(site.start(), args.players, args.seed, args.times))


if __name__ == "__main__":
    main()
