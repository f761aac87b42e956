"""What whoever edits a deck should know, though it does not stop them."""

from collections.abc import Iterable, Sequence

from decks.dealing import default_for
from decks.models import Audience, Deck
from decks.starter import DeckFile
from decks.text import card_key
from decks.versions import PublishedCard
from eventlog.translation import gettext as _
from matching import is_rude

_MOST_NAMED = 20


def is_too_rude(deck: Deck, text: str) -> bool:
    return deck.is_for_families and is_rude(text, deck.language)


def rude_cards(deck: Deck, texts: Iterable[str]) -> list[str]:
    rude = [text for text in dict.fromkeys(texts) if is_too_rude(deck, text)]
    named = [_looks_rude(deck, text) for text in rude[:_MOST_NAMED]]
    return named + (
        [_("Cards that look rude in all: %(count)s.") % {"count": len(rude)}]
        if rude[_MOST_NAMED:]
        else []
    )


def _looks_rude(deck: Deck, text: str) -> str:
    if deck.audience == Audience.KIDS:
        return _("“%(text)s” looks rude for a kids deck.") % {"text": text}
    return _("“%(text)s” looks rude for a family deck.") % {"text": text}


def before_publishing(deck: Deck, cards: Sequence[PublishedCard]) -> list[str]:
    needs, found = deck.needs, rude_cards(deck, (card.text for card in cards))
    if not needs.has_lists and needs.min_cards <= len(cards) < needs.usual_cards:
        found.append(
            _(
                "A usual table needs %(usual_cards)s cards, and this deck has %(count)s. It "
                "will do only for small tables or short games."
            )
            % {"usual_cards": needs.usual_cards, "count": len(cards)}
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
        found.append(
            _("Another %(game)s deck is called “%(deck)s”. Rename one.")
            % {"game": deck.needs.title, "deck": other.name}
        )
    if deck.archived and deck.id == DeckFile(deck.kind).id:
        stand_in = default_for(deck.kind)
        found.append(
            _("Games that name no deck now use “%(deck)s”.") % {"deck": stand_in.name}
            if stand_in
            else _("No deck is left for %(game)s, so no game of it can start.")
            % {"game": deck.needs.title}
        )
    if deck.archived and deck.practice:
        found.append(_("Practice games with bots still use it, as they need its example answers."))
    return found
