"""Time the matcher: uv run python benchmarks/matcher.py

Answers are drawn afresh for every round from 8,000 words, so that the matcher's caches flatter it
little: about half are one word, and the rest are phrases, typos, plurals and copies.
"""

import argparse
import multiprocessing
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


def time_each(rounds: list[list[list[str]]]) -> list[float]:
    return [milliseconds(partial(judge_all, sheets)) for sheets in rounds]


def measure() -> dict[str, list[float]]:
    """One run, in a process that has not loaded the matcher yet."""
    before, start = peak_megabytes(), time.perf_counter()
    matching.warm_up()
    figures = {
        "Loading, ms (target 2,000)": [1000 * (time.perf_counter() - start)],
        "Memory added by loading, MB": [peak_megabytes() - before],
    }

    from matching.english import tables, wordnet

    common = (word for word in tables.frequencies() if word.isalpha() and len(word) > 2)
    words = [word for word in common if wordnet.knows(word)][:8000]
    rounds = {
        "20 answers, ms (target p95 10)": [[answers(20, words)] for _ in range(ROUNDS)],
        "Scattergories for 12, ms (target p95 25)": [scattergories(words) for _ in range(ROUNDS)],
        "40 hostile answers, ms": [[hostile()] for _ in range(20)],
    }
    figures |= {name: time_each(each) for name, each in rounds.items()}
    figures["Memory with caches full, MB (target 200)"] = [peak_megabytes() - before]

    topics = (" ".join(chance.sample(words, chance.randint(1, 5))) for _ in range(20_000))
    search = partial(matching.near_duplicates, [f"Things {topic}" for topic in topics])
    return figures | {"Near-duplicates in 20,000 cards, ms": [milliseconds(search)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--runs",
        type=int,
        default=1,
        help="on a busy machine: repeat the same rounds in new processes, and keep each one's best",
    )
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = [pool.apply(measure) for _ in range(parser.parse_args().runs)]
    for name in runs[0]:
        best = [min(same) for same in zip(*(run[name] for run in runs), strict=True)]
        if len(best) == 1:
            print(f"{name:42} {best[0]:.0f}")
        else:
            p95 = statistics.quantiles(best, n=20)[-1]
            print(f"{name:42} median {statistics.median(best):.1f}, p95 {p95:.1f}")


if __name__ == "__main__":
    main()
