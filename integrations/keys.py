"""API keys: what they open, and recognizing one. Only their hashes are stored."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from enum import StrEnum
from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework.request import Request

from accounts import players, roles, tokens
from accounts.authentication import BearerToken, bearer_token
from accounts.models import Grant, Role, Token
from common.http.callers import ANY_SCOPE, Caller
from common.http.gate import Permission
from eventlog.errors import Forbidden, Refusal, found
from integrations.models import ApiKey, Webhook
from leagues import access
from leagues.models import League
from leagues.rules.scopes import viewing_scope

PREFIX = "wnk_"  # so that people and secret scanners can tell a key from a player's token
MAX_KEYS = 50


class KeyScope(StrEnum):
    """`feed` reads the league's feed; `webhooks` manages its webhooks and their deliveries;
    `tournaments` runs its tournaments and rooms as an organizer would."""

    FEED = "feed"
    WEBHOOKS = "webhooks"
    TOURNAMENTS = "tournaments"


def issue(
    league: League,
    by: UUID,
    name: str,
    scopes: Collection[KeyScope],
    secret_for: Callable[[UUID], str],
) -> UUID:
    if league.keys.count() >= MAX_KEYS:
        raise Refusal(
            "limit_reached",
            ngettext(
                "A league has %(most)s key at most. Revoke one first.",
                "A league has %(most)s keys at most. Revoke one first.",
                MAX_KEYS,
            )
            % {"most": MAX_KEYS},
        )
    id = uuid4()
    league.keys.create(
        id=id,
        maker_id=by,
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


def organizer_behind(caller: Caller) -> UUID | None:
    """What a key makes is its maker's."""
    return ApiKey.objects.get(id=caller.token).maker_id if caller.opens else caller.id


def end_orphans(instance: Grant, **_: object) -> None:
    """When a role ends. Or a former organizer's software would go on reading the league."""
    maker = Caller(instance.player_id, instance.player_id)

    def is_orphan(made: ApiKey | Webhook) -> bool:
        return not roles.has_role(maker, Role.ORGANIZER, scope=made.league.scope)

    for key in filter(is_orphan, ApiKey.objects.filter(maker=maker.id)):
        revoke(key)
    for webhook in filter(is_orphan, Webhook.objects.filter(maker=maker.id)):
        Webhook.objects.filter(id=webhook.id).update(active=False, maker=None)


def key_of(league: League, key: UUID) -> ApiKey:
    return found(league.keys.filter(id=key).first(), _("There is no such key."))


def _opened_by(scope: KeyScope) -> Permission[League]:
    """For a league's organizers, and for its keys that have this scope."""

    def rule(caller: Caller | None, league: League) -> bool:
        if caller and caller.opens and caller.runs != league.scope:
            raise Forbidden("wrong_league", _("This key is another league's."))
        if caller and caller.opens and scope not in caller.opens:
            raise Forbidden(
                "missing_scope", _("This key lacks the %(scope)s scope.") % {"scope": scope}
            )
        return access.ORGANIZE.rule(caller, league)

    return Permission(replace(access.LEAGUE, key=ANY_SCOPE), rule, access.ORGANIZE.refusal)


READ_FEED = _opened_by(KeyScope.FEED)
MANAGE_WEBHOOKS = _opened_by(KeyScope.WEBHOOKS)


def caller_with(secret: str) -> Caller | None:
    """A key reads its league as a viewing link does, and `Caller.using` puts it to work."""
    if not secret.startswith(PREFIX):
        return None
    if (key := ApiKey.objects.filter(digest=tokens.digest(secret)).first()) is None:
        return None
    stand_in = Token.objects.filter(id=key.id, player__is_active=True).first()
    opens = frozenset(key.scopes) - ({KeyScope.TOURNAMENTS} if stand_in is None else set())
    actor = stand_in.player_id if stand_in else key.id
    return Caller(actor, key.id, viewing_scope(key.league_id), opens=opens) if opens else None


def still_working(ids: set[UUID]) -> Iterable[UUID]:
    return ApiKey.objects.filter(id__in=ids).values_list("id", flat=True)


class KeyOrToken(BearerToken):
    def authenticate(self, request: Request) -> tuple[Caller, None] | None:
        key = caller_with(bearer_token(request) or "")
        return (key, None) if key else super().authenticate(request)
