"""DRF views whose signatures are their contract.

    class Games(Endpoint):
        @operation("create_game", status=201)
        def post(self, caller: Caller, once: Once, body: NewGame) -> GameView:
            '''Create a game.'''

A handler is given only what it names, and the OpenAPI schema is made from the same annotations:

    request   the HttpRequest
    caller    `Caller` to require a token, `Caller | None` to welcome one; leave out if public
    once      required of every authenticated write: see `Once`
    body      a `Body`;  query  a `Query`;  upload  the multipart field `file`
    others    from the path

It returns a Struct or a `Deferred` one, None for 204, or an HttpResponse of what it `produces`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, cast, get_args, get_origin, get_type_hints

from django.conf import settings
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.views import APIView

from common.http import guards, parsing, replies
from common.http.callers import Caller
from common.http.idempotency import Once
from common.http.problems import Unauthorized
from common.http.throttles import Throttle
from eventlog.errors import Forbidden

_per_token = Throttle(settings.REQUESTS_PER_MINUTE)


@dataclass(frozen=True)
class Operation:
    handler: Callable[..., Any]
    name: str
    status: int = 200
    confined: bool = False
    produces: str = "application/json"
    examples: Mapping[str, Callable[[], Any]] = field(default_factory=dict)
    sample: Mapping[str, Any] | None = None
    races_clock: bool = False
    starts_clock: bool = False
    guarded: bool = True

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @property
    def returns(self) -> Any:
        hint = self.hints["return"]
        return get_args(hint)[0] if get_origin(hint) is replies.Deferred else hint

    def __call__(self, view: APIView, request: Request, path: dict[str, Any]) -> HttpResponseBase:
        if self.guarded:
            guards.check(path, lambda: cast(Caller | None, request.user))
        reply = self.handler(view, **path, **self._arguments(request, path))
        if isinstance(reply, HttpResponseBase):
            return reply
        if reply is None:
            return HttpResponse(status=204)
        if request.method in ("GET", "HEAD"):
            return replies.to_read(request._request, reply)
        return replies.to_write(request._request, reply, self.status)

    def _arguments(self, request: Request, path: dict[str, Any]) -> dict[str, Any]:
        given: dict[str, Any] = {}
        if "request" in self.hints:
            given["request"] = request._request
        if "caller" in self.hints:
            caller = self._admit(request.user)
            given["caller"] = guards.acting(path, caller) if caller and self.confined else caller
        if "once" in self.hints:
            given["once"] = Once(request, given["caller"])
        if "query" in self.hints:
            given["query"] = parsing.parse_query(request._request, self.hints["query"])
        if "body" in self.hints:
            given["body"] = parsing.parse_body(request._request, self.hints["body"])
        if "upload" in self.hints:
            given["upload"] = parsing.parse_upload(request._request)
        return given

    def _admit(self, caller: Any) -> Caller | None:
        required = self.hints["caller"] is Caller
        if caller is None:
            if required:
                raise Unauthorized("not_authenticated", "Send a token as Authorization: Bearer.")
            return None
        _per_token.hit(caller.token)
        if caller.confined_to and not self.confined:
            if required:
                raise Forbidden("confined_token", "This token acts only in its league or game.")
            return None
        return caller


def operation(
    name: str,
    *,
    status: int = 200,
    confined: bool = False,
    stores: bool = True,
    produces: str = "application/json",
    examples: Mapping[str, Callable[[], Any]] | None = None,
    sample: Mapping[str, Any] | None = None,
    races_clock: bool = False,
    starts_clock: bool = False,
    guarded: bool = True,
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Declare a handler. `name` is what generated clients call it, so it can never change.

    `confined` admits tokens that act in one scope; the handler must then ask `caller.reaches`.
    `stores=False` marks a POST that writes nothing. `examples` are of the reply, by title.
    `sample` is a body to show, where one with every field filled in would be refused.
    `races_clock` marks a write that counts by when it arrived, and that timers wait for.
    `starts_clock` marks one that sets players racing, and so waits while the server is behind.
    `guarded=False` skips the `guards`, for a handler that knows its caller by other means.
    """

    def declare(handler: Callable[..., Any]) -> Callable[..., Any]:
        shown = produces, examples or {}, sample
        spec = Operation(
            handler, name, status, confined, *shown, races_clock, starts_clock, guarded
        )
        writes = stores and handler.__name__ != "get" and spec.hints.get("caller") is Caller
        if writes and "once" not in spec.hints:
            raise TypeError(f"{name} must take `once`, to honour Idempotency-Key")

        @wraps(handler)
        def method(view: APIView, request: Request, **path: Any) -> HttpResponseBase:
            return spec(view, request, path)

        method.operation = spec  # type: ignore[attr-defined]
        return method

    return declare


class _NoNegotiation(BaseContentNegotiation):
    """Each operation has one media type, whatever the client accepts."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Endpoint(APIView):
    content_negotiation_class = _NoNegotiation
    metadata_class = None

    def perform_authentication(self, request: Request) -> None:
        """Left until a handler asks for its caller, so a stale token cannot block signing in."""

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)
