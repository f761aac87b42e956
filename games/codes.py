"""Looking up a join code, which nobody may guess at for long."""

from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import scopes
from common.http.callers import Caller
from common.http.throttles import Throttle, address_of, guessing
from eventlog import store
from eventlog.aggregates import AGGREGATES
from eventlog.errors import NotFound, Refusal
from games import directory
from games.hosting import scope_of
from games.models import Listing

_wrong_by_player = Throttle(10)
# A new guest costs nothing, so the address is counted too, with room for a hall's typing.
_wrong_by_address = Throttle(200)


def find(request: HttpRequest, caller: Caller, code: str, wanted: str) -> UUID:
    """A game or a room, as `wanted`. The other's code is refused by name, and is no wrong guess."""
    with guessing({_wrong_by_player: caller.id, _wrong_by_address: address_of(request)}):
        listing = directory.listing_with(code)
        if listing is None or not _may_know(caller, listing):
            raise NotFound(
                _("There is no such room.") if wanted == "room" else _("There is no such game.")
            )
    if listing.aggregate != wanted:
        if listing.aggregate == "room":
            raise Refusal("is_a_room", _("That is the code of a room."))
        raise Refusal("is_a_game", _("That is the code of a game."))
    return listing.id


def _may_know(caller: Caller, listing: Listing) -> bool:
    """A private league's tables and cards are not there for outsiders, even with the code.

    But a playtest is for whomever its host sends the link to.
    """
    created = directory.as_created(listing)
    own = (listing.id, *getattr(created, "earlier", ()))
    has_seat_link = not created.scope and caller.confined_to in map(scope_of, own)
    if has_seat_link or scopes.may_read(caller, created.scope or created.deck_scope):
        return True
    state = store.load(AGGREGATES[listing.aggregate], listing.id).state
    return listing.aggregate == "room" and state.is_playtest
