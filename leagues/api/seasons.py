"""A league's seasons."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import UNSET, Meta, Struct, UnsetType

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from eventlog.events import Time
from leagues import access
from leagues.api.fields import Title, given
from leagues.models import League, Season
from leagues.seasons import save_season

BestOf = Annotated[
    int, Meta(ge=1, le=1000, description="How many of a member's tournaments count.")
]


class NewSeason(Body):
    name: Title
    best_of: BestOf | None = None


class SeasonChange(Body):
    name: Title | UnsetType = UNSET
    best_of: BestOf | UnsetType | None = UNSET


class SeasonView(Struct):
    id: UUID
    league: UUID
    name: str
    best_of: Annotated[int | None, Meta(description="Null: every tournament counts.")]
    created: Time


class Seasons(Endpoint):
    @operation("list_seasons", needs=access.SEE)
    def get(self, request: HttpRequest, league: League, query: Paged) -> Page[SeasonView]:
        """A league's seasons, newest first."""
        seasons = league.seasons.order_by("-created", "id")
        return page_of(request, query, seasons, lambda page: [_season(one) for one in page])

    @operation("create_season", needs=access.ORGANIZE, status=201)
    def post(self, caller: Caller, once: Once, league: League, body: NewSeason) -> SeasonView:
        """Start a season. A tournament joins it by its `season`."""
        new = Season(league=league)
        season = once.make(UUID, lambda: save_season(new, **given(body)))
        return _season(league.seasons.get(id=season))


class OneSeason(Endpoint):
    @operation("get_season", needs=access.SEE_SEASON)
    def get(self, season: Season) -> SeasonView:
        """A season."""
        return _season(season)

    @operation("change_season", needs=access.CHANGE_SEASON)
    def patch(self, caller: Caller, once: Once, season: Season, body: SeasonChange) -> SeasonView:
        """Rename a season, or change how many tournaments count."""
        once.do(lambda: save_season(season, **given(body)))
        return _season(season)


def _season(season: Season) -> SeasonView:
    return SeasonView(season.id, season.league_id, season.name, season.best_of, season.created)
