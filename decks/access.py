"""Who may see and edit a deck: curators, and the organizers of the league that owns it."""

from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import scopes
from accounts.models import EVERYWHERE, Grant, Role
from accounts.roles import has_role
from common.http.callers import Caller
from common.http.gate import Permission, Resource
from decks.models import Deck, scope_of
from eventlog.errors import Forbidden


def may_edit(caller: Caller | None, scope: str) -> bool:
    return has_role(caller, Role.CURATOR) or (
        bool(scope) and has_role(caller, Role.ORGANIZER, scope=scope)
    )


def organized_by(caller: Caller) -> list[str]:
    """The scopes of the leagues whose decks they edit."""
    grants = Grant.objects.filter(player_id=caller.id, role=Role.ORGANIZER).exclude(
        scope=EVERYWHERE
    )
    return [] if caller.confined_to else list(grants.values_list("scope", flat=True))


def editable(caller: Caller) -> list[Deck]:
    """The decks whose cards they may see. To play a deck is not to see its cards."""
    decks = Deck.objects.all()
    if has_role(caller, Role.CURATOR):
        return list(decks)
    own = decks.filter(scope__in=organized_by(caller))
    return [deck for deck in own if may_edit(caller, deck.scope)]


def _knows_of(caller: Caller | None, scope: str) -> bool:
    return scopes.may_read(caller, scope) or has_role(caller, Role.CURATOR)


def _find(caller: Caller | None, id: UUID) -> Deck | None:
    deck = Deck.objects.select_related("published").filter(id=id).first()
    return deck if deck and _knows_of(caller, deck.scope) else None


def _not_editor() -> Forbidden:
    return Forbidden(
        "not_curator", _("This needs a curator, or an organizer of the deck's league.")
    )


DECK = Resource(gettext_noop("There is no such deck."), _find)
SEE = Permission(DECK, lambda caller, deck: bool(deck.published) or may_edit(caller, deck.scope))
EDIT = Permission(DECK, lambda caller, deck: may_edit(caller, deck.scope), _not_editor)
# A curator may edit a private league's deck, but what its players wrote is the league's own.
STUDY = Permission(
    DECK,
    lambda caller, deck: may_edit(caller, deck.scope) and scopes.may_read(caller, deck.scope),
    _not_editor,
)

# A league, as the owner of decks.
_OWNER = Resource(
    gettext_noop("There is no such league."),
    lambda c, id: scope_of(id) if _knows_of(c, scope_of(id)) else None,
)
LIST_OWN = Permission(_OWNER)
EDIT_OWN = Permission(_OWNER, may_edit, _not_editor)
