"""API keys: what they open, and recognizing one. Only their hashes are stored."""

import re
from collections.abc import Callable, Collection
from enum import StrEnum
from typing import Any
from uuid import UUID, uuid4

from rest_framework.request import Request

from accounts import players, tokens
from accounts.authentication import BearerToken, bearer_token
from accounts.models import Token
from common.http.callers import Caller
from eventlog.errors import Forbidden, NotFound, Refusal
from integrations.models import ApiKey
from leagues import access
from leagues.models import League

PREFIX = "wnk_"  # so that people and secret scanners can tell a key from a player's token
MAX_KEYS = 50
_RUNNING_ROUTES = re.compile(
    r"/api/v1/(tournaments|rooms|games(?=/)|leagues/[^/]+/tournaments)(?!/join)(/|$)"
)


class KeyScope(StrEnum):
    """`feed` reads the league's feed; `webhooks` manages its webhooks and their deliveries;
    `tournaments` runs its tournaments and rooms as an organizer would."""

    FEED = "feed"
    WEBHOOKS = "webhooks"
    TOURNAMENTS = "tournaments"


def issue(
    league: League, name: str, scopes: Collection[KeyScope], secret_for: Callable[[UUID], str]
) -> UUID:
    if league.keys.count() >= MAX_KEYS:
        raise Refusal("limit_reached", f"A league has {MAX_KEYS} keys at most. Revoke one first.")
    id = uuid4()
    league.keys.create(
        id=id,
        name=players.clean_name(name),
        digest=tokens.digest(PREFIX + secret_for(id)),
        scopes=sorted(set(scopes)),
    )
    if KeyScope.TOURNAMENTS in scopes:
        # History needs someone to name, and a stream a token to check. Nobody has its secret.
        Token.objects.create(id=id, player=players.create_guest(name), digest=id.hex, scope="key")
    return id


def revoke(key: ApiKey) -> None:
    Token.objects.filter(id=key.id).delete()
    key.delete()


def key_of(league: League, key: UUID) -> ApiKey:
    if found := league.keys.filter(id=key).first():
        return found
    raise NotFound("key")


def open_league(caller: Caller, league: UUID, scope: KeyScope) -> League:
    """For its organizers, and for its keys that have this scope."""
    key = ApiKey.objects.filter(id=caller.token).select_related("league").first()
    if key is None:
        return access.own_league(caller, league)
    if key.league_id != league:
        raise Forbidden("wrong_league", "This key is another league's.")
    if scope not in key.scopes:
        raise Forbidden("missing_scope", f"This key lacks the {scope} scope.")
    return key.league


def is_key_of(caller: Caller, scope: str) -> bool:
    """A private league exists for its own keys."""
    key = ApiKey.objects.filter(id=caller.token).select_related("league").first()
    return key is not None and key.league.scope == scope


class KeyAsCaller(BearerToken):
    """For the routes that keys open. A key is no player, so it holds no role."""

    def authenticate(self, request: Request) -> Any:
        key = _key_in(request)
        return (Caller(key, key), None) if key else super().authenticate(request)


class KeyAsNobody(BearerToken):
    """For every other route, so that a client that always sends its key can read what is public.

    On the routes of tournaments and rooms, a key with that scope is its league's organizer.
    """

    def authenticate(self, request: Request) -> Any:
        if (key := _key_in(request)) is None:
            return super().authenticate(request)
        stand_in = Token.objects.filter(id=key, player__is_active=True).first()
        if stand_in is None or not _RUNNING_ROUTES.match(request.path):
            return None
        league = ApiKey.objects.get(id=key).league
        return Caller(stand_in.player_id, key, runs=league.scope), None


def _key_in(request: Request) -> UUID | None:
    secret = bearer_token(request) or ""
    if not secret.startswith(PREFIX):
        return None
    return ApiKey.objects.filter(digest=tokens.digest(secret)).values_list("id", flat=True).first()
