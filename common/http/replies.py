"""From what a handler returns to a response, as light as the client asks for."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response

from common.http.encoding import encode
from common.http.languages import Speaking
from eventlog import backlog, transactions

T = TypeVar("T")

_JSON = "application/json"
_SERVER_TIME = re.compile(rb'"server_time":"[^"]*"')


@dataclass(frozen=True, slots=True)
class Deferred(Generic[T]):
    """A reply that is built only if it is wanted, and after `first`, which runs regardless.

    Neither has a transaction open. `first` is for slow work, such as judging, and holds up no
    sheet. The write has succeeded by then, so it may not refuse.
    """

    build: Callable[[], T]
    first: Callable[[], object] | None = None


class Slow(StreamingHttpResponse):
    """Its body waits for a `first`."""


def to_write(request: HttpRequest, reply: Any, status: int) -> HttpResponseBase:
    minimal = status == 200 and "return=minimal" in request.META.get("HTTP_PREFER", "")
    deferred = reply if isinstance(reply, Deferred) else Deferred(lambda: reply)

    def body() -> bytes:
        return b"" if minimal else encode(deferred.build())

    def later() -> Iterator[bytes]:
        if deferred.first:
            deferred.first()
        with Speaking(request.LANGUAGE_CODE):  # it may be on another thread
            content = body()
        yield content

    response: HttpResponseBase
    can_wait = transactions.is_sharing() or (deferred is reply and backlog.is_behind())
    if deferred.first or (can_wait and not minimal):
        kind = Slow if deferred.first else StreamingHttpResponse
        response = kind(later(), _JSON)
    else:
        response = HttpResponse(body(), _JSON)
    response.status_code = 204 if minimal else status
    response["Cache-Control"] = "no-store"
    if minimal:
        response["Preference-Applied"] = "return=minimal"
        del response["Content-Type"]
    return response


def to_read(request: HttpRequest, reply: Any) -> HttpResponse:
    """`no-store` keeps a browser from revalidating by itself, and so using an old `server_time`."""
    body = encode(reply)
    digest = hashlib.blake2b(_SERVER_TIME.sub(b"", body), digest_size=12).hexdigest()
    tag = f'W/"{digest}"'
    response = HttpResponse(body, _JSON, headers={"ETag": tag, "Cache-Control": "no-store"})
    conditional = get_conditional_response(request, tag, response=response)
    return conditional if conditional and conditional.status_code == 304 else response
