"""What a route declares, for the layers that act before its handler does."""

from functools import lru_cache
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest
from django.urls import Resolver404, ResolverMatch, resolve

from common.http.endpoints import Operation

_match = lru_cache(maxsize=2048)(resolve)  # a table's or a room's sheets all have one path


class Handler(WSGIHandler):
    """Django, which need not find again the route that the gateway has just looked at."""

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        request.resolver_match = match = _match(request.path_info)
        return match

    def make_view_atomic(self, view: Any) -> Any:
        """Commands open their own transactions."""
        return view


def operation_at(method: str, path: str) -> Operation | None:
    try:
        return operation_of(method, _match(path))
    except Resolver404:
        return None


def operation_of(method: str, match: ResolverMatch | None) -> Operation | None:
    view = getattr(match and match.func, "cls", None)
    return getattr(getattr(view, method.lower(), None), "operation", None)
