"""Sockets and addresses of this machine."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Without it a reply's body would wait for its headers' ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_connections() -> None:
    """Each phone holds two sockets, and the usual limit on open files is 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10_240):  # macOS reports no hard limit, yet has one
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, soft), hard))
            return


def lan_addresses() -> list[str]:
    """This machine's addresses, with those that Wi-Fi routers usually give out first."""
    found = [
        ip_address(str(i.ip)) for adapter in ifaddr.get_adapters() for i in adapter.ips if i.is_IPv4
    ]
    usable = [
        str(address) for address in found if not (address.is_loopback or address.is_link_local)
    ]
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")))
