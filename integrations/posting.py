"""One request to a receiver that cannot be trusted to answer, to be brief or to be honest."""

import asyncio
import math
import socket
import ssl
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import httpx
from django.utils.http import parse_http_date_safe

from eventlog import clock
from integrations import targets

TIMEOUT_SECONDS = 15.0
_CONNECT_SECONDS = 5


@dataclass(frozen=True)
class Outcome:
    status: int | None = None
    error: str = ""
    retry_after: int = 0

    @property
    def succeeded(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def post(address: str, headers: Mapping[str, str], body: bytes) -> Outcome:
    url = httpx.URL(address)
    try:
        addresses = targets.addresses_of(url.raw_host.decode())
        # httpx times each read alone, so a receiver that dribbles could hold us for ever.
        return asyncio.run(asyncio.wait_for(_post(url, addresses, headers, body), TIMEOUT_SECONDS))
    except targets.PrivateAddress:
        return Outcome(error="private_address")
    except socket.gaierror:
        return Outcome(error="unknown_host")
    except TimeoutError:
        return Outcome(error="timeout")
    except (httpx.HTTPError, OSError):
        return Outcome(error="bad_response")


async def _post(
    url: httpx.URL, addresses: Sequence[str], headers: Mapping[str, str], body: bytes
) -> Outcome:
    error = "no_connection"
    # A bare transport follows no redirect, and takes no proxy from the environment.
    async with httpx.AsyncHTTPTransport(verify=_tls()) as transport:
        for address in addresses:
            request = httpx.Request(
                "POST",
                url.copy_with(host=address),
                headers={"Host": url.netloc.decode(), **headers},
                content=body,
                extensions={
                    "sni_hostname": url.raw_host.decode(),
                    "timeout": {"connect": _CONNECT_SECONDS},
                },
            )
            try:
                response = await transport.handle_async_request(request)
            except (httpx.ConnectError, httpx.ConnectTimeout) as failure:
                error = "tls" if "SSL" in str(failure) else error
                continue
            await response.aclose()  # its body is never read
            return Outcome(response.status_code, retry_after=_retry_after(response))
    return Outcome(error=error)


def _retry_after(response: httpx.Response) -> int:
    """It gives seconds or a date."""
    asked = response.headers.get("Retry-After", "")
    if asked.isdecimal():
        return int(asked[:10])
    moment = parse_http_date_safe(asked)
    return max(0, math.ceil(moment - clock.now().timestamp())) if moment else 0


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
