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
    others    from the path. The first id is resolved by the permission that the route `needs`,
              and the handler gets the thing itself unless it asks for a `UUID`

It returns a Struct or a `Deferred` one, None for 204, or an HttpResponse of what it `produces`.
"""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache, cached_property, wraps
from typing import Any, get_args, get_origin, get_type_hints
from uuid import UUID

from django.conf import settings
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.views import APIView

from common.http import gate, memo, parsing, problems, replies
from common.http.callers import Caller
from common.http.idempotency import Once
from common.http.problems import Unauthorized
from common.http.throttles import Throttle
from eventlog.errors import Forbidden, NotFound

_per_token = Throttle(settings.REQUESTS_PER_MINUTE)

Signed = Callable[[HttpRequest, UUID], Caller | None]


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
    needs: gate.Permission[Any] | None = None
    signed: Signed | None = None
    key: str = ""

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @property
    def returns(self) -> Any:
        hint = self.hints["return"]
        return get_args(hint)[0] if get_origin(hint) is replies.Deferred else hint

    def __call__(
        self, view: APIView, request: HttpRequest, path: dict[str, Any]
    ) -> HttpResponseBase:
        caller = self._identify(view, request, path)
        try:
            caller, things = self._pass_gate(request, caller, path)
        except (Forbidden, NotFound):
            if self.returns is type(None) and self._is_retry(request, caller):
                return HttpResponse(status=204)  # it deleted the thing, or the caller's place in it
            raise
        reply = self.handler(view, **things, **self._arguments(request, caller))
        if isinstance(reply, HttpResponseBase):
            return reply
        if reply is None:
            return HttpResponse(status=204)
        if request.method in ("GET", "HEAD"):
            return replies.to_read(request, reply)
        return replies.to_write(request, reply, self.status)

    def _identify(self, view: APIView, request: HttpRequest, path: dict[str, Any]) -> Caller | None:
        if self.signed and (holder := self.signed(request, next(iter(path.values())))):
            return holder
        if "caller" not in self.hints and not self.needs:
            return None
        try:
            caller = _authenticated(view, request)
        except Unauthorized:
            if "caller" in self.hints:
                raise
            return None  # a stale token can still read what is public
        if caller and "caller" in self.hints:
            _per_token.hit(caller.token)
        return caller and caller.using(self.key)

    def _pass_gate(
        self, request: HttpRequest, caller: Caller | None, path: dict[str, Any]
    ) -> tuple[Caller | None, dict[str, Any]]:
        if self.needs is None:
            self._require_token(caller)
            return caller, path
        name, id = next(iter(path.items()), ("", UUID(int=0)))
        thing = gate.find(caller, self.needs.resource, id)
        self._require_token(caller)
        if caller and self.confined:
            caller = self.needs.resource.acting(caller, thing)
        try:
            gate.require(caller, self.needs, thing)
        except (Forbidden, NotFound):
            if not (self.needs.expendable and self._is_retry(request, caller)):
                raise
        return caller, path if self.hints.get(name, UUID) is UUID else path | {name: thing}

    def _require_token(self, caller: Caller | None) -> None:
        if self.hints.get("caller") is not Caller:
            return
        if caller is None or caller.is_idle_key:
            raise gate.no_token()
        if caller.confined_to and not self.confined:
            raise Forbidden("confined_token", _("This token acts only in its league or game."))

    def _is_retry(self, request: HttpRequest, caller: Caller | None) -> bool:
        return caller is not None and "once" in self.hints and Once(request, caller).is_retry()

    def _arguments(self, request: HttpRequest, caller: Caller | None) -> dict[str, Any]:
        given: dict[str, Any] = {}
        if "request" in self.hints:
            given["request"] = request
        if "caller" in self.hints:
            given["caller"] = caller if self.confined or (caller and caller.reaches()) else None
        if "once" in self.hints:
            given["once"] = Once(request, given["caller"])
        if "query" in self.hints:
            given["query"] = parsing.parse_query(request, self.hints["query"])
        if "body" in self.hints:
            given["body"] = parsing.parse_body(request, self.hints["body"])
        if "upload" in self.hints:
            given["upload"] = parsing.parse_upload(request)
        return given


def operation(
    name: str,
    *,
    needs: gate.Permission[Any] | None = None,
    status: int = 200,
    confined: bool = False,
    signed: Signed | None = None,
    key: str = "",
    stores: bool = True,
    produces: str = "application/json",
    examples: Mapping[str, Callable[[], Any]] | None = None,
    sample: Mapping[str, Any] | None = None,
    races_clock: bool = False,
    starts_clock: bool = False,
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Declare a handler. `name` is what generated clients call it, so it can never change.

    `needs` is the permission that the gate asks for, on the first id in the path.
    `confined` admits tokens that act in one scope, as far as that permission does.
    `signed` reads a credential from the address, for clients that can send no header.
    `key` is the scope with which an API key acts here, if not the one for that kind of thing.
    `stores=False` marks a POST that writes nothing. `examples` are of the reply, by title.
    `sample` is a body to show, where one with every field filled in would be refused.
    `races_clock` marks a write that counts by when it arrived, and that timers wait for.
    `starts_clock` marks one that sets players racing, and so waits while the server is behind.
    """

    def declare(handler: Callable[..., Any]) -> Callable[..., Any]:
        shown = produces, examples or {}, sample
        access = needs, signed, key or (needs.resource.key if needs else "")
        spec = Operation(
            handler, name, status, confined, *shown, races_clock, starts_clock, *access
        )
        writes = stores and handler.__name__ != "get" and spec.hints.get("caller") is Caller
        if writes and "once" not in spec.hints:
            raise TypeError(f"{name} must take `once`, to honour Idempotency-Key")
        kinds = (hint for hint in spec.hints.values() if isinstance(hint, type))
        if needs is None and any(issubclass(kind, UUID | Model) for kind in kinds):
            raise TypeError(f"{name} takes an id, so it must say which permission it `needs`")

        @wraps(handler)
        def method(view: APIView, request: HttpRequest, **path: Any) -> HttpResponseBase:
            return spec(view, request, path)

        method.operation = spec  # type: ignore[attr-defined]
        return method

    return declare


class Endpoint(APIView):
    """Each operation has one media type and checks for itself, so DRF's steps before it are left
    out. That also puts off authentication, so that a stale token cannot block signing in."""

    def dispatch(self, request: HttpRequest, *args: Any, **path: Any) -> HttpResponseBase:
        method, allowed = request.method or "", _methods_of(type(self))  # type: ignore[arg-type]
        response: HttpResponseBase | None
        try:
            if method not in allowed:
                raise MethodNotAllowed(method)
            with memo.reading() if method == "GET" else nullcontext():
                response = getattr(self, method.lower())(request, **path)
        except Exception as error:
            if (response := problems.from_exception(error, {})) is None:
                raise
        response["Allow"] = ", ".join(allowed)
        return response

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)


@cache
def _methods_of(endpoint: type[Endpoint]) -> list[str]:
    view = endpoint()
    view.setup(HttpRequest())  # which adds HEAD
    return view.allowed_methods


def _authenticated(view: APIView, request: HttpRequest) -> Caller | None:
    [scheme] = view.get_authenticators()
    found = scheme.authenticate(request)  # type: ignore[arg-type]
    return found[0] if found else None
