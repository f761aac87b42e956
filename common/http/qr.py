"""QR codes for this installation's own addresses."""

from typing import Annotated

import segno
from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.addresses import public_url
from common.http.endpoints import Endpoint, operation
from common.http.parsing import Body
from common.http.throttles import Throttle, address_of

_codes = Throttle(3000)  # an organizer prints one for each entrant


class LocalAddress(Body):
    path: Annotated[
        str, Meta(pattern=r"^/([!-.0-~][!-~]*)?$", max_length=200, examples=["/join/KQ7M2X"])
    ]


class QrCode(Struct):
    url: Annotated[str, Meta(description="The whole address, as phones can reach it.")]
    rows: Annotated[list[str], Meta(description="1 is dark. Leave a light margin of four.")]


class QrCodes(Endpoint):
    @operation("make_qr_code", stores=False)
    def post(self, request: HttpRequest, body: LocalAddress) -> QrCode:
        """The public address of a page here, and its QR code.

        Nothing is stored. It is a POST so that a private link stays out of every log.
        """
        _codes.hit(address_of(request))
        url = public_url(request, body.path)
        return QrCode(url, ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix])
