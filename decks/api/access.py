from uuid import UUID

from accounts.models import Role
from accounts.roles import require_role
from common.http.callers import Caller
from decks.models import Card, Deck
from eventlog.errors import NotFound


def curated_deck(caller: Caller, deck: UUID) -> Deck:
    require_role(caller, Role.CURATOR)
    found = Deck.objects.select_related("published").filter(id=deck).first()
    if found is None:
        raise NotFound("deck")
    return found


def curated_card(caller: Caller, deck: UUID, card: UUID) -> Card:
    found = curated_deck(caller, deck).cards.filter(id=card).first()
    if found is None:
        raise NotFound("card")
    return found
