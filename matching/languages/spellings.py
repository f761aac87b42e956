"""Words with two accepted spellings: Delphin and Delfin, clef and clé, acto and ato."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from matching.languages.alphabets import written_out

_FILE = files("matching.languages") / "spellings.toml"
_PLURAL = "(?:e?s)?$"


def one_spelling(word: str, language: str) -> str:
    """What a word shares with its other spellings. That need not be a word itself."""
    return _respeller(language)(written_out(word, language))


@cache
def _respeller(language: str) -> Callable[[str], str]:
    if not (table := tomllib.loads(_FILE.read_text("utf-8")).get(language)):
        return str
    same = {
        other: first.strip("-")
        for first, *others in (
            each.split("/") for each in written_out(table["same"], language).split()
        )
        for other in others
    }
    listed = re.compile("|".join(map(_pattern, sorted(same, key=len, reverse=True))))
    instead = {other.strip("-"): first for other, first in same.items()}
    apart = re.compile("|".join(map(_pattern, written_out(table["apart"], language).split())))
    rules = [(re.compile(old), new) for old, new in table["rules"]]

    def respelt(word: str) -> str:
        if apart.search(word):
            return word
        word = listed.sub(lambda found: instead[found[0]], word)
        for old, new in rules:
            word = old.sub(new, word)
        return word

    return respelt


def _pattern(entry: str) -> str:
    start = "" if entry.startswith("-") else "^"
    return start + entry.strip("-") + ("" if entry.endswith("-") else f"(?={_PLURAL})")
