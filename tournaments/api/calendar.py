from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Meta

from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.parsing import Query
from leagues import access, calendar_keys
from tournaments import calendar


class CalendarKey(Query):
    key: Annotated[
        str, Meta(max_length=400, description="In a private league's `calendar` address.")
    ] = ""


class LeagueCalendar(Endpoint):
    @operation("get_league_calendar", confined=True, guarded=False, produces="text/calendar")
    def get(
        self, request: HttpRequest, caller: Caller | None, league: UUID, query: CalendarKey
    ) -> HttpResponse:
        """A league's dates as an iCalendar feed, from a year ago on."""
        reader = calendar_keys.holder_of(query.key, league) if query.key else caller
        feed = calendar.feed(access.readable_league(reader, league), partial(public_url, request))
        response = HttpResponse(feed, content_type="text/calendar; charset=utf-8")
        response["Cache-Control"] = "no-store"
        return response
