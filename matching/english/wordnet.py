"""WordNet: the senses of a word, and how senses are linked."""

from functools import lru_cache
from typing import NamedTuple

from matching.english import tables

NOUN, VERB, ADJECTIVE, ADVERB = "n", "v", "a", "r"


class Synset(NamedTuple):
    """One meaning, which several words may share. Links are the numbers of other synsets."""

    part: str  # of speech
    is_name: bool  # of one person, place or thing
    parents: tuple[int, ...]  # what it is a kind of
    kin: tuple[int, ...]  # derived from it, or similar to it
    opposites: tuple[int, ...]


@lru_cache(maxsize=16_384)
def synset(number: int) -> Synset:
    part, name, *links = tables.wordnet().synsets[number].split("\t")
    return Synset(part, bool(name), *[tuple(map(int, numbers.split())) for numbers in links])


def part_of(number: int) -> str:
    return tables.wordnet().synsets[number][0]


@lru_cache(maxsize=16_384)
def ancestors(number: int) -> frozenset[int]:
    found: set[int] = set()
    waiting = list(synset(number).parents)
    while waiting:
        if (parent := waiting.pop()) not in found:
            found.add(parent)
            waiting += synset(parent).parents
    return frozenset(found)


def knows(word: str, part: str | None = None) -> bool:
    return bool(uses(word, part)) if part else word in tables.wordnet().senses


def uses(word: str, part: str | None = None) -> dict[int, float]:
    """How much a word is used in each of its senses.

    Most words are missing from WordNet's tagged corpus, so a sense's rank counts for a little too.
    """
    found: dict[int, float] = {}
    ranks = dict.fromkeys("nvar", 0)
    table = tables.wordnet()
    for sense in table.senses.get(word, "").split():
        number, count = map(int, sense.split(":"))
        its_part = table.synsets[number][0]
        ranks[its_part] += 1
        if part in (None, its_part):
            found[number] = found.get(number, 0) + count + 2 / ranks[its_part]
    return found


def share_as(part: str, word: str) -> float:
    """How much of a word's use is as this part of speech, from 0 to 1."""
    return sum(uses(word, part).values()) / (sum(uses(word).values()) or 1)


def irregular_base(part: str, form: str) -> str | None:
    return tables.wordnet().irregular.get(f"{part} {form}")
