"""Noticing that someone else has changed a card or a deck since a form showed it."""

from hashlib import sha256

from decks.models import Card, Deck
from eventlog.errors import Refusal
from eventlog.translation import gettext as _

_SHOWN = {
    Card: ["text", "list_name", "tags", "examples", "retired"],
    Deck: ["name", "language", "audience", "tags", "archived", "scope"],
}


def stamp_of(row: Card | Deck, *more: object) -> str:
    shown = [getattr(row, field) for field in _SHOWN[Card if isinstance(row, Card) else Deck]]
    return sha256(repr([*shown, *more]).encode()).hexdigest()[:16]


def require_unchanged(stored: Card | Deck, seen: str | None, *more: object) -> None:
    if seen and seen != stamp_of(stored, *more):
        raise Refusal(
            "changed_meanwhile",
            _("Someone else changed this card after you opened it, so yours was not saved.")
            if isinstance(stored, Card)
            else _("Someone else changed this deck after you opened it, so yours was not saved."),
        )
