"""A copy of a browser's tokens, in a cookie. Safari clears what scripts have stored after seven
days without a visit, but not a cookie that the server has set.

It is sent to this one address, which is outside the API and answers only our own pages.
"""

from datetime import timedelta
from typing import Annotated
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

_COPY = "wordnight_device"
_MARK = "wordnight_known"  # which scripts can read, so that a stranger's pages need not ask
LIFETIME = timedelta(days=400)  # the most that browsers allow
_MOST_BYTES = 2900  # a cookie holds 4,096, and base64 adds a third


class Identity(msgspec.Struct, omit_defaults=True):
    """As `shell/identity.js` keeps it. The account is the one with no scope."""

    id: UUID
    name: str
    token: str
    username: str | None = None
    scope: str | None = None
    viewer: bool = False
    person: UUID | None = None


_decode = msgspec.json.Decoder(Annotated[list[Identity], msgspec.Meta(max_length=50)]).decode


@csrf_exempt
@never_cache
@require_http_methods(["GET", "PUT"])
def device(request: HttpRequest) -> HttpResponse:
    # Another site can send this header only after a preflight, and none is granted here.
    if "Wordnight-Page" not in request.headers:
        return HttpResponse(status=403)
    if request.method == "GET":
        held = _copy_in(request)
        reply = HttpResponse(msgspec.json.encode(held), content_type="application/json")
        return _keeping(request, reply, held)
    try:
        return _keeping(request, HttpResponse(status=204), _decode(request.body))
    except (ValueError, msgspec.DecodeError):
        return HttpResponse(status=400)


def _copy_in(request: HttpRequest) -> list[Identity]:
    try:
        return _decode(urlsafe_base64_decode(request.COOKIES.get(_COPY, "")))
    except (ValueError, msgspec.DecodeError):
        return []


def _keeping(request: HttpRequest, response: HttpResponse, held: list[Identity]) -> HttpResponse:
    """As many as fit, from the first."""
    while len(copy := msgspec.json.encode(held)) > _MOST_BYTES:
        held = held[:-1]
    for name, value, path in (_COPY, urlsafe_base64_encode(copy), request.path), (_MARK, "1", "/"):
        response.set_cookie(
            name,
            value if held else "",
            max_age=LIFETIME if held else 0,
            path=path,
            secure=request.is_secure(),
            httponly=name == _COPY,
            samesite="Lax",
        )
    return response
