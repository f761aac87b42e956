"""Venues are typed afresh for each tournament, and seldom twice alike."""

import re
import unicodedata
from collections.abc import Iterable

_ACCENTS = re.compile("[\u0300-\u036f]")


def venue_key(typed: str) -> str:
    """“The King’s Arms” and “kings  arms.” are one place."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", typed).casefold())
    plain = re.sub(r"^\W*the\s+", "", plain).replace("&", "and")
    return "".join(c for c in plain if unicodedata.category(c)[0] not in "PZC") or plain.strip()


def spellings(venues: Iterable[str]) -> dict[str, str]:
    """By key, each as it was first typed."""
    found: dict[str, str] = {}
    for venue in filter(None, venues):
        found.setdefault(venue_key(venue), " ".join(venue.split()))
    return found
