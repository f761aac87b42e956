"""Where a webhook may point. An organizer must not reach the operator's own network through it."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx
from django.conf import settings
from django.utils.translation import gettext as _

from eventlog.errors import Invalid

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# Older Pythons take these for public.
_SPECIAL = ip_network("192.0.0.0/24"), ip_network("2002::/16"), ip_network("3fff::/20")


class PrivateAddress(Exception):
    pass


def check_url(text: str) -> str:
    """Refuses early what is plainly wrong. Names are judged later, on every attempt."""
    text = text.strip()
    try:
        url = httpx.URL(text)
        host = url.raw_host.decode().rstrip(".")
        host.encode("idna")  # as the resolver will
    except (httpx.InvalidURL, UnicodeError):
        raise Invalid("url", _("This is not a valid URL.")) from None
    if url.scheme not in ("http", "https") or not host or "%" in host:
        raise Invalid("url", _("Give a whole URL that starts with https:// or http://."))
    if url.port is not None and not 0 < url.port < 2**16:
        raise Invalid("url", _("A port is 1 to 65535."))
    if url.userinfo:
        raise Invalid("url", _("A URL may not hold a username or password. Check the signature."))
    if not settings.WEBHOOKS_ALLOW_PRIVATE and _plainly_private(host):
        raise Invalid(
            "url",
            _(
                "This is a private or loopback address. "
                "The operator can allow those with WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE=1."
            ),
        )
    return text


def addresses_of(host: str) -> list[str]:
    """Connect to these and never to the name, which could resolve differently a second time."""
    addresses = resolve(host)
    if not (settings.WEBHOOKS_ALLOW_PRIVATE or all(map(is_public, addresses))):
        raise PrivateAddress(host)
    return addresses


def resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_public(str(IPv4Address(address.packed[-4:])))
        if address not in _GLOBAL_UNICAST:
            return False
    special = address.is_multicast or any(address in network for network in _SPECIAL)
    return address.is_global and not special


def _plainly_private(host: str) -> bool:
    if host.rpartition(".")[2] == "localhost":
        return True
    try:
        # inet_aton also reads 2130706433 and 0x7f.1, as resolvers do.
        return not is_public(host if ":" in host else socket.inet_ntoa(socket.inet_aton(host)))
    except OSError:
        return False
