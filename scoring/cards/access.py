"""A curator may edit a private league's deck, but what its players wrote is the league's own."""

from uuid import UUID

from accounts import scopes
from common.http.callers import Caller
from decks.api.access import curated_deck
from decks.models import Deck
from eventlog.errors import Forbidden


def studied_deck(caller: Caller, deck: UUID) -> Deck:
    found = curated_deck(caller, deck)
    if not scopes.may_read(caller, found.scope):
        raise Forbidden("not_organizer", "Only a private league can see how its own deck plays.")
    return found
