"""Lists, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from django.db.models import QuerySet
from django.http import HttpRequest
from msgspec import Meta, Struct
from rest_framework.utils.urls import replace_query_param

from common.http.limits import MAX_INTEGER
from common.http.parsing import Query

T = TypeVar("T")

Limit = Annotated[int, Meta(ge=1, le=200, description="How many results a page holds.")]
Position = Annotated[int, Meta(ge=0, le=MAX_INTEGER)]


class Page(Struct, Generic[T]):
    """Follow `next` until it is null."""

    results: Sequence[T]
    next: str | None
    previous: str | None


class Paged(Query):
    limit: Limit = 50
    offset: Annotated[Position, Meta(description="How many results to skip.")] = 0


class After(Query):
    after: Annotated[Position, Meta(description="The last one that you already have.")] = 0
    limit: Limit = 200


def page_of(
    request: HttpRequest,
    query: Paged,
    items: QuerySet[Any] | Sequence[Any],
    show: Callable[[list[Any]], Sequence[T]] = list,
) -> Page[T]:
    """`items` must be in a total order. `show` gets the whole page, to look things up at once."""
    end = query.offset + query.limit
    found = list(items[query.offset : end + 1])
    return Page(
        show(found[: query.limit]),
        next=url_with(request, "offset", end) if len(found) > query.limit else None,
        previous=_previous(request, "offset", query.offset, query.limit),
    )


def page_after(
    request: HttpRequest, query: After, results: Sequence[T], more_after: int | None
) -> Page[T]:
    """A page of a log. `more_after` is its last position, if more follow."""
    return Page(
        results,
        next=None if more_after is None else url_with(request, "after", more_after),
        previous=_previous(request, "after", query.after, query.limit),
    )


def url_with(request: HttpRequest, parameter: str, value: int | str) -> str:
    return replace_query_param(request.build_absolute_uri(), parameter, value)


def _previous(request: HttpRequest, parameter: str, start: int, limit: int) -> str | None:
    return url_with(request, parameter, max(start - limit, 0)) if start else None
