"""Cards that ask nearly the same thing."""

from collections.abc import Sequence

from msgspec import Struct

from decks.models import Card, Deck
from decks.text import card_key
from matching import near_duplicates

# Comparing takes time, so a larger deck is checked only when a curator asks.
MOST_CHECKED_UNASKED = 2000


class Lookalike(Struct, frozen=True):
    text: str
    resembles: str


def lookalikes(texts: Sequence[str], language: str) -> list[tuple[int, int]]:
    """Pairs of indices, the lower first. One card in several lists is meant, and counts once."""
    first_copies: dict[str, int] = {}
    for index, text in enumerate(texts):
        first_copies.setdefault(card_key(text), index)
    indices = list(first_copies.values())
    pairs = near_duplicates([texts[index] for index in indices], language)
    return [(indices[pair.a], indices[pair.b]) for pair in pairs]


def lookalikes_in(deck: Deck) -> list[tuple[Card, Card]]:
    cards = list(deck.cards.filter(retired=False))
    return [(cards[a], cards[b]) for a, b in lookalikes([c.text for c in cards], deck.language)]


def resembling(card: Card) -> list[Card]:
    if card.deck.cards.count() > MOST_CHECKED_UNASKED:
        return []
    return [a if b == card else b for a, b in lookalikes_in(card.deck) if card in (a, b)]
