"""What a route declares, for the layers that act before its handler does."""

from functools import lru_cache

from django.urls import Resolver404, ResolverMatch, resolve

from common.http.endpoints import Operation


@lru_cache(maxsize=1024)  # a table's or a room's sheets all have one path
def operation_at(method: str, path: str) -> Operation | None:
    try:
        return operation_of(method, resolve(path))
    except Resolver404:
        return None


def operation_of(method: str, match: ResolverMatch | None) -> Operation | None:
    view = getattr(match and match.func, "cls", None)
    return getattr(getattr(view, method.lower(), None), "operation", None)
