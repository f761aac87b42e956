"""A league's seasons."""

from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import UNSET, Meta, Struct, UnsetType

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, given
from eventlog.errors import Invalid
from eventlog.events import Time
from leagues import access
from leagues.api.fields import Title
from leagues.models import League, Season
from leagues.rules.schemes import USUAL_PLACES, PointsBy, Scheme
from leagues.seasons import change, save_season

_MOST_PLACES = 500

BestOf = Annotated[
    int, Meta(ge=1, le=1000, description="How many of a member's tournaments count.")
]
Points = Annotated[float, Meta(ge=0, le=100_000)]


class NewScheme(Body):
    by: PointsBy
    places: Annotated[
        list[Points] | None,
        Meta(
            description="With `place`: from first place down. 10, 8, 6, 5, 4, 3, 2, 1 by default."
        ),
    ] = None
    attendance: Annotated[Points, Meta(description="For each tournament played.")] = 0.0


class NewSeason(Body):
    name: Title
    best_of: BestOf | None = None
    scheme: NewScheme | None = None


class SeasonChange(Body):
    name: Title | UnsetType = UNSET
    best_of: BestOf | UnsetType | None = UNSET
    scheme: NewScheme | UnsetType | None = UNSET


class SeasonView(Struct):
    id: UUID
    league: UUID
    name: str
    best_of: Annotated[int | None, Meta(description="Null: every tournament counts.")]
    scheme: Scheme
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
        season = once.make(UUID, lambda: save_season(new, **_changes(body)))
        return _season(league.seasons.get(id=season))


class OneSeason(Endpoint):
    @operation("get_season", needs=access.SEE_SEASON)
    def get(self, season: Season) -> SeasonView:
        """A season."""
        return _season(season)

    @operation("change_season", needs=access.CHANGE_SEASON)
    def patch(self, caller: Caller, once: Once, season: Season, body: SeasonChange) -> SeasonView:
        """Rename a season, or change its points. Its whole table follows at once."""
        once.do(lambda: change(season, caller.id, **_changes(body)))
        return _season(season)


def _season(season: Season) -> SeasonView:
    return SeasonView(
        season.id, season.league_id, season.name, season.best_of, season.scheme, season.created
    )


def _changes(body: NewSeason | SeasonChange) -> dict[str, Any]:
    changes = given(body)
    if "scheme" in changes:
        changes["scheme"] = _scheme(changes["scheme"] or NewScheme(PointsBy.SHARE))
    return changes


def _scheme(new: NewScheme) -> Scheme:
    places = tuple(new.places or ())
    if places and new.by is not PointsBy.PLACE:
        raise Invalid("scheme.places", _("Points for places need a scheme by place."))
    if len(places) > _MOST_PLACES:
        raise Invalid(
            "scheme.places",
            ngettext(
                "Give points for %(most)s place at most.",
                "Give points for %(most)s places at most.",
                _MOST_PLACES,
            )
            % {"most": _MOST_PLACES},
        )
    if list(places) != sorted(places, reverse=True):
        raise Invalid("scheme.places", _("Start with first place. No later place may get more."))
    return Scheme(
        new.by, places or (USUAL_PLACES if new.by is PointsBy.PLACE else ()), new.attendance
    )
