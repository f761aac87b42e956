"""Phones and tables, light enough that the load generator leaves the server its cores."""

import asyncio
import json
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from importlib.resources import files
from random import Random
from typing import Any, Self, TypeVar
from uuid import uuid4

import aiohttp

MINIMAL = {"Prefer": "return=minimal"}

T = TypeVar("T")
Json = Any

# Clocks that never run out during a benchmark.
UNHURRIED = {"draw_seconds": 0, "write_seconds": 600, "review_seconds": 600, "rounds": 60}
_PRACTICE = json.loads(files("decks").joinpath("starter/double_ditto.practice.json").read_bytes())
_ANSWERS = [card["examples"] for card in _PRACTICE["cards"]]


class Refused(Exception):
    def __init__(self, reply: aiohttp.ClientResponse, content: bytes) -> None:
        super().__init__(f"{reply.method} {reply.url.path}: {content.decode()}")
        self.reply, self.code = reply, json.loads(content)["code"]


@dataclass
class Phone:
    session: aiohttp.ClientSession
    url: str
    token: str = ""
    id: str = ""
    heard: dict[int, tuple[float, Json]] = field(default_factory=dict)  # by version
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    async def call(
        self, method: str, path: str, body: Json = None, url: str = "", headers: Json = None
    ) -> Json:
        """With an idempotency key, unless other `headers` are given."""
        headers = {"Idempotency-Key": uuid4().hex} if headers is None else headers
        headers = {**headers, "Authorization": f"Bearer {self.token}"} if self.token else headers
        address = f"{url or self.url}/api/v1{path}"
        async with self.session.request(method, address, json=body, headers=headers) as reply:
            content = await reply.read()
        if not reply.ok:
            raise Refused(reply, content)
        return json.loads(content or "null")

    async def open_stream(self, game: Json) -> "asyncio.Task[None]":
        address = f"{self.url}/api/v1/games/{game['id']}/stream?after={game['version']}"
        reply = await self.session.get(address, headers={"Authorization": f"Bearer {self.token}"})
        reply.raise_for_status()
        return asyncio.create_task(self._listen(reply))

    def first(self, event_type: str) -> tuple[float, Json] | None:
        return next(
            (heard for heard in self.heard.values() if heard[1]["type"] == event_type), None
        )

    async def until(self, event_type: str) -> None:
        while not self.first(event_type):
            await self._news.wait()
            self._news.clear()

    async def _listen(self, reply: aiohttp.ClientResponse) -> None:
        async with reply:
            async for line in reply.content:
                if line.startswith(b"data:"):
                    event = json.loads(line[5:])
                    self.heard[event["version"]] = time.time(), event
                    self._news.set()


@dataclass
class Table:
    phones: list[Phone]
    game: Json
    chance: Random

    @property
    def round_path(self) -> str:
        return f"/games/{self.game['id']}/rounds/{self.game['round']['number']}"

    def sheet(self) -> list[str]:
        """Everyone at a table answers from one pool, a typo now and then, so the matcher works."""
        pool = Random(self.round_path).choice(_ANSWERS)
        answers = self.chance.sample(pool, 2)
        return [a[:-2] + a[-1] + a[-2] if self.chance.random() < 0.1 else a for a in answers]

    def next_to_move(self) -> Phone:
        awaited = self.game["round"]["waiting_for"][0]
        return next(phone for phone in self.phones if phone.id == awaited)

    async def start(self) -> None:
        self.game = await self.phones[0].call("POST", f"/games/{self.game['id']}/start")

    async def refresh(self) -> None:
        self.game = await self.phones[0].call("GET", f"/games/{self.game['id']}")

    async def move(self, url: str = "") -> None:
        """Whatever the game is waiting for: a draw, a final sheet or a ready mark."""
        method, action, body = {
            "drawing": ("POST", "draw", None),
            "writing": ("PUT", "answers", {"answers": self.sheet(), "final": True}),
            "review": ("POST", "ready", None),
        }[self.game["round"]["phase"]]
        self.game = await self.next_to_move().call(method, f"{self.round_path}/{action}", body, url)

    async def play_to_fresh_sheets(self, version: int = 0) -> None:
        """To the start of the first writing phase at or past that version."""
        while True:
            round = self.game["round"]
            fresh = round["phase"] == "writing" and not round["submitted"]
            if fresh and self.game["version"] >= version:
                return
            await self.move()


class Hall:
    def __init__(self, url: str) -> None:
        self.url = url
        self._streams: list[asyncio.Task[None]] = []
        self._chance = Random(0)

    async def __aenter__(self) -> Self:
        connector, never = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(sock_read=120)
        self._session = aiohttp.ClientSession(connector=connector, timeout=never)
        return self

    async def __aexit__(self, *error: object) -> None:
        for stream in self._streams:
            stream.cancel()
        await asyncio.gather(*self._streams, return_exceptions=True)
        await self._session.close()

    def holder(self, token: str = "", id: str = "") -> Phone:
        return Phone(self._session, self.url, token, id)

    async def phone(self) -> Phone:
        try:
            player = await Phone(self._session, self.url).call("POST", "/players", {"name": "Ana"})
        except Refused as refusal:
            if refusal.reply.status not in (429, 503):
                raise
            # One address may only sign up so fast, and the server may be busy.
            await asyncio.sleep(int(refusal.reply.headers["Retry-After"]))
            return await self.phone()
        return Phone(self._session, self.url, player["token"], player["id"])

    async def lobby(self, players: int = 6, kind: str = "double_ditto", **settings: int) -> Table:
        host, *others = phones = [await self.phone() for _ in range(players)]
        game = await host.call("POST", "/games", {"kind": kind, "settings": settings})
        for phone in others:
            game = await phone.call("POST", "/games/join", {"code": game["code"]})
        return Table(phones, game, self._chance)

    async def listen(self, table: Table, phones: Iterable[Phone]) -> None:
        for phone in phones:
            self._streams.append(await phone.open_stream(table.game))


async def each(
    items: Iterable[Any], job: Callable[[Any], Awaitable[T]], at_once: int = 8
) -> list[T]:
    room = asyncio.Semaphore(at_once)

    async def run(item: Any) -> T:
        async with room:
            return await job(item)

    return await asyncio.gather(*map(run, items))


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(max(moment - time.time(), 0))


async def wait_for(condition: Callable[[], bool], seconds: float) -> None:
    give_up = time.time() + seconds
    while not condition() and time.time() < give_up:
        await asyncio.sleep(0.25)


def seconds_of(rfc3339: str) -> float:
    return datetime.fromisoformat(rfc3339).timestamp()


def spread(seconds: Iterable[float]) -> str:
    ms = sorted(value * 1000 for value in seconds)
    median, p99 = ms[len(ms) // 2], ms[math.ceil(len(ms) * 0.99) - 1]
    return f"median {median:.0f} ms, p99 {p99:.0f} ms, worst {ms[-1]:.0f} ms of {len(ms):,}"
