"""WordNet: the senses of a word, and how senses are linked."""

from typing import NamedTuple

from matching.caches import recent
from matching.english import tables

NOUN, VERB, ADJECTIVE, ADVERB = _PARTS = "n", "v", "a", "r"


class Synset(NamedTuple):
    """One meaning, which several words may share. Links are the numbers of other synsets."""

    is_name: bool  # of one person, place or thing
    parents: tuple[int, ...]  # what it is a kind of
    kin: tuple[int, ...]  # derived from it, or similar to it
    opposites: tuple[int, ...]


@recent(16_384)
def synset(number: int) -> Synset:
    table = tables.wordnet()
    row = table.synsets[table.starts[number] : table.starts[number + 1]]
    _, name, parents, kin, opposites = row.split("\t")
    return Synset(bool(name), _numbers(parents), _numbers(kin), _numbers(opposites))


def _numbers(listed: str) -> tuple[int, ...]:
    return tuple(map(int, listed.split())) if listed else ()


def ancestors(number: int) -> set[int]:
    found: set[int] = set()
    waiting = list(synset(number).parents)
    while waiting:
        if (parent := waiting.pop()) not in found:
            found.add(parent)
            waiting += synset(parent).parents
    return found


def knows(word: str, part: str | None = None) -> bool:
    return word in tables.wordnet().senses and (not part or _shares(word)[_PARTS.index(part)] > 0)


def uses(word: str, part: str | None = None) -> dict[int, float]:
    """How much a word is used in each of its senses.

    Most words are missing from WordNet's tagged corpus, so a sense's rank counts for a little too.
    """
    found: dict[int, float] = {}
    table = tables.wordnet()
    if senses := table.senses.get(word):
        ranks = {NOUN: 0, VERB: 0, ADJECTIVE: 0, ADVERB: 0}
        numbers = map(int, senses.replace(":", " ").split())
        for number in numbers:
            count, its_part = next(numbers), table.parts[number]
            ranks[its_part] += 1
            if not part or part == its_part:
                found[number] = found.get(number, 0) + count + 2 / ranks[its_part]
    return found


def share_as(part: str, word: str) -> float:
    """How much of a word's use is as this part of speech, from 0 to 1."""
    return _shares(word)[_PARTS.index(part)] if word in tables.wordnet().senses else 0.0


@recent(16_384)
def _shares(word: str) -> tuple[float, ...]:
    parts, used = tables.wordnet().parts, uses(word)
    by_part: dict[str, list[float]] = {}
    for number, count in used.items():
        by_part.setdefault(parts[number], []).append(count)
    total = sum(used.values())
    return tuple([sum(by_part[part]) / total if part in by_part else 0.0 for part in _PARTS])


def irregular_base(part: str, form: str) -> str | None:
    return tables.wordnet().irregular.get(f"{part} {form}")
