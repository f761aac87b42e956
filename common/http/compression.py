"""Gzip, for the replies that gain by it. A stream does its own, in `delivery`.

Django's takes three times as long, and pads against an attack that needs cookies.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.http import HttpRequest

_ONE_PACKET = 1300
_WORTH_IT = ("application/json", "text/csv", "text/calendar")
_OFFER = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def takes_gzip(request: HttpRequest) -> bool:
    return bool(_OFFER.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))


def gzip(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    def middleware(request: HttpRequest) -> Any:
        response = get_response(request)
        large = response.streaming or len(response.content) > _ONE_PACKET
        fit = large and response.get("Content-Type", "").startswith(_WORTH_IT)
        if fit and takes_gzip(request) and "Content-Encoding" not in response:
            if response.streaming:
                response.streaming_content = _packed_later(response.streaming_content)
                del response["Content-Length"]
            else:
                response.content = packed = _packed(response.content)
                response["Content-Length"] = str(len(packed))
            response["Content-Encoding"] = "gzip"
            response["Vary"] = ", ".join(filter(None, [response.get("Vary"), "Accept-Encoding"]))
        return response

    return middleware


def _packed_later(chunks: Iterable[bytes]) -> Iterator[bytes]:
    yield _packed(b"".join(chunks))


def _packed(content: bytes) -> bytes:
    """Setting up a full-sized window would take longer than packing a short reply."""
    window = min(max(len(content).bit_length(), 12), zlib.MAX_WBITS)
    packer = zlib.compressobj(3, wbits=16 + window, memLevel=window - 7)
    return packer.compress(content) + packer.flush()
