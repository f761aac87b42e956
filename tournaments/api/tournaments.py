"""Creating, finding, changing and ending tournaments."""

from datetime import datetime
from functools import partial
from typing import Annotated, Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import UNSET, Meta, UnsetType

from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, given
from eventlog.errors import Invalid
from eventlog.events import Time
from games.api.games import KindName
from games.rules.settings import ChosenSettings
from leagues import access as leagues
from leagues import privacy
from leagues.api.fields import Title, WithAnyReason
from tournaments import access, entrants, lifecycle, listings, takebacks
from tournaments.aggregate import state_of
from tournaments.api.fields import ExpectedVersion
from tournaments.api.programmes import MAX_ROUNDS, Decks, Programme, what_is_played
from tournaments.api.summaries import TournamentView, tournament_view, tournament_views
from tournaments.models import Listing
from tournaments.rules.events import Schedule
from tournaments.rules.terms import MAX_ENTRANTS, Cut, Format, Ranking, Terms, TieBreak

RoundCount = Annotated[int, Meta(ge=1, le=MAX_ROUNDS, description="Before the cut.", examples=[3])]
TableSize = Annotated[
    int,
    Meta(
        ge=1, le=100, description="Tables may be a seat off. A room is scored by it.", examples=[4]
    ),
]
Jokers = Annotated[bool, Meta(description="Each entrant may double one round.")]
SameList = Annotated[
    bool, Meta(description="Keep to one list, with letters that the season has not had.")
]
Weight = Annotated[float, Meta(ge=0, le=1000, description="In its season's table.")]
Venue = Annotated[str, Meta(max_length=200, examples=["The Red Lion"])]
Description = Annotated[str, Meta(max_length=5000)]
Capacity = Annotated[
    int, Meta(ge=1, le=MAX_ENTRANTS, description="Later entrants wait for a place.", examples=[64])
]
Divisions = Annotated[
    list[str], Meta(description="A new name in the place of an old one renames that division.")
]


class NewCut(Body):
    size: Annotated[int, Meta(ge=1, le=MAX_ENTRANTS, examples=[4])]
    advance: Annotated[int, Meta(ge=1, le=100, description="From each table.")] = 2


class NewSchedule(Body):
    """For the `room` format. Round 1 opens at `starts_at`, and players go at their own pace."""

    every_days: Annotated[int, Meta(ge=1, le=366)] = 7
    open_hours: Annotated[int, Meta(ge=1, le=14 * 24, description="Each round.")] = 120
    review_hours: Annotated[int, Meta(ge=1, le=14 * 24, description="After it closes.")] = 24


class NewTournament(Body):
    league: UUID
    name: Title
    format: Format
    table_size: TableSize
    kind: Annotated[KindName, Meta(description="With a programme: the cut's.")] | UnsetType = UNSET
    rounds: RoundCount | UnsetType = UNSET
    programme: Programme | None = None
    ranking: Ranking = Ranking.PLACES
    jokers: Jokers = False
    same_list: SameList = False
    deck: Annotated[UUID | None, Meta(description="The starter deck by default.")] = None
    decks: Decks = []
    settings: ChosenSettings | None = None
    cut: NewCut | None = None
    check_in: Annotated[bool, Meta(description="Seat only those who have checked in.")] = False
    tie_breaks: Annotated[list[TieBreak] | None, Meta(description="All, by default.")] = None
    season: UUID | None = None
    weight: Weight = 1.0
    starts_at: Time | None = None
    venue: Venue = ""
    description: Description = ""
    capacity: Capacity | None = None
    divisions: Divisions = []
    schedule: NewSchedule | None = None


class TournamentChange(Body):
    """What is left out stays as it is. `settings` and `programme` are replaced as a whole."""

    name: Title | UnsetType = UNSET
    format: Format | UnsetType = UNSET
    rounds: RoundCount | UnsetType = UNSET
    programme: Programme | UnsetType | None = UNSET
    ranking: Ranking | UnsetType = UNSET
    jokers: Jokers | UnsetType = UNSET
    same_list: SameList | UnsetType = UNSET
    table_size: TableSize | UnsetType = UNSET
    deck: UUID | UnsetType | None = UNSET
    decks: Decks | UnsetType = UNSET
    settings: ChosenSettings | UnsetType = UNSET
    cut: NewCut | UnsetType | None = UNSET
    check_in: bool | UnsetType = UNSET
    tie_breaks: list[TieBreak] | UnsetType = UNSET
    season: UUID | UnsetType | None = UNSET
    weight: Weight | UnsetType = UNSET
    starts_at: Time | UnsetType | None = UNSET
    venue: Venue | UnsetType = UNSET
    description: Description | UnsetType = UNSET
    capacity: Capacity | UnsetType | None = UNSET
    divisions: Divisions | UnsetType = UNSET
    listed: bool | UnsetType = UNSET
    schedule: NewSchedule | UnsetType | None = UNSET
    reason: Annotated[
        Reason | None, Meta(description="For History, such as why it is unlisted.")
    ] = None
    expected_version: ExpectedVersion = None


class TournamentEnd(Body):
    early: Annotated[bool, Meta(description="Finish although rounds remain.")] = False


class Upcoming(Paged):
    upcoming: Annotated[
        bool, Meta(description="Only those with a start time that are not over, soonest first.")
    ] = False


class InSeason(Upcoming):
    season: UUID | None = None


class Tournaments(Endpoint):
    @operation("list_tournaments", key="tournaments", confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, query: Upcoming
    ) -> Page[TournamentView]:
        """Every listed league's tournaments, newest first."""
        visible = listings.listed(caller).filter(league__in=privacy.listed_leagues(caller))
        return _page(request, query, visible, caller)

    @operation(
        "create_tournament",
        key="tournaments",
        status=201,
        sample={
            "league": "00000000-0000-4000-8000-000000000001",
            "name": "Spring Open",
            "kind": "double_ditto",
            "format": "swiss",
            "rounds": 3,
            "table_size": 4,
        },
    )
    def post(self, caller: Caller, once: Once, body: NewTournament) -> TournamentView:
        """Create a tournament in a league that I organize."""
        gate.admit(caller, leagues.ORGANIZE, body.league)
        terms = Terms(
            **what_is_played(given(body)),
            format=body.format,
            table_size=body.table_size,
            ranking=body.ranking,
            jokers=body.jokers,
            same_list=body.same_list,
            cut=_cut(body.cut),
            check_in=body.check_in,
            tie_breaks=tuple(TieBreak if body.tie_breaks is None else body.tie_breaks),
            season=body.season,
            weight=body.weight,
        )
        create = partial(
            lifecycle.create,
            *(body.league, caller.id, body.name, terms),
            starts_at=_start(body.starts_at),
            venue=body.venue,
            description=body.description,
            capacity=body.capacity,
            divisions=body.divisions,
            schedule=_schedule(body.schedule),
        )
        return tournament_view(once.make(UUID, create), caller)


class LeagueTournaments(Endpoint):
    @operation("list_league_tournaments", key="tournaments", needs=leagues.SEE, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, league: UUID, query: InSeason
    ) -> Page[TournamentView]:
        """A league's tournaments, or one season's, newest first."""
        visible = listings.listed(caller).filter(league=league)
        if query.season:
            visible = visible.filter(season=query.season)
        return _page(request, query, visible, caller)


class MyTournaments(Endpoint):
    @operation("list_my_tournaments", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: Upcoming) -> Page[TournamentView]:
        """The tournaments that I have entered, newest first. A private link leads here."""
        mine = entrants.entered_by(caller).filter(deleted=False)
        return _page(request, query, mine, caller)


class OneTournament(Endpoint):
    @operation("get_tournament", needs=access.SEE, confined=True)
    def get(self, caller: Caller | None, tournament: UUID) -> TournamentView:
        """A tournament."""
        return tournament_view(tournament, caller)

    @operation("change_tournament", needs=access.ORGANIZE)
    def patch(
        self, caller: Caller, once: Once, tournament: UUID, body: TournamentChange
    ) -> TournamentView:
        """Change a tournament, from its next round. A draft that no longer fits is discarded.

        The start of the cut fixes the format, rounds, cut, tie-breaks and check-in. The name,
        season, weight, divisions and what the calendar shows can change even after the finish.
        """
        changes = _as_terms(state_of(tournament).terms, given(body))
        name, since = changes.pop("name", None), changes.pop("expected_version")
        once.do(lambda: lifecycle.change(tournament, caller.id, name, since=since, **changes))
        return tournament_view(tournament, caller)

    @operation("delete_tournament", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID, body: WithAnyReason) -> None:
        """Delete a tournament that has no results. One that has can be unlisted instead."""
        once.do(lambda: takebacks.delete(tournament, caller.id, body.reason))


class Finish(Endpoint):
    @operation("finish_tournament", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, body: TournamentEnd
    ) -> TournamentView:
        """End a tournament once every table has a result. Results can still be corrected."""
        once.do(lambda: lifecycle.finish(tournament, caller.id, early=body.early))
        return tournament_view(tournament, caller)


class Cancel(Endpoint):
    @operation("cancel_tournament", needs=access.ORGANIZE)
    def post(self, caller: Caller, once: Once, tournament: UUID) -> TournamentView:
        """Call off a tournament before its first round."""
        once.do(lambda: lifecycle.cancel(tournament, caller.id))
        return tournament_view(tournament, caller)


def _page(
    request: HttpRequest, query: Upcoming, found: QuerySet[Listing], caller: Caller | None
) -> Page[TournamentView]:
    newest_first = found.order_by("-created", "id").values_list("id", flat=True)
    ids = listings.upcoming(found) if query.upcoming else newest_first
    return page_of(request, query, ids, lambda page: tournament_views(page, caller))


def _as_terms(old: Terms, fields: dict[str, Any]) -> dict[str, Any]:
    fields |= what_is_played(fields, old)
    if "cut" in fields:
        fields["cut"] = _cut(fields["cut"])
    if "tie_breaks" in fields:
        fields["tie_breaks"] = tuple(fields["tie_breaks"])
    if "starts_at" in fields:
        fields["starts_at"] = _start(fields["starts_at"])
    if "schedule" in fields:
        fields["schedule"] = _schedule(fields["schedule"])
    return fields


def _schedule(new: NewSchedule | None) -> Schedule | None:
    return Schedule(new.every_days, new.open_hours, new.review_hours) if new else None


def _start(time: datetime | None) -> datetime | None:
    """Near the calendar's ends, a time cannot be put into every zone."""
    if time and not 1970 <= time.year <= 2999:
        raise Invalid("starts_at", _("Choose a start between the years 1970 and 2999."))
    return time


def _cut(cut: NewCut | None) -> Cut | None:
    return Cut(cut.size, cut.advance) if cut else None
