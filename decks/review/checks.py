"""Running every check on some cards, a step at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple
from uuid import UUID

from decks.models import Card, Deck
from decks.review.findings import CardWarning, Flaw
from decks.review.flaws import flaws_in
from decks.starter import shipped_keys
from decks.text import card_key
from eventlog.translation import gettext as _
from matching import near_duplicates
from matching.folding import base_language

_CARDS_A_STEP = 250


class Text(NamedTuple):
    card: UUID | None
    text: str


class Step(NamedTuple):
    progress: float
    found: list[CardWarning]


class Rival(NamedTuple):
    deck: Deck
    is_visible: bool  # if not, only the cards that it was shipped with are compared


def rivals(deck: Deck, visible: Sequence[Deck]) -> list[Rival]:
    """The starter decks and those whose cards someone may see, which this one should not repeat."""
    language, seen = base_language(deck.language), set(visible)
    return [
        Rival(other, other in seen)
        for other in dict.fromkeys([*visible, *Deck.objects.filter(starter=True)])
        if other.id != deck.id and not other.archived and base_language(other.language) == language
    ]


def steps(
    deck: Deck, cards: Sequence[Text], others: Sequence[Rival], earlier: Sequence[str] = ()
) -> Iterator[Step]:
    """`earlier` are cards of the same deck, which these are compared with."""
    known = {card_key(text): text for text in reversed(earlier)}
    # One category in several lists is meant, and counts once.
    firsts: dict[str, Text] = {}
    for card in cards:
        firsts.setdefault(card_key(card.text), card)
    cards = [card for key, card in firsts.items() if key not in known]
    flaws = partial(flaws_in, language=deck.language, is_category=deck.needs.has_lists)
    for start in range(0, len(cards), _CARDS_A_STEP):
        part = cards[start : start + _CARDS_A_STEP]
        found = [CardWarning(*card, *flaw) for card in part for flaw in flaws(card.text)]
        yield Step(0.6 * (start + len(part)) / len(cards), found)
    yield Step(0.8, list(_repeats(deck, cards, list(known.values()))))
    yield Step(1, list(_in_other_decks(deck, cards, others)))


def _repeats(deck: Deck, cards: Sequence[Text], earlier: list[str]) -> Iterator[CardWarning]:
    texts = earlier + [card.text for card in cards]
    for pair in near_duplicates(texts, deck.language, known=len(earlier)):
        why = _("It is nearly the same as “%(text)s”.") % {"text": texts[pair.a]}
        yield CardWarning(*cards[pair.b - len(earlier)], Flaw.NEAR_DUPLICATE, why, texts[pair.a])


def _in_other_decks(
    deck: Deck, cards: Sequence[Text], others: Sequence[Rival]
) -> Iterator[CardWarning]:
    """The other game plays a subject differently, so there only a copy counts."""
    copies: dict[str, tuple[str, Deck]] = {}
    for other, is_visible in sorted(others, key=lambda other: other.deck.kind != deck.kind):
        for key, text in Card.objects.filter(deck=other, retired=False).values_list("key", "text"):
            if is_visible or key in shipped_keys():
                copies.setdefault(key, (text, other))
    rest = []
    for card in cards:
        if copy := copies.get(card_key(card.text)):
            why = _("It is also in the deck “%(deck)s”.") % {"deck": copy[1].name}
            yield CardWarning(*card, Flaw.IN_ANOTHER_DECK, why, copy[0])
        else:
            rest.append(card)
    theirs = [(text, other) for text, other in copies.values() if other.kind == deck.kind]
    texts = [each[0] for each in theirs] + [card.text for card in rest]
    for pair in near_duplicates(texts, deck.language, known=len(theirs)) if theirs and rest else ():
        if pair.a < len(theirs):
            text, other = theirs[pair.a]
            why = _("It is nearly the same as “%(text)s” in the deck “%(deck)s”.") % {
                "text": text,
                "deck": other.name,
            }
            yield CardWarning(*rest[pair.b - len(theirs)], Flaw.IN_ANOTHER_DECK, why, text)
