"""Who may do what, and where."""

from collections.abc import Collection
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import EVERYWHERE, Grant, Role
from common.http.callers import Caller
from eventlog import prepared, sql
from eventlog.errors import Refusal


def grant(player: UUID, role: Role, scope: str = EVERYWHERE) -> None:
    Grant.objects.get_or_create(player_id=player, scope=scope, role=role)


def revoke(player: UUID, role: Role, scope: str = EVERYWHERE) -> None:
    Grant.objects.filter(player_id=player, scope=scope, role=role).delete()


def require_another_admin(player: UUID) -> None:
    """Before this player is erased, closed or demoted."""
    admins = Grant.objects.filter(scope=EVERYWHERE, role=Role.ADMIN, player__is_active=True)
    if list(admins.values_list("player_id", flat=True)) == [player]:
        raise Refusal("last_admin", _("This is the only admin. Make someone else an admin first."))


def has_role(caller: Caller | None, *roles: Role, scope: str = EVERYWHERE) -> bool:
    """Whether the caller has any of these roles in exactly that scope. An admin has them all.

    A confined token carries no role, or whoever issued it could borrow its owner's powers.
    """
    return caller is not None and bool(holders([caller], *roles, scope=scope))


def holders(callers: Collection[Caller], *roles: Role, scope: str = EVERYWHERE) -> set[Caller]:
    """`has_role` for a whole hall at once."""
    asking = [caller for caller in callers if not caller.confined_to]
    if not asking:
        return set()
    one = len(asking) == 1
    rows = prepared.fetch(
        "SELECT player_id FROM accounts_grant "
        f"WHERE (scope = %s AND role IN {sql.placeholders(roles)} "
        f"OR scope = %s AND role = 'admin') {'AND player_id = %s' if one else ''}",
        *(scope, *map(str, roles), EVERYWHERE, *([asking[0].id] if one else [])),
    )
    granted = {sql.as_uuid(player) for (player,) in rows}
    by_key = bool(scope) and Role.ORGANIZER in roles
    return {
        caller for caller in asking if caller.id in granted or (by_key and caller.runs == scope)
    }
