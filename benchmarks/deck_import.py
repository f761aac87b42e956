"""Import 20,000 cards through a real server on SQLite while a table plays, and review them.

    uv run python -m benchmarks.deck_import

Exits 1 if an import takes 10 seconds, a review takes 30 of the server's CPU, or a sheet is lost.
"""

import argparse
import json
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from random import Random
from statistics import median
from threading import Event

import psutil
import wordfreq

from common.spreadsheets import write_csv, write_xlsx
from tests.support.client import Api, Client
from tests.support.site import Site

TARGET_SECONDS = 10
REVIEW_SECONDS = 30
FRAMES = {"en": "Things with {} and {}", "de": "Dinge mit {} und {}"}
SETTINGS = {"rounds": 60, "draw_seconds": 0, "read_seconds": 0, "write_seconds": 2}


def files(count: int) -> dict[str, bytes]:
    things = ["Things", "Sounds", "Smells", "Jobs", "Cafés"]
    texts = [f"{a} in room {n}" for n, a in islice(product(range(count), things), count)]
    rows = [[text, "rooms, made up"] for text in texts]
    return {
        "deck.csv": write_csv(["prompt", "tags"], rows),
        "deck.xlsx": write_xlsx(["prompt", "tags"], rows, "Deck"),
        "deck.json": json.dumps(texts).encode(),
        "deck.txt": "\n".join(f"{n}. {text}" for n, text in enumerate(texts, 1)).encode(),
    }


class Table:
    """Four players who play round after round, and check each reveal against what they wrote."""

    def __init__(self, api: Api) -> None:
        self.players = api.guests("Ana", "Ben", "Cy", "Di")
        self.waits: list[float] = []
        self.lost = 0

    def play_until(self, done: Event) -> None:
        host, *others = self.players
        while not done.is_set():
            game = host.post("/games", {"kind": "double_ditto", "settings": SETTINGS})
            for player in others:
                player.post("/games/join", {"code": game["code"]})
            host.post(f"/games/{game['id']}/start")
            for number in range(1, SETTINGS["rounds"] + 1):
                if not done.is_set():
                    self.play_round(f"/games/{game['id']}/rounds/{number}")

    def play_round(self, path: str) -> None:
        written = set()
        for player in self.players:
            answers = ["brie", f"{player.name} {len(self.waits)}"]
            written |= {(player.id, answer) for answer in answers}
            started = time.perf_counter()
            player.send("PUT", f"{path}/answers", {"answers": answers, "final": True})
            self.waits.append(time.perf_counter() - started)
        revealed = {(a["player"], a["text"]) for a in self.players[0].get(path)["answers"]}
        self.lost += len({player for player, _ in written - revealed})
        for player in self.players:
            player.post(f"{path}/ready")
        time.sleep(0.15)  # which keeps the host's three requests a round within the rate limit


def timed_import(curator: Client, filename: str, data: bytes, count: int) -> float:
    deck = curator.post("/decks", {"name": filename, "kind": "double_ditto"})
    started = time.perf_counter()
    report = curator.post(f"/decks/{deck['id']}/import", files={"file": (filename, data)})
    seconds = time.perf_counter() - started
    assert report["added"] == curator.post(f"/decks/{deck['id']}/publish")["card_count"] == count
    return seconds


def timed_review(site: Site, curator: Client, language: str, count: int) -> float:
    """Of cards with real words, common and rare, beside the decks that were just imported."""
    chance, words = Random(0), [w for w in wordfreq.top_n_list(language, 40_000) if w.isalpha()]
    texts = [FRAMES[language].format(*chance.sample(words, 2)) for _ in range(count)]
    deck = curator.post("/decks", {"name": language, "kind": "double_ditto", "language": language})
    path = f"/decks/{deck['id']}"
    curator.post(f"{path}/import", files={"file": ("deck.json", json.dumps(texts).encode())})
    server = psutil.Process(site.servers[0].popen.pid)
    started, used, steps = time.perf_counter(), sum(server.cpu_times()[:2]), 1
    while (review := curator.get(f"{path}/review", wait=1))["progress"] < 1:
        steps += 1
    seconds: float = sum(server.cpu_times()[:2]) - used
    print(
        f"review, {language}: {time.perf_counter() - started:.1f} s, {seconds:.1f} s of CPU,"
        f" {steps} reports of progress, {review['count']} warnings"
    )
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=20_000)
    count = parser.parse_args().cards

    missed = False
    print("file        import   sheets meanwhile   lost   median wait   longest wait")
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        api = site.start().api
        curator = api.staff("curator")
        for filename, data in files(count).items():
            table, done = Table(api), Event()
            with ThreadPoolExecutor(1) as pool:
                playing = pool.submit(table.play_until, done)
                try:
                    seconds = timed_import(curator, filename, data, count)
                finally:
                    done.set()
                playing.result()
            print(
                f"{filename:10} {seconds:5.1f} s {len(table.waits):18} {table.lost:6}"
                f" {median(table.waits) * 1000:10.0f} ms {max(table.waits) * 1000:11.0f} ms"
            )
            missed |= seconds >= TARGET_SECONDS or table.lost > 0
        for language in FRAMES:
            missed |= timed_review(site, curator, language, count) >= REVIEW_SECONDS
    sys.exit(missed)


if __name__ == "__main__":
    main()
