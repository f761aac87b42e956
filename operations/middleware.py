"""Gives each request an id, and times and logs it."""

import logging
import random
import re
from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from common.http import routing
from common.http.gateway import arrival_of
from eventlog import clock
from operations import logs, metrics

log = logging.getLogger("wordnight.requests")

HEADER = "X-Request-ID"
_FIT_FOR_A_LOG = re.compile(r"[\w-]{1,64}", re.ASCII)
_POLLED = ("healthz", "metrics")


def observe(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        given = request.META.get("HTTP_X_REQUEST_ID")
        id = (
            given if given and _FIT_FOR_A_LOG.fullmatch(given) else f"{random.getrandbits(64):016x}"
        )
        arrived, outer = arrival_of(request), logs.request_id.set(id)
        try:
            response = get_response(request)
            response[HEADER] = id
            seconds = (clock.now() - arrived).total_seconds()
            operation = routing.operation_of(request.method or "", request.resolver_match)
            metrics.observe_request(
                operation.name if operation else None, request.method, response, seconds
            )
            if log.isEnabledFor(logging.INFO):
                _log(request, response.status_code, seconds)
            return response
        finally:
            logs.request_id.reset(outer)

    return middleware


def _log(request: HttpRequest, status: int, seconds: float) -> None:
    """The route and its ids, never the address: that may hold a ticket or a join code."""
    match = request.resolver_match
    if status == 200 and (match is None or match.route in _POLLED):
        return  # a static file, or a probe
    route, ms = f"/{match.route}" if match else None, round(seconds * 1000)
    ids = {name: id for name, id in match.kwargs.items() if isinstance(id, UUID)} if match else {}
    fields = {"method": request.method, "route": route, "ids": ids, "status": status, "ms": ms}
    said = request.method, route or "(no route)", status, ms
    log.info("%s %s %d in %d ms", *said, extra={"fields": fields})
