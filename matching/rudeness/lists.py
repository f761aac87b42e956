"""The rude words of a language: a public list, with our amendments."""

import json
import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from matching.folding import caseless, unaccented
from matching.languages.alphabets import written_out

_DATA = files("matching.rudeness") / "data"
_SAME_LIST = {"nb": "no", "nn": "no", "tl": "fil"}
_UNSPACED = re.compile("[\u0e00-\u0e7f\u4e00-\u9fff]")  # Thai and Chinese characters
_PLURAL_IN_S = frozenset({"en", "es", "fr", "pt"})
_SHORTEST_BORROWED = 5  # English dick is German for thick, and slut Swedish for end
_SHORTEST_UNMARKED = 5  # a shorter word without its marks is likely another: Turkish göt, got


@dataclass(frozen=True, eq=False)
class RudeWords:
    """All in lower case. The words of a phrase have a space between them."""

    entries: frozenset[str]
    anywhere: tuple[str, ...]
    hosts: tuple[str, ...]
    phrases: frozenset[str]
    names: frozenset[str]
    affixes: frozenset[str]
    by_length: dict[int, list[str]]


@lru_cache(maxsize=64)
def rude_words(language: str) -> RudeWords:
    language = _SAME_LIST.get(language, language)
    borrowed = {word for word in _entries("en") if len(word) >= _SHORTEST_BORROWED}
    borrowed |= _amended("en", "everywhere")
    entries = (_entries(language) | borrowed | _compounds()) - _amended(language, "spared")
    unspaced = {word for word in entries if len(word) > 1 and _UNSPACED.search(word)}
    by_length: dict[int, list[str]] = {}
    for word in entries:
        by_length.setdefault(len(word), []).append(word)

    def with_english(kind: str) -> set[str]:
        return _amended("en", kind) | _amended(language, kind)

    return RudeWords(
        entries=frozenset(entries),
        anywhere=(*with_english("anywhere"), *unspaced),
        hosts=tuple(with_english("hosts")),
        phrases=frozenset(with_english("phrases")),
        names=frozenset(with_english("names")),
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
    stems, affixes = _amended("en", "compounds"), _amended("en", "affixes")
    made = {word for stem in stems for affix in affixes for word in (stem + affix, affix + stem)}
    made |= {f"{word}s" for word in made} | {f"xx{stem}xx" for stem in stems}
    return frozenset(made - _amended("en", "not_compounds"))


def _amended(language: str, kind: str) -> set[str]:
    listed = _amendments().get(language, {}).get(kind, "")
    return {_spaced(entry, language) for entry in listed.split(",")} - {""}


def _spaced(entry: str, language: str) -> str:
    return " ".join(re.split(r"[\s-]+", caseless(entry, language).replace("'", ""))).strip()


@cache
def _public_lists() -> dict[str, list[str]]:
    return json.loads((_DATA / "ldnoobw.json").read_text("utf-8"))


@cache
def _amendments() -> dict[str, dict[str, str]]:
    return tomllib.loads((_DATA / "amendments.toml").read_text("utf-8"))
