"""A card's rates as they would be at a table of six, whatever the size of those that played it.

Pure. Sheets are pooled across games, since a table of four has no five others to match.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import comb, sqrt
from typing import NamedTuple

from msgspec import Struct

from rooms.rules.settings import USUAL_TABLE

_Z = 1.96
_MATES = USUAL_TABLE - 1

Group = tuple[int, Sequence[str]]  # how many wrote it, and its different answers


class Interval(Struct, frozen=True):
    """Holds the true rate 95 times in 100."""

    low: float
    high: float


class Rate(NamedTuple):
    share: float
    interval: Interval


class Sample(NamedTuple):
    """One play of a card."""

    letter: str
    sheets: int
    groups: Sequence[Group]


def rate_of(part: int, whole: int, sheets: int) -> Rate | None:
    """Only sheets are independent: a player who leaves one line blank leaves others."""
    return Rate(part / whole, _wilson(part / whole, sheets)) if whole else None


def ditto_rate(samples: Iterable[Sample]) -> Rate | None:
    """The chance that an answer is also given by one of five others, under the same letter."""
    by_letter: dict[str, list[Sample]] = {}
    for sample in samples:
        by_letter.setdefault(sample.letter, []).append(sample)
    pools = [(sum(s.sheets for s in some), _pooled(some)) for some in by_letter.values()]
    pools = [(sheets, sizes) for sheets, sizes in pools if sheets > 1 and sizes]
    pools = [pool for pool in pools if pool[0] >= USUAL_TABLE] or pools
    if not pools:
        return None

    answers = sum(sum(sizes) for _, sizes in pools)
    share = sum(_matched(size, sheets) for sheets, sizes in pools for size in sizes) / answers
    # The jackknife: what the matches would lose with each answer, which takes its twin along.
    losses = [
        (size, _matched(size, sheets) - _matched(size - 1, sheets))
        for sheets, sizes in pools
        for size in sizes
    ]
    mean = sum(size * loss for size, loss in losses) / answers
    variance = sum(size * (loss - mean) ** 2 for size, loss in losses) / answers**2
    # It cannot see the matches that a small pool had too few pairs of sheets to show.
    worth = sum(sum(sizes) * min(1, (sheets - 1) / (2 * _MATES)) for sheets, sizes in pools)
    if variance > 1e-12 and 0 < share < 1:
        worth = min(worth, share * (1 - share) / variance)
    interval = _wilson(share, worth)

    if (mates := min(sheets for sheets, _ in pools) - 1) < _MATES:
        # A full table would match more, and at most as much as if all answers were equally likely.
        interval = Interval(interval.low, 1 - (1 - interval.high) ** (_MATES / mates))
    return Rate(share, interval)


def _matched(writers: int, sheets: int) -> float:
    """How many of a group's answers find a match, over all the tables that a room averages."""
    writers, mates = min(writers, sheets), min(_MATES, sheets - 1)
    return writers * (1 - comb(sheets - writers, mates) / comb(sheets - 1, mates))


def _pooled(samples: Sequence[Sample]) -> list[int]:
    """The groups' sizes, as if all had sat in one room."""
    seen = Counter(key for sample in samples for _, keys in sample.groups for key in keys)
    leaders = _leaders(samples, seen)

    @cache
    def root(key: str) -> str:
        return root(leaders[key]) if key in leaders else key

    sizes: Counter[object] = Counter()
    for number, sample in enumerate(samples):
        for place, (writers, keys) in enumerate(sample.groups):
            sizes[root(_commonest(keys, seen)) if keys else (number, place)] += writers
    return list(sizes.values())


def _leaders(samples: Sequence[Sample], seen: Mapping[str, int]) -> dict[str, str]:
    """An answer joins a commoner one if the games that had both mostly matched them."""
    together: Counter[tuple[str, str]] = Counter()
    played: dict[str, set[int]] = {}
    for number, sample in enumerate(samples):
        for _, keys in sample.groups:
            leader = _commonest(keys, seen) if keys else ""
            for key in keys:
                played.setdefault(key, set()).add(number)
                if key != leader:
                    together[key, leader] += 1
    return {
        key: leader
        for (key, leader), times in sorted(together.items(), key=lambda each: (each[1], each[0]))
        if 2 * times > len(played[key] & played[leader])
    }


def _commonest(keys: Sequence[str], seen: Mapping[str, int]) -> str:
    return max(keys, key=lambda key: (seen[key], key))


def _wilson(share: float, trials: float) -> Interval:
    pull = _Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Interval(min(share, max(0.0, middle - reach)), max(share, min(1.0, middle + reach)))
