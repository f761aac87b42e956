"""The address of a league's calendar."""

from uuid import UUID

from django.core import signing

from accounts import tokens
from common.http.callers import Caller
from leagues.models import League


def path_for(league: League, caller: Caller | None) -> str:
    """A calendar app sends no token, so a private league's address stands in for one."""
    path = f"/api/v1/leagues/{league.id}/calendar.ics"
    if not (league.private and caller):
        return path
    claim = [caller.id.hex, caller.token.hex, caller.confined_to]
    return f"{path}?key={_signer(league.id).sign_object(claim)}"


def holder_of(key: str, league: UUID) -> Caller | None:
    try:
        player, token, scope = _signer(league).unsign_object(key)
    except signing.BadSignature:
        return None
    return Caller(UUID(player), UUID(token), scope) if tokens.still_working([UUID(token)]) else None


def _signer(league: UUID) -> signing.Signer:
    return signing.Signer(salt=f"calendar {league}", sep=".", algorithm="sha256")
