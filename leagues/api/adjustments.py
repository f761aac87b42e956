"""Bonuses and penalties in a season. A tournament takes the same request."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from leagues import access, adjustments
from leagues.adjustments import Adjustment
from leagues.models import Season


class NewAdjustment(Body):
    player: UUID
    points: Annotated[
        float, Meta(ge=-100_000, le=100_000, description="Negative for a penalty.", examples=[-2])
    ]
    reason: Annotated[Reason, Meta(description="Whoever may see the standings can read it.")]


class SeasonAdjustments(Endpoint):
    @operation("list_season_adjustments", needs=access.SEE_SEASON)
    def get(self, request: HttpRequest, season: Season, query: Paged) -> Page[Adjustment]:
        """A season's own bonuses and penalties, oldest first."""
        return page_of(request, query, adjustments.of_season(season))

    @operation("adjust_season_points", needs=access.CHANGE_SEASON, status=201)
    def post(self, caller: Caller, once: Once, season: Season, body: NewAdjustment) -> Adjustment:
        """Give a member a bonus or a penalty in a season's table."""
        given = body.player, body.points, body.reason
        id = once.make(UUID, lambda: adjustments.give(season, caller.id, *given))
        return Adjustment(id, body.player, body.points, body.reason.strip())


class OneSeasonAdjustment(Endpoint):
    @operation("take_back_season_adjustment", needs=access.CHANGE_SEASON)
    def delete(self, caller: Caller, once: Once, season: Season, adjustment: UUID) -> None:
        """Take back a season's bonus or penalty."""
        once.do(lambda: adjustments.take_back(season, caller.id, adjustment))
