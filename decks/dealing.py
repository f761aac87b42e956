"""All that a game asks of decks: the cards to deal from, and what curators know about them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from uuid import UUID

from msgspec import Struct

from decks.kinds import kind_named
from decks.models import Card, CardRuling, Deck
from decks.starter import ensure_starter_deck
from decks.versions import cards_in
from eventlog.errors import Invalid
from matching import Ruling


class StockCard(Struct, frozen=True):
    id: UUID
    deck_version: UUID
    text: str


class Stock(Struct, frozen=True):
    language: str
    hands: tuple[tuple[StockCard, ...], ...]  # what one draw gives: a card, or a list


def stock(kind: str, deck_ids: Sequence[UUID]) -> Stock:
    """The published cards of these decks together, each once, in the decks' order."""
    if not deck_ids:
        raise Invalid("deck", "Choose at least one deck.")
    needs = kind_named(kind)
    known = Deck.objects.select_related("published").in_bulk(deck_ids)
    versions = []
    for deck_id in dict.fromkeys(deck_ids):
        deck = known.get(deck_id)
        if deck is None or deck.published is None:
            raise Invalid("deck", f"There is no published deck {deck_id}.")
        if deck.kind != kind:
            raise Invalid("deck", f"“{deck.name}” is not a {needs.title} deck.")
        versions.append(deck.published)

    # en-GB and en-US are one language.
    languages = sorted({version.language.partition("-")[0] for version in versions})
    if len(languages) > 1:
        raise Invalid("deck", f"The decks are in different languages: {', '.join(languages)}.")
    return Stock(versions[0].language, _hands(tuple(version.id for version in versions)))


@lru_cache(maxsize=16)
def _hands(version_ids: tuple[UUID, ...]) -> tuple[tuple[StockCard, ...], ...]:
    hands: dict[frozenset[str], tuple[StockCard, ...]] = {}
    for version_id in version_ids:
        drawn_together = defaultdict(list)
        for card in cards_in(version_id):
            drawn_together[card.list_name or card.id].append(card)
        for cards in drawn_together.values():
            hands.setdefault(
                frozenset(card.key for card in cards),
                tuple(StockCard(card.id, version_id, card.text) for card in cards),
            )
    return tuple(hands.values())


def rulings_for(card_ids: Iterable[UUID]) -> dict[UUID, tuple[Ruling, ...]]:
    """Today's rulings, oldest first. Cards with none are left out."""
    rulings = defaultdict(list)
    rows = CardRuling.objects.filter(card_id__in=list(card_ids))
    for card, a, b, same in rows.values_list("card_id", "a", "b", "same"):
        rulings[card].append(Ruling(a, b, same))
    return {card: tuple(found) for card, found in rulings.items()}


def examples_for(card_ids: Iterable[UUID]) -> dict[UUID, tuple[str, ...]]:
    """The answers that bots play, likeliest first. Cards with none are left out."""
    rows = Card.objects.filter(id__in=list(card_ids)).values_list("id", "examples")
    return {card: tuple(examples) for card, examples in rows if examples}


def starter_deck(kind: str) -> UUID:
    return ensure_starter_deck(kind, practice=False)


def practice_deck(kind: str) -> UUID:
    return ensure_starter_deck(kind, practice=True)
