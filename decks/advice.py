"""What whoever edits a deck should know, though it does not stop them."""

from collections.abc import Iterable, Sequence

from decks.models import Deck
from decks.text import card_key
from decks.versions import PublishedCard
from matching import is_rude

_MOST_NAMED = 20


def is_too_rude(deck: Deck, text: str) -> bool:
    return deck.is_for_families and is_rude(text, deck.language)


def rude_cards(deck: Deck, texts: Iterable[str]) -> list[str]:
    rude = [text for text in dict.fromkeys(texts) if is_too_rude(deck, text)]
    named = [f"“{text}” looks rude for a {deck.audience} deck." for text in rude[:_MOST_NAMED]]
    return named + ([f"Cards that look rude in all: {len(rude)}."] if rude[_MOST_NAMED:] else [])


def before_publishing(deck: Deck, cards: Sequence[PublishedCard]) -> list[str]:
    needs, found = deck.needs, rude_cards(deck, (card.text for card in cards))
    if not needs.has_lists and needs.min_cards <= len(cards) < needs.usual_cards:
        found.append(
            f"A usual table needs {needs.usual_cards} cards, and this deck has {len(cards)}. "
            "It will do only for small tables or short games."
        )
    return found


def namesake_of(deck: Deck) -> Deck | None:
    """Another deck that players could not tell from it."""
    offered = Deck.objects.filter(kind=deck.kind, scope__in=["", deck.scope], archived=False)
    others = offered.exclude(id=deck.id)
    return next((other for other in others if card_key(other.name) == card_key(deck.name)), None)


def about_details(deck: Deck) -> list[str]:
    found = []
    if not deck.archived and (other := namesake_of(deck)):
        found.append(f"Another {deck.needs.title} deck is called “{other.name}”. Rename one.")
    if deck.archived and deck.starter:
        stand_in = Deck.default_for(deck.kind)
        found.append(
            f"Games that name no deck now use “{stand_in.name}”."
            if stand_in
            else f"No deck is left for {deck.needs.title}, so no game of it can start."
        )
    if deck.archived and deck.practice:
        found.append("Practice games with bots still use it, as they need its example answers.")
    return found
