"""Django's gzip, for the replies that gain by it. A stream does its own, in `delivery`."""

import re

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_ONE_PACKET = 1300
_WORTH_IT = ("application/json", "text/csv", "text/calendar")
_OFFER = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def takes_gzip(request: HttpRequest) -> bool:
    return bool(_OFFER.search(request.headers.get("Accept-Encoding", "")))


class Gzip(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        large = response.streaming or len(getattr(response, "content", b"")) > _ONE_PACKET
        if large and response.get("Content-Type", "").startswith(_WORTH_IT) and takes_gzip(request):
            return super().process_response(request, response)
        return response
