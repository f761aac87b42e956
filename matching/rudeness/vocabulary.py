"""Everyday words and names, which tell a disguise or an insult from a coincidence."""

import json
import lzma
import re
from functools import cache, lru_cache
from importlib.resources import files

from matching.folding import unaccented

# Shares of all the words in print and speech.
EVERYDAY, FAMILIAR, RARE = 3e-5, 1e-6, 1e-7
_SHORT_WORD = re.compile("a|i|u|am|be|he|is|it|me|my|no|of|so|to|up|ur|we")


def is_word(word: str, language: str, at_least: float) -> bool:
    """In that language or in English."""
    size = "small" if at_least >= FAMILIAR else "best"
    return any(_shares(each, size).get(word, 0) >= at_least for each in ("en", language))


def stands_alone(word: str, language: str) -> bool:
    """Nearly any two or three letters are in print somewhere, so those must be commoner."""
    needed = {2: EVERYDAY, 3: 10 * FAMILIAR}.get(len(word), FAMILIAR)
    return len(word) > 1 and is_word(word, language, needed)


def is_sentence(letters: str) -> bool:
    """Whether they are everyday English words run together, or nothing."""
    ends = {0}
    for end in range(1, len(letters) + 1):
        if any(_is_everyday(letters[start:end]) for start in ends):
            ends.add(end)
    return len(letters) in ends


def may_be_name(word: str, which: str, language: str) -> bool:
    """A "given" or "family" name that the census knows, or else no word at all."""
    return unaccented(word) in _census()[which] or (
        word.isalpha() and not is_word(word, language, 3 * FAMILIAR)
    )


def _is_everyday(word: str) -> bool:
    if len(word) <= 2:
        return bool(_SHORT_WORD.fullmatch(word))
    return is_word(word, "en", EVERYDAY)


@lru_cache(maxsize=64)
def _shares(language: str, size: str) -> dict[str, float]:
    import wordfreq  # slow to load, and most texts never need it

    known = language in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(language, size) if known else {}


@cache
def _census() -> dict[str, frozenset[str]]:
    packed = (files("matching.rudeness") / "data/names.json.xz").read_bytes()
    return {which: frozenset(names) for which, names in json.loads(lzma.decompress(packed)).items()}
