"""Taking in a request's body, within limits of size, time and memory."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from common.http import problems, routing
from common.http.limits import JSON_BYTES, UPLOAD_BYTES
from eventlog.errors import Refusal, TooLarge

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]

REFUSED = "wordnight.refused"  # in the ASGI scope: why the request got no other answer
_MIB = 1024 * 1024
_SHEET_BYTES = 8 * 1024  # outside the budget, so that no flood of larger bodies stops play


@dataclass
class Allowance:
    size: int
    seconds: float
    budget: int  # the bytes left for all such bodies, from their first byte to their reply
    too_large: str

    @contextmanager
    def reserved(self, declared: int | None) -> Iterator[None]:
        size = self.size if declared is None else declared
        if size > self.size:
            raise TooLarge(_(self.too_large))
        size = size if size > _SHEET_BYTES else 0
        if size > self.budget:
            raise problems.Busy(_("The server is taking in too much at once."))
        self.budget -= size
        try:
            yield
        finally:
            self.budget += size

    async def read(self, receive: Receive) -> bytes:
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(self.seconds):
                while more:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise ConnectionAbortedError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > self.size:
                        raise TooLarge(_(self.too_large))
        except TimeoutError:
            raise problems.TimedOut() from None
        return bytes(body)


JSON = Allowance(JSON_BYTES, 15, 16 * _MIB, gettext_noop("A JSON body is at most 64 KiB."))
# With room for the form around the file.
UPLOAD = Allowance(
    UPLOAD_BYTES + JSON_BYTES, 60, 48 * _MIB, gettext_noop("An upload is at most 5 MiB.")
)


def allowance_for(method: str, path: str, declared: int | None) -> Allowance:
    if declared is not None and declared <= JSON_BYTES:
        return JSON
    operation = routing.operation_at(method, path)
    takes_files = "upload" in operation.hints if operation else path.startswith("/admin/")
    return UPLOAD if takes_files else JSON


def refuse(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, so that these refusals are logged and have their headers like any other."""

    def middleware(request: HttpRequest) -> HttpResponse:
        refusal = request.META.get("asgi.scope", {}).get(REFUSED)
        if refusal and not isinstance(refusal, Refusal):
            raise refusal
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not refusal and length.isdecimal():  # under plain WSGI, nothing has looked yet
            allowance = allowance_for(request.method or "", request.path_info, int(length))
            refusal = TooLarge(_(allowance.too_large)) if int(length) > allowance.size else None
        return problems.from_refusal(refusal) if refusal else get_response(request)

    return middleware
