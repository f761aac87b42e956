"""Who may see and edit a deck: curators, and the organizers of the league that owns it."""

from accounts.models import Role
from accounts.roles import has_role
from common.http.callers import Caller


def may_edit(caller: Caller | None, scope: str) -> bool:
    return has_role(caller, Role.CURATOR) or (
        bool(scope) and has_role(caller, Role.ORGANIZER, scope=scope)
    )
