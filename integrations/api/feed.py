from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Annotated, Any

from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import After, url_with
from eventlog.restores import Positions
from integrations import keys, league_feed
from leagues.models import League

LeagueEntry: Any = reduce(or_, league_feed.SHAPES.values())


class LeagueFeedPage(Struct):
    """Follow `next` until it is null. The feed is read forwards, so `previous` always is."""

    results: Sequence[Annotated[LeagueEntry, Meta(title="FeedEntry")]]
    next: str | None
    previous: str | None


class Feed(Endpoint):
    @operation("read_league_feed", needs=keys.READ_FEED)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: After
    ) -> LeagueFeedPage:
        """The league's results, corrections and rounds, in order.

        Keep the last `position`, and pass it as `after`: nothing ever appears behind it. If a
        restore has undone it, the reply is 409 `start_again`. For the league's organizers,
        and its keys with the `feed` scope.
        """
        found = league_feed.read(league, Positions().own(query.after), query.limit + 1)
        page, more = found[: query.limit], len(found) > query.limit
        following = url_with(request, "after", page[-1].position) if more else None
        return LeagueFeedPage(page, following, None)
