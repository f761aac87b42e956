"""The address of a league's calendar."""

import hmac
from uuid import UUID

from django.core import signing
from django.http import HttpRequest
from django.utils.encoding import force_bytes

from accounts import tokens
from common.http.callers import Caller
from leagues.models import League


def path_for(league: League, caller: Caller | None) -> str:
    """A calendar app sends no token, so a private league's address stands in for one."""
    path = f"/api/v1/leagues/{league.id}/calendar.ics"
    if not (league.private and caller):
        return path
    claim = [caller.id.hex, caller.token.hex, caller.confined_to]
    return f"{path}?key={_Signer(league).sign_object(claim)}"


def in_query(request: HttpRequest, league: UUID) -> Caller | None:
    key = request.GET.get("key", "")
    try:
        player, token, scope = _Signer(League.objects.get(id=league)).unsign_object(key)
    except (League.DoesNotExist, signing.BadSignature):
        return None
    return Caller(UUID(player), UUID(token), scope) if tokens.still_working([UUID(token)]) else None


class _Signer(signing.Signer):
    """Signs with the league's own secret, which a backup holds."""

    def __init__(self, league: League) -> None:
        super().__init__(key=league.calendar_secret, sep=".")
        self._secret = bytes.fromhex(league.calendar_secret)

    def signature(self, value: bytes | str, key: bytes | str | None = None) -> str:
        return signing.b64_encode(hmac.digest(self._secret, force_bytes(value), "sha256")).decode()
