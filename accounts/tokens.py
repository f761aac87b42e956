"""Bearer tokens, and links that are exchanged for them. Only their hashes are stored."""

import hashlib
import secrets
from collections.abc import Iterable
from uuid import UUID

from django.db.transaction import atomic

from accounts.models import EVERYWHERE, Link, Token
from common.http.callers import Caller
from common.http.problems import Unauthorized
from eventlog import prepared, sql

LINK_PATH = "/link#"  # in the fragment, a secret reaches no server's or proxy's log
_WORKING_TOKENS = (
    "FROM accounts_token t JOIN accounts_player p ON p.id = t.player_id WHERE p.is_active"
)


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


@atomic
def redeem(link: str) -> tuple[Link, str]:
    """Takes the whole address or just its secret. Returns the link and a new token."""
    secret = link.strip().rpartition("#")[2]
    found = Link.objects.select_for_update().filter(digest=digest(secret)).first()
    if found is None or not found.player.is_active:
        raise Unauthorized("bad_link", "This link is unknown, already used, or was replaced.")
    if found.single_use:
        Link.objects.filter(id=found.id).delete()
    return found, issue(found.player_id, found.scope)


def caller_with(secret: str) -> Caller | None:
    for player, token, scope in prepared.fetch(
        f"SELECT p.id, t.id, t.scope {_WORKING_TOKENS} AND t.digest = %s", digest(secret)
    ):
        return Caller(sql.as_uuid(player), sql.as_uuid(token), scope)
    return None


def still_working(tokens: Iterable[UUID]) -> set[UUID]:
    """For streams, which outlive the request that opened them."""
    ids = list(set(tokens))
    if not ids:
        return set()
    rows = prepared.fetch(
        f"SELECT t.id {_WORKING_TOKENS} AND t.id IN {sql.placeholders(ids)}", *ids
    )
    return {sql.as_uuid(token) for (token,) in rows}
