"""Every error as an RFC 9457 problem document with a stable `code`."""

import logging
import math
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, InternalError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext as _
from psycopg.errors import IdleInTransactionSessionTimeout
from rest_framework import exceptions

from common.http.encoding import encode
from eventlog import failures
from eventlog.errors import Forbidden, Invalid, NotFound, Refusal, TooLarge

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"


class Fault(msgspec.Struct):
    """One thing wrong with the input: in a field of the request, or in a row of a file."""

    message: str
    field: str | msgspec.UnsetType = msgspec.UNSET
    row: int | msgspec.UnsetType | None = msgspec.UNSET


class Problem(msgspec.Struct):
    """An error. Programs read `code`; people read `detail`."""

    type: str
    title: Annotated[str, msgspec.Meta(examples=["Conflict"])]
    status: Annotated[int, msgspec.Meta(examples=[409])]
    code: Annotated[str, msgspec.Meta(examples=["too_late"])]
    detail: Annotated[str, msgspec.Meta(examples=["Time is up for round 2."])]
    errors: list[Fault] = []


class BadRequest(Refusal):
    """The input is wrong as a whole, not in one field."""


class Unauthorized(Refusal):
    """The caller has not shown who they are."""


class KeyReused(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "idempotency_key_reused", _("This Idempotency-Key was used for a different request.")
        )


class Throttled(Refusal):
    def __init__(self, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        super().__init__(
            "throttled",
            _("Too many requests. Try again in %(seconds)s s.") % {"seconds": self.seconds},
        )


class TimedOut(Refusal):
    def __init__(self) -> None:
        super().__init__("timed_out", _("The request took too long to arrive. Send it again."))


class Busy(Refusal):
    def __init__(self, cause: str) -> None:
        # Translators: the cause is a whole sentence.
        super().__init__("unavailable", _("%(cause)s Try again shortly.") % {"cause": cause})


EXPECTED = (Refusal, OperationalError, InterfaceError)

_STATUSES: dict[type[Refusal], int] = {
    BadRequest: 400,
    Invalid: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    TimedOut: 408,
    TooLarge: 413,
    KeyReused: 422,
    Throttled: 429,
    Busy: 503,
    Refusal: 409,
}


def problem(status: int, code: str, detail: str, **extra: Any) -> HttpResponse:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    body |= {"code": code, "detail": detail, **extra}
    return HttpResponse(encode(body), status=status, content_type=MEDIA_TYPE)


def from_refusal(refusal: Refusal) -> HttpResponse:
    status = next(_STATUSES[kind] for kind in type(refusal).__mro__ if kind in _STATUSES)
    response = problem(status, refusal.code, refusal.detail, **refusal.extra)
    if isinstance(refusal, Unauthorized):
        response["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, Throttled):
        response["Retry-After"] = str(refusal.seconds)
    if isinstance(refusal, Busy):
        response["Retry-After"] = "1"
    return response


def unavailable(cause: str) -> HttpResponse:
    return from_refusal(Busy(cause))


def from_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """DRF's exception handler. What it does not know goes on to `server_error`."""
    match error:
        case Refusal():
            return from_refusal(error)
        case OperationalError() | InterfaceError():
            return unavailable(_(failures.report("A request", error)))
        case InternalError(__cause__=IdleInTransactionSessionTimeout()):
            log.warning("The database undid a command that had stalled")
            return unavailable(_("The server stalled, and nothing was stored."))
        case Http404():
            return from_refusal(NotFound(_("There is no such resource.")))
        case RequestDataTooBig():
            return from_refusal(TooLarge(_("The request's body is too large.")))
        case MultiPartParserError() | SuspiciousOperation():
            return problem(400, "malformed", _("The request cannot be read."))
        case exceptions.APIException():
            return problem(error.status_code, error.default_code, str(error.detail))
    return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(400, "malformed", _("The request cannot be read, or names an unknown host."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(403, "forbidden", _("You may not do this."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return from_refusal(NotFound(_("There is no such route.")))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(500, "server_error", _("Something went wrong on our side."))
