from uuid import UUID

from common.http.callers import Caller
from decks import access
from decks.models import Card, Deck
from eventlog.errors import NotFound


def curated_deck(caller: Caller, deck: UUID) -> Deck:
    found = Deck.objects.select_related("published").filter(id=deck).first()
    if found or not access.organized_by(caller):
        access.require_editor(caller, found.scope if found else "")
    if found is None:
        raise NotFound("deck")
    return found


def curated_card(caller: Caller, deck: UUID, card: UUID) -> Card:
    found = curated_deck(caller, deck).cards.filter(id=card).first()
    if found is None:
        raise NotFound("card")
    return found
