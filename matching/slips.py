"""Slips of the finger, in any language."""

import re

from rapidfuzz.distance import OSA

_DOUBLED = re.compile(r"(.)(?=\1)")


def undoubled(word: str) -> str:
    return _DOUBLED.sub("", word)


def slips(typed: str, meant: str) -> int:
    """Letters added, dropped, changed or swapped. A double letter for a single one is free."""
    return min(OSA.distance(undoubled(typed), undoubled(meant)), OSA.distance(typed, meant))


def is_one_slip(typed: str, meant: str) -> bool:
    """In a short word, only letters swapped or doubled are forgiven."""
    if len(meant) < 5:
        return len(meant) > 2 and set(typed) == set(meant) and OSA.distance(typed, meant) == 1
    return slips(typed, meant) <= 1
