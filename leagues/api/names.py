"""What the family filter covers, and the names that a league lets past it."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.models import AllowedName
from accounts.players import clean_name
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from leagues import access, moderation
from leagues.models import League
from matching.rudeness import covered_languages


class FilterCoverage(Struct):
    languages: Annotated[
        list[str], Meta(description="With a deck in any other, only English words are caught.")
    ]


class NameToAllow(Body):
    name: Name


class NameAllowed(Struct):
    id: UUID
    name: str


class Coverage(Endpoint):
    @operation("get_family_filter")
    def get(self) -> FilterCoverage:
        """The languages that the family filter has a word list for."""
        return FilterCoverage(covered_languages())


class AllowedNames(Endpoint):
    @operation("list_allowed_names", needs=access.MODERATE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[NameAllowed]:
        """List the names that staff have let past the family filter."""
        scope = league.scope
        allowed = AllowedName.objects.filter(scope=scope).order_by("key")
        return page_of(
            request, query, allowed, lambda page: [NameAllowed(one.id, one.name) for one in page]
        )

    @operation("allow_name", needs=access.MODERATE, status=201, sample={"name": "Dick"})
    def post(self, caller: Caller, once: Once, league: League, body: NameToAllow) -> NameAllowed:
        """Let a whole name past the family filter in this league. For its staff.

        A 400 that the filter causes has `refused_names`. Allow them, and send the request again.
        """
        made = once.make(UUID, lambda: moderation.allow_name(league, caller.id, body.name))
        return NameAllowed(made, clean_name(body.name))


class OneAllowedName(Endpoint):
    @operation("disallow_name", needs=access.MODERATE)
    def delete(self, caller: Caller, once: Once, league: League, allowed: UUID) -> None:
        """Leave a name to the filter again. Members who have it are shown by a stand-in."""
        once.do(lambda: moderation.disallow_name(league, caller.id, allowed))
