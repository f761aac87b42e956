"""Short-lived passes to one stream, because a browser's EventSource cannot send a header."""

from uuid import UUID

from django.core import signing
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
    return Ticket(_signer(stream).sign(caller.token.hex), LIFETIME_SECONDS)


def holder(ticket: str, stream: UUID) -> Caller:
    try:
        caller = tokens.caller_with_id(UUID(_signer(stream).unsign(ticket, LIFETIME_SECONDS)))
    except signing.BadSignature:
        caller = None
    if caller is None:
        raise Unauthorized("bad_ticket", "This ticket has expired, or is for another stream.")
    return caller


def _signer(stream: UUID) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"ticket {stream}", sep=".", algorithm="sha256")
