"""Who may do what, and where."""

from uuid import UUID

from accounts.models import EVERYWHERE, Grant, Role
from common.http.callers import Caller
from eventlog.errors import Forbidden


def grant(player: UUID, role: Role, scope: str = EVERYWHERE) -> None:
    Grant.objects.get_or_create(player_id=player, scope=scope, role=role)


def revoke(player: UUID, role: Role, scope: str = EVERYWHERE) -> None:
    Grant.objects.filter(player_id=player, scope=scope, role=role).delete()


def has_role(caller: Caller | None, *roles: Role, scope: str = EVERYWHERE) -> bool:
    """Whether the caller has any of these roles in exactly that scope. An admin has them all.

    A confined token carries no role, or whoever issued it could borrow its owner's powers.
    """
    if caller is None or caller.confined_to:
        return False
    grants = Grant.objects.filter(player_id=caller.id)
    held = grants.filter(scope=scope, role__in=roles)
    return (held | grants.filter(scope=EVERYWHERE, role=Role.ADMIN)).exists()


def require_role(caller: Caller, *roles: Role, scope: str = EVERYWHERE) -> None:
    if not has_role(caller, *roles, scope=scope):
        where = f" of this {scope.partition(':')[0]}" if scope else ""
        raise Forbidden(f"not_{roles[0]}", f"This needs the {' or '.join(roles)} role{where}.")
