"""One web process: uvicorn, with the background chores beside it."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import uvicorn

from eventlog import chores, intake
from eventlog.hub import hub


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        from config.asgi import application

        super().__init__(
            uvicorn.Config(
                application,
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,  # Django decides, by WORDNIGHT_PROXIES
                server_header=False,
                # Longer than a round, so that the buzzer finds connections already open.
                timeout_keep_alive=75,
                timeout_graceful_shutdown=10,
            )
        )
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        chores.start()
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Streams end first, or uvicorn would wait for them; commands in hand are finished."""
        hub.close()
        await super().shutdown(sockets)
        chores.stop()
        intake.sign_off()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=4096)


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
