"""The rude words of a language: public lists, with our amendments."""

import json
import lzma
import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product

from matching.folding import caseless, unaccented
from matching.languages.alphabets import written_out

_DATA = files("matching.rudeness") / "data"
_SAME_LIST = {"nb": "no", "nn": "no", "tl": "fil"}
_UNSPACED = re.compile("[\u0e00-\u0e7f\u4e00-\u9fff]")  # Thai and Chinese characters
_PLURAL_IN_S = frozenset({"en", "es", "fr", "pt"})
_IN_LATIN_LETTERS_ONLY = frozenset({"hi"})  # so its list misses what is typed in its own script
_SHORTEST_UNMARKED = 5  # a shorter word without its marks is likely another: Turkish göt, got


@dataclass(frozen=True, eq=False)
class RudeWords:
    """All in lower case. The words of a phrase have a space between them."""

    entries: frozenset[str]
    anywhere: tuple[str, ...]
    roots: tuple[str, ...]  # without marks
    hosts: tuple[str, ...]
    phrases: frozenset[str]
    given_names: frozenset[str]
    surnames: frozenset[str]
    stems: frozenset[str]
    affixes: frozenset[str]
    by_length: dict[int, list[str]]


def covered_languages() -> list[str]:
    """In any other, only English words are caught."""
    return sorted({*_public_lists(), *_SAME_LIST} - _IN_LATIN_LETTERS_ONLY)


@lru_cache(maxsize=64)
def rude_words(language: str) -> RudeWords:
    language = _SAME_LIST.get(language, language)
    spared = _amended(language, "spared")
    borrowed = _entries("en") | _compounds()
    entries = _entries(language) | borrowed - spared - {f"{w}s" for w in spared if w[-1] != "s"}
    unspaced = {word for word in entries if len(word) > 1 and _UNSPACED.search(word)}
    by_length: dict[int, list[str]] = {}
    for word in entries:
        by_length.setdefault(len(word), []).append(word)

    def with_english(kind: str) -> set[str]:
        return _amended("en", kind) | _amended(language, kind)

    return RudeWords(
        entries=frozenset(entries),
        anywhere=(*with_english("anywhere"), *unspaced),
        roots=tuple(_amended(language, "roots")),
        hosts=tuple(with_english("hosts")),
        phrases=frozenset(with_english("phrases")),
        given_names=frozenset(with_english("given_names")),
        surnames=frozenset(with_english("surnames")),
        stems=frozenset(_amended("en", "stems") & entries),
        affixes=frozenset(with_english("affixes")),
        by_length=by_length,
    )


def _entries(language: str) -> set[str]:
    listed = {_spaced(entry, language) for entry in _public_lists().get(language, ())}
    spared = _amended(language, "spared")
    found = (listed | _amended(language, "added")) - spared - {""}
    found |= {written_out(word, language) for word in found}
    if language in _PLURAL_IN_S:
        found |= {word + ("es" if word.endswith(("s", "ch", "ón")) else "s") for word in found}
    found |= {word.replace(" ", "") for word in found if len(word) > 8}
    found |= {unaccented(word) for word in found if len(word) >= _SHORTEST_UNMARKED}
    return found - spared


@cache
def _compounds() -> frozenset[str]:
    stems = _amended("en", "stems") | _amended("en", "compounds")
    affixes = _amended("en", "affixes")
    made = {word for stem in stems for affix in affixes for word in (stem + affix, affix + stem)}
    made |= {f"{word}s" for word in made} | {f"xx{stem}xx" for stem in stems}
    return frozenset(made - _amended("en", "not_compounds"))


def _amended(language: str, kind: str) -> set[str]:
    listed = _amendments().get(language, {}).get(kind, "")
    choices = ([word.split("/") for word in entry.split()] for entry in listed.split(","))
    spelt_out = (" ".join(words) for each in choices for words in product(*each) if words)
    return {_spaced(entry, language) for entry in spelt_out}


def _spaced(entry: str, language: str) -> str:
    return " ".join(re.split(r"[\s-]+", caseless(entry, language).replace("'", ""))).strip()


@cache
def _public_lists() -> dict[str, list[str]]:
    lists = json.loads((_DATA / "ldnoobw.json").read_text("utf-8"))
    more = json.loads(lzma.decompress((_DATA / "badwords.json.xz").read_bytes()))
    return lists | {language: lists.get(language, []) + words for language, words in more.items()}


@cache
def _amendments() -> dict[str, dict[str, str]]:
    return tomllib.loads((_DATA / "amendments.toml").read_text("utf-8"))
