"""Bearer tokens, and links that are exchanged for them. Only their hashes are stored."""

import hashlib
import secrets
from collections.abc import Callable, Iterable
from functools import partial
from uuid import UUID

from django.db.models.signals import post_delete
from django.db.transaction import atomic, on_commit
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.models import EVERYWHERE, Grant, Link, Token
from common.http.callers import Caller
from common.http.problems import Unauthorized
from eventlog import clock, notifications, prepared, sql
from eventlog.transactions import transaction

LINK_PATH = "/link#"  # in the fragment, a secret reaches no server's or proxy's log

Condition = Callable[[Caller], Caller | None]
_conditions: dict[str, Condition] = {}
# For credentials that are stored elsewhere, as API keys are: which of these ids are theirs.
other_stores: list[Callable[[set[UUID]], Iterable[UUID]]] = []


def register(kind: str, condition: Condition) -> None:
    """For links and tokens whose scope is of this kind, and which last only while a role does.

    It is asked at every use, and gives the caller that they act as, or None if they have ended.
    """
    _conditions[kind] = condition


def digest(secret: str) -> str:
    """A fast hash is enough: the secrets have 256 bits."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(player: UUID, scope: str = EVERYWHERE, secret: str | None = None) -> str:
    """Pass `Once.secret` to be able to show the same token again on a retry."""
    secret = secret or secrets.token_urlsafe(32)
    Token.objects.create(player_id=player, scope=scope, digest=digest(secret))
    return secret


def issue_link(
    player: UUID, scope: str, secret: str, *, single_use: bool, only: bool = True
) -> None:
    """As their `only` one, it replaces their earlier link to that scope, and the tokens it gave."""
    if only:
        revoke_within(player, scope)
    Link.objects.create(player_id=player, scope=scope, digest=digest(secret), single_use=single_use)


def revoke_within(player: UUID, scope: str) -> None:
    Link.objects.filter(player_id=player, scope=scope).delete()
    Token.objects.filter(player_id=player, scope=scope).delete()


def revoke_all(scope: str) -> None:
    Link.objects.filter(scope=scope).delete()
    Token.objects.filter(scope=scope).delete()


@receiver(post_delete, sender=Grant)
def _role_ended(instance: Grant, **_: object) -> None:
    on_commit(partial(_revoke_lapsed, instance.player_id))  # another role may yet replace it


def _revoke_lapsed(player: UUID) -> None:
    """So that a later role brings no link back, and the streams that they opened close now."""
    links = Link.objects.filter(player_id=player).values_list("id", "scope")
    for scope in {scope for id, scope in links if not _acting(player, id, scope)}:
        with transaction():
            revoke_within(player, scope)
            stream = UUID(scope.partition(":")[2])
            notifications.refresh([stream])
            on_commit(partial(notifications.stream_grew, stream))


@atomic
def redeem(link: str) -> tuple[Link, str]:
    """Takes the whole address or just its secret. Returns the link and a new token."""
    secret = link.strip().rpartition("#")[2]
    unexpired = Link.objects.exclude(expires__lte=clock.now())
    found = unexpired.select_for_update().filter(digest=digest(secret)).first()
    if not (found and found.player.is_active and _acting(found.player_id, found.id, found.scope)):
        raise Unauthorized("bad_link", _("This link is unknown, used, expired or replaced."))
    if found.single_use:
        Link.objects.filter(id=found.id).delete()
    token = issue(found.player_id, found.scope)
    if found.resets_password:
        Token.objects.filter(digest=digest(token)).update(resets_password=True, created=clock.now())
    return found, token


def caller_with(secret: str) -> Caller | None:
    return next(iter(_working("t.digest = %s", digest(secret))), None)


def still_working(tokens: Iterable[UUID]) -> set[UUID]:
    """For streams, which outlive the request that opened them."""
    if not (ids := set(tokens)):
        return set()
    found = {one.token for one in _working(f"t.id IN {sql.placeholders([*ids])}", *ids)}
    return found.union(*(find(ids - found) for find in other_stores if ids - found))


def _working(where: str, *values: object) -> list[Caller]:
    rows = prepared.fetch(
        "SELECT p.id, t.id, t.scope FROM accounts_token t "
        f"JOIN accounts_player p ON p.id = t.player_id WHERE p.is_active AND {where}",
        *values,
    )
    callers = (_acting(sql.as_uuid(player), sql.as_uuid(id), scope) for player, id, scope in rows)
    return [caller for caller in callers if caller]


def _acting(player: UUID, credential: UUID, scope: str) -> Caller | None:
    caller, condition = Caller(player, credential, scope), _conditions.get(scope.partition(":")[0])
    return condition(caller) if condition else caller
