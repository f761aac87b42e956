"""Reasons and other free text. Events hold only a note's id, since people name names in them."""

import re
import unicodedata
from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from eventlog.errors import Invalid
from eventlog.models import Note

ERASED = "[erased]"  # stands for whatever has been taken out of a note


def write(stream: UUID, author: UUID, text: str) -> UUID:
    return Note.objects.create(stream_id=stream, author=author, text=text).id


def texts(ids: Iterable[UUID]) -> dict[UUID, str]:
    wanted = set(ids)
    return dict(Note.objects.filter(id__in=wanted).values_list("id", "text")) if wanted else {}


def struck(text: str, phrases: Iterable[str]) -> str:
    """The text without these phrases, in any letter case, and only as whole words."""
    longest_first = sorted(filter(str.strip, set(phrases)), key=len, reverse=True)
    pattern = "|".join([re.escape(ERASED), *map(_as_words, longest_first)])
    composed = unicodedata.normalize("NFC", text)
    without = re.sub(pattern, ERASED, composed, flags=re.IGNORECASE)
    return text if without == composed else without


def _as_words(phrase: str) -> str:
    phrase = unicodedata.normalize("NFC", phrase.strip())
    before = r"(?<![^\W_])" if _is_spaced(phrase[0]) else ""
    after = r"(?![^\W_])" if _is_spaced(phrase[-1]) else ""
    return before + r"\s+".join(map(re.escape, phrase.split())) + after


def _is_spaced(character: str) -> bool:
    """Chinese, Japanese and Korean run a name into the words around it."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"


def text(id: UUID) -> str:
    return texts([id]).get(id, "")


def write_any(stream: UUID, author: UUID, reason: str | None) -> UUID | None:
    return write(stream, author, reason.strip()) if reason and reason.strip() else None


def write_stated(stream: UUID, author: UUID, reason: str) -> UUID:
    return write(stream, author, stated(reason))


def stated(reason: str) -> str:
    if not reason.strip():
        raise Invalid("reason", _("Say why."))
    return reason.strip()
