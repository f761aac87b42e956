"""The plain words behind digits for letters, spacing, stretching and the like."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from matching.folding import BLANKS, caseless
from matching.languages.alphabets import unelided

_LOOK_ALIKES = str.maketrans("аеорсухкіѕοικτυ", "aeopcyxkisoiktu")  # Cyrillic and Greek
_FOR_LETTERS = dict(zip("0345789@$+€¢", "oeastbgastec", strict=True))
_READINGS = (
    str.maketrans(_FOR_LETTERS | dict.fromkeys("1!|", "i")),
    str.maketrans(_FOR_LETTERS | {"1": "l", "!": "i", "|": "l", "v": "u"}),
)
_SIGNS = "@$+€¢!|*#"
_ENDS = "!|*#+"
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_LETTER_LEFT_OUT = re.compile(r"(?<=[a-zA-Z])[-–_%&?](?=[a-z])")
_FANCY_LETTER = re.compile(
    "(?:LATIN LETTER SMALL CAPITAL|(?:LATIN CAPITAL|SYMBOL) LETTER) ([A-Z])$"
)
_KATAKANA_RUN = re.compile("([ァ-ー]+)")
_THREE_OR_MORE = re.compile(r"(.)\1{2,}")
_LATIN = re.compile("[a-z]")
_NUMBER_AT_AN_END = re.compile(r"^\d+|\d+$")


def splittings(text: str, language: str) -> Iterator[list[str]]:
    """A text's words: as spaced, with f.u.n and f u n joined, BigName parted, and f-n as f*n."""
    text = "".join(map(_plain, unicodedata.normalize("NFKC", BLANKS.sub("", text))))
    yield (words := _words(text, language))
    closed_up = [_words(chunk, language) for chunk in text.split()]
    respelt = _CAMEL_HUMP.sub(" ", text), _LETTER_LEFT_OUT.sub("*", text), unelided(text, language)
    for other in (
        _letters_joined(words),
        ["".join(pieces) for pieces in closed_up if pieces],
        *(_words(each, language) for each in respelt if each != text),
    ):
        if other != words:
            yield other


def readings(word: str) -> set[str]:
    """What a word may be spelling. A number spells nothing."""
    found = {word, word.strip(_ENDS)}
    if not any(map(str.isalpha, word)):
        return found
    if _LATIN.search(word):
        found.add(word.translate(_LOOK_ALIKES))
    found |= {_NUMBER_AT_AN_END.sub("", each) for each in found}
    found |= {each.translate(reading) for each in found if len(each) > 2 for reading in _READINGS}
    return found | {_THREE_OR_MORE.sub(kept, each) for each in found for kept in (r"\1", r"\1\1")}


def _plain(character: str) -> str:
    """Small capitals and letters in boxes, which normalizing leaves."""
    fancy = not character.isascii() and _FANCY_LETTER.search(unicodedata.name(character, ""))
    return fancy[1].lower() if fancy else character


def _words(text: str, language: str) -> list[str]:
    kept = "".join(map(_in_a_word, caseless(text, language)))
    return _KATAKANA_RUN.sub(r" \1 ", kept).split()


def _in_a_word(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or character in "'’":
        return ""
    if category == "So":  # an emoji is a word by itself
        return f" {character} "
    return character if category[0] in "LMN" or character in _SIGNS else " "


def _letters_joined(words: list[str]) -> list[str]:
    joined: list[str] = []
    for are_letters, run in groupby(words, lambda word: len(word) == 1):
        joined += ("" if are_letters else " ").join(run).split()
    return joined
