"""Who may see and edit a deck: curators, and the organizers of the league that owns it."""

from uuid import UUID

from accounts import scopes
from accounts.models import EVERYWHERE, Grant, Role
from accounts.roles import has_role, require_role
from common.http.callers import Caller
from common.http.guards import Who
from decks.models import Deck
from eventlog.errors import NotFound


def may_edit(caller: Caller | None, scope: str) -> bool:
    return has_role(caller, Role.CURATOR) or (
        bool(scope) and has_role(caller, Role.ORGANIZER, scope=scope)
    )


def require_editor(caller: Caller, scope: str) -> None:
    if not may_edit(caller, scope):
        scopes.require_reader(caller, scope, "league")
        require_role(caller, Role.ORGANIZER if scope else Role.CURATOR, scope=scope)


def organized_by(caller: Caller) -> list[str]:
    """The scopes of the leagues whose decks they edit."""
    grants = Grant.objects.filter(player_id=caller.id, role=Role.ORGANIZER).exclude(
        scope=EVERYWHERE
    )
    return [] if caller.confined_to else list(grants.values_list("scope", flat=True))


def guard(deck: UUID, who: Who) -> None:
    """A private league's deck does not exist for outsiders, unless they are curators."""
    scope = Deck.objects.filter(id=deck).values_list("scope", flat=True).first()
    try:
        scopes.guard(who, scope or "", "deck")
    except NotFound:
        if not has_role(who(), Role.CURATOR):
            raise
