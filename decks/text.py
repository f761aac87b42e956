"""How the text of cards and tags is tidied and compared. Pure."""

import re
import unicodedata
from collections.abc import Iterable

from common.wording import numeral
from eventlog.translation import gettext as _
from eventlog.translation import gettext_noop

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


_PARTS = {
    "text": gettext_noop("The card"),
    "list": gettext_noop("The list's name"),
    "tags": gettext_noop("The text of the tags"),
    "examples": gettext_noop("The example answer"),
    "never_rolled": gettext_noop("The text of the letters never rolled"),
    "name": gettext_noop("The name"),
    "note": gettext_noop("The note"),
    "a": gettext_noop("The answer"),
    "b": gettext_noop("The other answer"),
}


def fault_in(field: str, text: str, limit: int, *, blank: bool = True) -> str | None:
    """Why a tidy text cannot be stored."""
    if not text and not blank:
        # Translators: %(part)s is a singular subject of any gender, such as "The card".
        return _("%(part)s cannot be blank.") % {"part": _(_PARTS[field])}
    if found := _UNPRINTABLE.search(text):
        code = f"U+{ord(found[0]):04X}"
        # Translators: %(part)s is a singular subject of any gender, such as "The card".
        return _("%(part)s holds a character that cannot be shown (%(code)s).") % {
            "part": _(_PARTS[field]),
            "code": code,
        }
    if len(text) > limit:
        # Translators: %(part)s is a singular subject of any gender, such as "The card".
        return _("%(part)s has %(count)s characters, and the limit is %(limit)s.") % {
            "part": _(_PARTS[field]),
            "count": numeral(len(text)),
            "limit": limit,
        }
    return None


def fault_in_letters(letters: str) -> str | None:
    """As `fault_in`, for letters typed as "QXZ" or "Q, X, CH"."""
    for mark in letters:
        if mark not in ", " and unicodedata.category(mark)[0] not in "LM":
            return _(
                "The text of the letters never rolled holds “%(mark)s”, which is not a letter."
            ) % {"mark": mark}
    return fault_in("never_rolled", letters, MAX_LETTERS)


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
