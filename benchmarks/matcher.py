"""Time the matcher: uv run python benchmarks/matcher.py

Answers are drawn afresh for every round from 8,000 words, so that the matcher's caches flatter it
little: about half are one word, and the rest are phrases, typos, plurals and copies.
"""

import random
import resource
import statistics
import string
import sys
import time
from collections.abc import Callable
from functools import partial

import matching

ROUNDS = 300
PROMPT = "Things you might find in a hotel room"
chance = random.Random(0)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def milliseconds(work: Callable[[], object]) -> float:
    """In CPU time, which other work on the machine disturbs least."""
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def answers(count: int, words: list[str]) -> list[str]:
    written: list[str] = []
    for _ in range(count):
        answer = " ".join(chance.sample(words, chance.choice([1, 1, 1, 2, 2, 3])))
        if written and chance.random() < 0.3:
            earlier = chance.choice(written)
            at = chance.randrange(len(earlier))
            typo = earlier[:at] + earlier[at + 1 :] or earlier
            answer = chance.choice([earlier, f"{earlier}s", f"my {earlier}", typo])
        written.append(answer)
    return written


def scattergories(words: list[str]) -> list[list[str]]:
    letter = chance.choice("abcdefghilmnoprstw")
    fitting = [word for word in words if word.startswith(letter)]
    return [answers(12, fitting) for _ in range(12)]


def hostile() -> list[str]:
    """Forty answers of 100 characters: many unknown words, and all alike, so no shortcut helps."""

    def noise(length: int) -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=length))

    shared = " ".join(noise(4) for _ in range(16))
    return [f"{noise(4)} {noise(4)} {shared} {noise(4)} {noise(5)}" for _ in range(40)]


def judge_all(sheets: list[list[str]]) -> None:
    for each in sheets:
        matching.judge(PROMPT, each)


def report(name: str, rounds: list[list[list[str]]], target: str = "") -> None:
    times = [milliseconds(partial(judge_all, sheets)) for sheets in rounds]
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{name:34} median {statistics.median(times):6.1f} ms   p95 {p95:6.1f} ms   {target}")


def main() -> None:
    before, start = peak_megabytes(), time.perf_counter()
    matching.warm_up()
    print(f"{'Loading':34} {time.perf_counter() - start:.2f} s   target 2 s")
    print(f"{'Memory added by loading':34} {peak_megabytes() - before:.0f} MB   target 200 MB")

    from matching.english import tables, wordnet

    common = (word for word in tables.frequencies() if word.isalpha() and len(word) > 2)
    words = [word for word in common if wordnet.knows(word)][:8000]
    report("20 answers", [[answers(20, words)] for _ in range(ROUNDS)], "target 10 ms")
    report(
        "Scattergories, 12 players", [scattergories(words) for _ in range(ROUNDS)], "target 50 ms"
    )
    report("40 hostile answers", [[hostile()] for _ in range(20)])
    print(f"{'Memory added, with caches full':34} {peak_megabytes() - before:.0f} MB")

    cards = [
        f"Things {' '.join(chance.sample(words, chance.randint(1, 5)))}" for _ in range(20_000)
    ]
    seconds = milliseconds(partial(matching.near_duplicates, cards)) / 1000
    print(f"{'Near-duplicates in 20,000 cards':34} {seconds:.1f} s")


if __name__ == "__main__":
    main()
