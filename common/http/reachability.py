"""How phones reach this server, and how it is doing, for the organizer's pages."""

from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.addresses import public_url
from common.http.endpoints import Endpoint, operation
from eventlog import intake


class Installation(Struct):
    address: Annotated[
        str, Meta(description="What links and QR codes begin with.", examples=["http://10.0.0.7"])
    ]
    reachable: Annotated[
        bool, Meta(description="False if that address works only on the server's own machine.")
    ]
    seconds_behind: Annotated[
        float,
        Meta(description="How long requests are queueing. Games slow down, and lose nothing."),
    ]
    mail: Annotated[bool, Meta(description="It can send reminders and sign-in links.")] = False


class ThisInstallation(Endpoint):
    @operation("get_installation")
    def get(self, request: HttpRequest) -> Installation:
        """The address that phones are given, and whether the server is keeping up."""
        address = public_url(request, "/").removesuffix("/")
        reachable = not is_local(urlsplit(address).hostname or "")
        return Installation(
            address, reachable, round(intake.seconds_behind(), 1), settings.SENDS_MAIL
        )


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
