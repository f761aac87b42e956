"""How much a request may hold."""

from collections.abc import Callable
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from msgspec import Meta

from common.http import problems
from eventlog.errors import TooLarge

JSON_BYTES = 64 * 1024
UPLOAD_BYTES = 5 * 1024 * 1024
_FORM_OVERHEAD = 64 * 1024
MAX_INTEGER = 2**31 - 1

Name = Annotated[str, Meta(min_length=1, max_length=40, examples=["Ana"])]
Reason = Annotated[str, Meta(min_length=1, max_length=500, examples=["Miscounted round 3"])]


def body_limit(path: str, content_type: str) -> int:
    is_form = content_type.startswith("multipart/form-data") or path.startswith("/admin/")
    return UPLOAD_BYTES + _FORM_OVERHEAD if is_form else JSON_BYTES


def refuse_large_bodies(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        limit = body_limit(request.path, request.content_type or "")
        if length.isdecimal() and int(length) > limit:
            allowed = "A JSON body is at most 64 KiB." if limit == JSON_BYTES else None
            return problems.from_refusal(TooLarge(allowed or "An upload is at most 5 MiB."))
        return get_response(request)

    return middleware
