"""Scripted players who keep playing whatever breaks, and write down all that they are told."""

import json
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

import httpx

PATIENCE_SECONDS = 120
SETTINGS = {
    "rounds": 2,
    "draw_seconds": 2,
    "read_seconds": 0,
    "write_seconds": 2,
    "review_seconds": 2,
    "vote_seconds": 2,
}


@dataclass
class Told:
    """What the clients of one game know."""

    id: str
    host: object
    # (event type, round, actor) of each acknowledged command that makes an event
    acknowledged: Counter = field(default_factory=Counter)
    sheets: dict = field(default_factory=dict)  # the last acknowledged, by (round, player)
    draws: dict = field(default_factory=dict)  # to whom each round's was acknowledged, and when
    refusals: int = 0
    streams: list = field(default_factory=list)  # the events that each stream delivered
    ended: bool = False


class Crowd:
    def __init__(self, site, tables):
        self.urls = [server.url for server in site.servers]
        self.games = []
        self.stall_until = 0
        self.http = httpx.Client(timeout=15, limits=httpx.Limits(max_connections=None))
        self._going_home = threading.Event()
        self._threads = ThreadPoolExecutor(tables * 6)
        seated = [site.api.guests("Ana", "Ben", "Cy") for _ in range(tables)]
        self._jobs = [self._threads.submit(self._play, p, Random(n)) for n, p in enumerate(seated)]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        """Finish the games in hand."""
        self._going_home.set()
        for job in self._jobs:
            job.result()
        self._threads.shutdown()
        self.http.close()

    def acknowledged(self):
        return sum(game.acknowledged.total() for game in self.games)

    def call(self, player, method, path, body=None):
        """Retry under one key, on any server, until the answer is a definite yes or no."""
        headers = {"Authorization": f"Bearer {player.token}", "Idempotency-Key": uuid.uuid4().hex}
        for url in self._attempts():
            try:
                reply = self.http.request(method, f"{url}/api/v1{path}", json=body, headers=headers)
            except httpx.TransportError:
                continue
            if reply.status_code != 503:
                assert reply.is_success or reply.status_code == 409, reply.text
                break
        return reply.json() if reply.is_success else None

    def _attempts(self):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            yield Random().choice(self.urls)
            time.sleep(0.1)
        raise TimeoutError("no server gave an answer")

    def _play(self, players, chance):
        while not self._going_home.is_set():
            kind = chance.choice(["double_ditto", "scattergories"])
            settings = SETTINGS | ({"letters": "PQ"} if kind == "scattergories" else {})
            game = self.call(players[0], "POST", "/games", {"kind": kind, "settings": settings})
            self.games.append(told := Told(game["id"], players[0]))
            table = _Table(self, told, players, chance)
            for player in players[1:]:
                table.send(player, "player_joined", "POST", "/games/join", {"code": game["code"]})
            for player, stalls in zip(players, (False, True), strict=False):
                self._jobs.append(self._threads.submit(self._listen, told, player, stalls))
            table.play()

    def _listen(self, told, player, stalls):
        told.streams.append(heard := [])
        for url in self._attempts():
            last = str(heard[-1]["version"]) if heard else "0"
            headers = {"Authorization": f"Bearer {player.token}", "Last-Event-ID": last}
            try:
                with self.http.stream(
                    "GET", f"{url}/api/v1/games/{told.id}/stream", headers=headers
                ) as live:
                    for line in live.iter_lines():
                        time.sleep(max(self.stall_until - time.monotonic(), 0) if stalls else 0)
                        if line.startswith("data:"):
                            heard.append(json.loads(line[5:]))
                            if heard[-1]["type"] in ("game_finished", "game_abandoned"):
                                return
            except httpx.TransportError:
                continue


class _Table:
    def __init__(self, crowd, told, players, chance):
        self.crowd, self.told, self.chance = crowd, told, chance
        self.players = {player.id: player for player in players}
        self.path = f"/games/{told.id}"

    def play(self):
        self.send(self.told.host, "game_started", "POST", f"{self.path}/start")
        give_up = time.monotonic() + PATIENCE_SECONDS
        while (game := self.crowd.call(self.told.host, "GET", self.path))["status"] == "playing":
            assert time.monotonic() < give_up, f"stuck: {game}"
            round = game["round"]
            self.number, self.round_path = round["number"], f"{self.path}/rounds/{round['number']}"
            # Each phase has its idlers now and then, so that timers end it.
            keen = Random(f"{self.told.id} {round['number']} {round['phase']}").random() < 0.7
            movers = round["waiting_for"] if keen else round["waiting_for"][:-1]
            if movers:
                getattr(self, f"_{round['phase']}")(self.players[movers[0]], round)
            time.sleep(0.05 if movers else 0.2)
        self.told.ended = True

    def send(self, player, effect, method, path, body=None, number=None):
        reply = self.crowd.call(player, method, path, body)
        if reply is None:
            self.told.refusals += 1
        elif effect:
            self.told.acknowledged[effect, number, player.id] += 1
        return reply

    def _move(self, player, effect, method, action, body=None):
        return self.send(player, effect, method, f"{self.round_path}/{action}", body, self.number)

    def _drawing(self, player, round):
        if self.chance.random() < 0.2:  # so that the timer draws first
            time.sleep(SETTINGS["draw_seconds"] + 0.5)
        if self._move(player, "drawn", "POST", "draw"):
            self.told.draws[self.number] = player.id, datetime.now(UTC)

    def _writing(self, player, round):
        final = self.chance.random() < 0.6
        # The second has a revision that is always stale, so it must leave no trace.
        for extra in ({"final": final}, {"revision": 0}):
            answers = [
                f"{round['letter'] or ''} {self.chance.getrandbits(60)}".strip() for _ in "12"
            ]
            effect = "answer_submitted" if extra.get("final") else None
            if self._move(player, effect, "PUT", "answers", {"answers": answers, **extra}):
                self.told.sheets[self.number, player.id] = answers

    def _review(self, player, round):
        firsts = [answer["id"] for answer in round["answers"] if answer["slot"] == 0]
        if votes := [vote["id"] for vote in round["challenges"] if vote["result"] is None]:
            ballot = {"accept": self.chance.random() < 0.5}
            self._move(player, "challenge_voted", "PUT", f"challenges/{votes[0]}/vote", ballot)
        elif len(firsts) > 1 and not round["dittos"] and self.chance.random() < 0.1:
            pair = {"answer": firsts[0], "matches": firsts[1]}
            if game := self._move(player, "ditto_declared", "POST", "dittos", pair):
                for ditto in game["round"]["dittos"]:
                    self._move(
                        player, "challenge_raised", "POST", "challenges", {"ditto": ditto["id"]}
                    )
        else:
            self._move(player, "player_ready", "POST", "ready")
