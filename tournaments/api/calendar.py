from functools import partial
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from msgspec import Meta

from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.downloads import Lang, answer_in
from common.http.endpoints import Endpoint, operation
from common.http.parsing import Query
from leagues import access, calendar_keys
from leagues.models import League
from tournaments import calendar


class CalendarKey(Query):
    key: Annotated[
        str, Meta(max_length=400, description="In a private league's `calendar` address.")
    ] = ""
    lang: Lang = ""


class LeagueCalendar(Endpoint):
    @operation(
        "get_league_calendar",
        needs=access.SEE,
        confined=True,
        signed=calendar_keys.in_query,
        produces="text/calendar",
    )
    def get(
        self, request: HttpRequest, caller: Caller | None, league: League, query: CalendarKey
    ) -> HttpResponse:
        """A league's dates as an iCalendar feed, from a year ago on."""
        answer_in(request, query.lang)
        feed = calendar.feed(league, partial(public_url, request))
        response = HttpResponse(feed, content_type="text/calendar; charset=utf-8")
        response["Cache-Control"] = "no-store"
        return response
