"""How the text of cards and tags is tidied and compared. Pure."""

import re
import unicodedata
from collections.abc import Iterable

MAX_CARD = 200
MAX_NAME = 40
MAX_TAGS = 200
MAX_NOTE = 200
MAX_ANSWER = 100
MAX_EXAMPLES = 200
MAX_LETTERS = 80

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u00ad")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = str.maketrans("‐‑‒–—", "-----", "'’‘ʼ`´\"“”„«»")
_TAG_SEPARATOR = re.compile("[,;|]")


def tidy(text: str) -> str:
    """The text on one line, without the stray spacing that copying leaves."""
    return unicodedata.normalize("NFC", " ".join(text.translate(_INVISIBLE).split()))


def fault_in(text: str, limit: int) -> str | None:
    """Why a tidy text cannot be stored, as the end of a sentence."""
    if found := _UNPRINTABLE.search(text):
        return f"holds a character that cannot be shown (U+{ord(found[0]):04X})"
    if len(text) > limit:
        return f"has {len(text):,} characters, and the limit is {limit}"
    return None


def fault_in_letters(letters: str) -> str | None:
    """As `fault_in`, for letters typed as "QXZ" or "Q, X, CH"."""
    for mark in letters:
        if mark not in ", " and unicodedata.category(mark)[0] not in "LM":
            return f"holds “{mark}”, which is not a letter"
    return fault_in(letters, MAX_LETTERS)


def card_key(text: str) -> str:
    """What two copies of one card share, whatever their case, quotes or closing mark.

    Stricter than the matcher's folding, because a card with a known key is dropped unasked.
    """
    plain = unicodedata.normalize("NFKC", text.translate(_MARKS)).lower()
    plain = "ß".join(part.casefold() for part in plain.split("ß"))  # Maße is not Masse
    return " ".join(plain.rstrip(" .?!:").split()) or text


def split_tags(text: str) -> list[str]:
    tags = (tidy(tag).lower() for tag in _TAG_SEPARATOR.split(text))
    return list(dict.fromkeys(tag for tag in tags if tag))


def join_tags(tags: Iterable[str]) -> str:
    """Tags as they are stored: in lower case, once each, parted by a comma and a space."""
    return ", ".join(split_tags(",".join(tags)))


def split_examples(text: str) -> list[str]:
    """Example answers are parted by bars or lines, as an answer may hold a comma."""
    return [example for part in re.split(r"[|\n]", text) if (example := tidy(part))]
