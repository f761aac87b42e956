"""People at phones that do what our pages do: one stream of changes, and light replies."""

import asyncio
import json
import time
import zlib
from collections import Counter
from collections.abc import Coroutine, Iterable
from dataclasses import dataclass
from itertools import count
from random import Random
from string import ascii_lowercase
from typing import Any

import aiohttp
import psutil
import wordfreq

from benchmarks.load.hall import MINIMAL, Json, Phone, Refused, seconds_of, sleep_until
from tests.support.patches import patched

# As in web/assets/js/game/draft.js.
_SAVE_EVERY, _REST_FOR_A_WAIT, _LONGEST_REST = 3, 40, 15
_WORDS = [word for word in wordfreq.top_n_list("en", 20_000)[300:] if word.isalpha()]
_ON_LETTER = {letter: [w for w in _WORDS if w[0] == letter] for letter in ascii_lowercase}


def sheet_on(round: Json, chance: Random) -> list[str]:
    """A few answers are common and most are rare, as people's are. One in twenty has a typo."""

    def answer(prompt: str) -> str:
        pool = _ON_LETTER[round["letter"].lower()] if round["letter"] else _WORDS
        rank = int(min(len(pool), 600) ** chance.random())
        word = pool[(zlib.crc32(prompt.encode()) + rank) % len(pool)]
        return word + word[-1] if chance.random() < 0.05 else word

    prompts = round["prompts"] if round["letter"] else round["prompts"] * 2
    return [answer(prompt) for prompt in prompts]


@dataclass
class Card:
    """One player's, with times by the clock that the server shares."""

    seen: float
    starts: float
    cutoff: float
    typed: list[str]
    revealed: float | None = None
    counted: bool = False


class Player:
    """With `to_the_buzzer` they never hand in. Otherwise half do."""

    def __init__(self, phone: Phone, *, to_the_buzzer: bool = False) -> None:
        self.phone, self._to_the_buzzer = phone, to_the_buzzer
        self.views: dict[str, Json] = {}
        self.cards: dict[tuple[str, int], Card] = {}
        self.seated: dict[str, float] = {}
        self.failures: Counter[str] = Counter()
        self.received = 0  # bytes of the stream, as they were sent
        self._chance, self._moments = Random(phone.id), set[tuple[str, int, str]]()
        self._tasks: set[asyncio.Task[None]] = set()

    async def follow(self, owner: str, path: str) -> None:
        ticket = (await self.phone.call("POST", f"{owner}/ticket", headers={}))["ticket"]
        address, query = f"{self.phone.url}/api/v1{path}", {"ticket": ticket, "heartbeat": 5}
        reply = await self.phone.session.get(address, params=query, auto_decompress=False)
        reply.raise_for_status()
        self._spawn(self._listen(reply))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def see(self, topic: str, view: Json) -> None:
        if topic == "seat" or not (round := view["round"]):
            return
        self.seated.setdefault(view["id"], time.time())
        if (moment := (view["id"], round["number"], round["phase"])) in self._moments:
            return
        self._moments.add(moment)
        path = f"/{topic}s/{view['id']}/rounds/{round['number']}"
        if round["phase"] == "drawing" and round.get("leader") == self.phone.id:
            self._spawn(self._tap(topic, moment, f"{path}/draw", self._chance.uniform(2, 5)))
        elif round["phase"] == "writing":
            starts, ends = seconds_of(round["timer_starts"]), seconds_of(round["deadline"])
            cutoff = ends + view["settings"]["grace_seconds"]
            card = Card(time.time(), starts, cutoff, sheet_on(round, self._chance))
            self.cards[moment[:2]] = card
            self._spawn(self._write(card, ends, f"{path}/answers", bool(round["letter"])))
        elif round["phase"] == "review" and (card := self.cards.get(moment[:2])):
            mine = (a for a in round["answers"] if a.get("player", self.phone.id) == self.phone.id)
            card.revealed, card.counted = time.time(), [a["text"] for a in mine] == card.typed
            if topic == "game":
                self._spawn(self._tap(topic, moment, f"{path}/ready", self._chance.uniform(4, 10)))

    async def _listen(self, reply: aiohttp.ClientResponse) -> None:
        unzipping, rest = zlib.decompressobj(wbits=31), b""
        async with reply:
            async for chunk in reply.content.iter_any():
                self.received += len(chunk)
                *messages, rest = (rest + unzipping.decompress(chunk)).split(b"\n\n")
                for message in messages:
                    fields = dict(
                        line.partition(": ")[::2] for line in message.decode().split("\n")
                    )
                    if (topic := fields.get("event")) in ("seat", "game", "room"):
                        self.views[topic] = patched(
                            self.views.get(topic), json.loads(fields["data"])
                        )
                        self.see(topic, self.views[topic])

    async def _tap(self, topic: str, moment: tuple[str, int, str], path: str, after: float) -> None:
        await asyncio.sleep(after)
        view = self.views[topic]
        if (view["id"], view["round"]["number"], view["round"]["phase"]) == moment:
            await self._send("POST", path)

    async def _write(self, card: Card, ends: float, path: str, lettered: bool) -> None:
        """A lettered draft's reply is wanted, since it has the doubts."""
        first = max(time.time(), card.starts) + self._chance.uniform(1.5, 3)
        early = not self._to_the_buzzer and self._chance.random() < 0.5
        last = first + (ends - card.starts) * self._chance.uniform(0.25, 0.7) if early else ends

        revisions = count(1)

        async def save(lines: int, final: bool, headers: Json) -> None:
            sheet = {"answers": card.typed[:lines], "revision": next(revisions), "final": final}
            await self._send("PUT", path, sheet, headers)

        async def draft(at: float) -> None:
            while at < last:
                await sleep_until(at)
                share = (at - card.starts) / (ends - card.starts)
                await save(max(int(len(card.typed) * share), 1), False, {} if lettered else MINIMAL)
                rest = min(max((time.time() - at) * _REST_FOR_A_WAIT, _SAVE_EVERY), _LONGEST_REST)
                at = max(at + rest, time.time() + 0.6)

        self._spawn(draft(first))
        await sleep_until(last)
        await save(len(card.typed), early, None if early else MINIMAL)

    async def _send(self, method: str, path: str, body: Json = None, headers: Json = None) -> None:
        try:
            await self.phone.call(method, path, body, headers=headers)
        except Refused as refusal:
            self.failures[f"{refusal.reply.status} {refusal.code}"] += 1
        except aiohttp.ClientError as error:
            self.failures[type(error).__name__] += 1

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


def report(players: list[Player], server: int) -> None:
    """What the players met, and the memory that the web processes hold by now."""
    cards = [card for player in players for card in player.cards.values()]
    by_the_clock = (c.revealed - c.cutoff for c in cards if c.revealed and c.revealed > c.cutoff)
    failures = sum((player.failures for player in players), Counter[str]())
    print(
        f"{len(cards):,} sheets: {sum(not card.counted for card in cards)} last saves not counted, "
        f"{sum(card.seen > card.starts for card in cards)} cards seen after their timer began"
    )
    print(f"reveal on phones, after the grace: {quantiles(by_the_clock)}")
    process = psutil.Process(server)
    own, *children = (each.memory_info().rss / 1e6 for each in (process, *process.children()))
    print(f"refused or failed: {dict(failures) or 'none'}")
    print(f"memory: {own:.0f} MB, and {sum(children):.0f} MB in the processes that it started")


def quantiles(seconds: Iterable[float]) -> str:
    ordered = sorted(seconds) or [float("nan")]
    median, p95 = ordered[len(ordered) // 2], ordered[int(len(ordered) * 0.95)]
    return f"median {median:.2f} s, p95 {p95:.2f} s, worst {ordered[-1]:.2f} s"
