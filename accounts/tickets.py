"""Short-lived passes to one stream, because a browser's EventSource cannot send a header."""

from uuid import UUID

from django.core import signing
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts import tokens
from common.http.callers import Caller
from common.http.problems import Unauthorized

LIFETIME_SECONDS = 60


class Ticket(Struct):
    """Pass it as `?ticket=` to open the stream. It opens nothing else."""

    ticket: str
    expires_in: int


def issue(caller: Caller, stream: UUID) -> Ticket:
    """It names the whole caller, who may be acting under another record of theirs."""
    claim = [caller.id.hex, caller.token.hex, caller.confined_to, caller.runs]
    return Ticket(_signer(stream).sign_object(claim), LIFETIME_SECONDS)


def in_query(request: HttpRequest, stream: UUID) -> Caller | None:
    if not (ticket := request.GET.get("ticket")):
        return None
    try:
        player, token, *scopes = _signer(stream).unsign_object(ticket, max_age=LIFETIME_SECONDS)
        caller = Caller(UUID(player), UUID(token), *scopes)
    except (signing.BadSignature, ValueError):
        caller = None
    if caller is None or not tokens.still_working([caller.token]):
        raise Unauthorized("bad_ticket", _("This ticket has expired, or is for another stream."))
    return caller


def _signer(stream: UUID) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"ticket {stream}", sep=".", algorithm="sha256")
