"""A tournament at a glance, as every route that returns one shows it."""

from datetime import datetime
from functools import cache, partial
from typing import Annotated, NamedTuple
from uuid import UUID

from msgspec import Meta, Struct

from common.http.callers import Caller
from eventlog import prepared, sql, store
from eventlog.events import Time
from eventlog.store import Loaded
from games.rules.settings import Settings
from leagues import access, viewers
from live.shared_views import SharedViews
from tournaments import schedules
from tournaments.aggregate import TOURNAMENT
from tournaments.api import programmes
from tournaments.results import has_results
from tournaments.rules.events import Schedule, Stage, Window
from tournaments.rules.progress import rounds_remain
from tournaments.rules.state import Tournament, TournamentStatus
from tournaments.rules.terms import Cut, Format, Ranking, Terms, TieBreak

_present = SharedViews[int](streams=50)


class TournamentView(Struct):
    id: UUID
    league: UUID
    league_name: str
    name: str
    status: TournamentStatus
    version: Annotated[int, Meta(description="Of its latest event: follow the stream from here.")]
    created: Time
    kind: str
    format: Format
    rounds: Annotated[int, Meta(description="How many come before the cut.")]
    table_size: int
    deck: UUID
    decks: list[UUID]
    language: Annotated[str | None, Meta(description="Of its decks. Null if they differ.")]
    settings: Settings
    cut: Cut | None
    check_in: bool
    tie_breaks: list[TieBreak]
    season: UUID | None
    weight: float
    entrants: Annotated[int, Meta(description="Not counting the waiting list.")]
    present: Annotated[int, Meta(description="Not withdrawn, and checked in if that is asked.")]
    round: Annotated[int, Meta(description="The latest round to have started, or 0.")]
    stage: Stage | None
    rounds_remain: Annotated[bool, Meta(description="Whether another round is still to start.")]
    code: Annotated[
        str | None, Meta(description="While sign-up is open: for organizers and projectors.")
    ]
    starts_at: Time | None
    time_zone: Annotated[str, Meta(description="The league's.")]
    venue: str
    description: str
    capacity: int | None
    waiting: Annotated[int, Meta(description="How many are on the waiting list.")]
    divisions: list[str]
    listed: Annotated[bool, Meta(description="If not, only its address leads to it.")]
    seating_shown: Annotated[
        int | None, Meta(description="The next round, while anyone may see its draft.")
    ]
    paused: Annotated[bool, Meta(description="The whole room is.")]
    has_results: Annotated[
        bool | None, Meta(description="For organizers. With any, it cannot be deleted.")
    ]
    room: Annotated[UUID | None, Meta(description="The latest round, if that is one room.")]
    schedule: Schedule | None
    windows: Annotated[list[Window], Meta(description="With a schedule: one for each round.")]
    stalled: Annotated[str | None, Meta(description="Why the schedule waits for an organizer.")]
    programme: Annotated[
        list[programmes.ProgrammeRound],
        Meta(description="If any, `kind`, `decks` and `settings` are only for the cut."),
    ]
    ranking: Ranking
    jokers: bool
    same_list: bool


def tournament_view(tournament: UUID, caller: Caller | None) -> TournamentView:
    return tournament_views([tournament], caller)[0]


def tournament_views(ids: list[UUID], caller: Caller | None) -> list[TournamentView]:
    streams = [store.load(TOURNAMENT, tournament) for tournament in ids]
    is_organizer = cache(partial(access.is_organizer, caller))
    views = []
    for stream in streams:
        listing, state, terms = _listing(stream.id), stream.state, stream.state.terms
        organizer = is_organizer(state.scope)
        shows_code = listing.code and (organizer or viewers.shows_code(caller, state.league))
        views.append(
            TournamentView(
                id=stream.id,
                league=state.league,
                league_name=listing.league_name,
                name=listing.name,
                status=state.status,
                version=stream.version,
                created=sql.as_time(listing.created),
                kind=terms.kind,
                format=terms.format,
                rounds=terms.rounds,
                table_size=terms.table_size,
                deck=terms.decks[0],
                decks=list(terms.decks),
                language=_language(terms),
                settings=terms.settings,
                cut=terms.cut,
                check_in=terms.check_in,
                tie_breaks=list(terms.tie_breaks),
                season=terms.season,
                weight=terms.weight,
                entrants=len(state.entrants) - len(state.waiting),
                present=_count_present(stream),
                round=len(state.rounds),
                stage=state.rounds[-1].stage if state.rounds else None,
                rounds_remain=not state.over and rounds_remain(state),
                code=listing.code if shows_code else None,
                starts_at=listing.starts_at and sql.as_time(listing.starts_at),
                time_zone=listing.time_zone,
                venue=listing.venue,
                description=listing.description,
                capacity=state.capacity,
                waiting=len(state.queue),
                divisions=list(state.divisions),
                listed=bool(listing.listed),
                seating_shown=state.draft.round if state.draft and state.draft_shown else None,
                paused=bool(state.rounds) and state.rounds[-1].paused,
                has_results=has_results(state) if organizer else None,
                room=state.rounds[-1].room if state.rounds else None,
                schedule=state.scheduled.schedule if state.scheduled else None,
                windows=schedules.windows(state),
                stalled=state.stalled if state.scheduled else None,
                programme=programmes.shown(terms),
                ranking=terms.ranking,
                jokers=terms.jokers,
                same_list=terms.same_list,
            )
        )
    return views


def _count_present(tournament: Loaded[Tournament]) -> int:
    return _present.of(tournament, None, lambda: len(tournament.state.present))


def _language(terms: Terms) -> str | None:
    """Where only regions differ, as in pt and pt-BR, it is the language that they share."""
    plans = [terms.plan(number + 1) for number in range(terms.rounds + bool(terms.cut))]
    tags = {
        tag
        for deck in {deck for plan in plans for deck in plan.decks}
        for (tag,) in prepared.fetch("SELECT language FROM decks_deck WHERE id = %s", deck)
    }
    if len(tags) > 1:
        tags = {tag.partition("-")[0] for tag in tags}
    return tags.pop() if len(tags) == 1 else None


class _Listing(NamedTuple):
    name: str
    created: datetime
    code: str | None
    starts_at: datetime | None
    venue: str
    description: str
    listed: bool
    league_name: str
    time_zone: str


def _listing(tournament: UUID) -> _Listing:
    """Not through the ORM, since every phone in a hall may ask."""
    [row] = prepared.fetch(
        "SELECT t.name, t.created, t.code, t.starts_at, t.venue, t.description, t.listed, "
        "l.name, l.time_zone FROM tournaments_listing t "
        "JOIN leagues_league l ON l.id = t.league_id WHERE t.id = %s",
        tournament,
    )
    return _Listing(*row)
