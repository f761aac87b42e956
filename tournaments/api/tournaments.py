"""Creating, finding, changing and ending tournaments."""

from collections.abc import Sequence
from typing import Annotated, Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from msgspec import UNSET, Meta, UnsetType

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from decks.dealing import starter_deck
from eventlog.errors import Invalid
from games.api.games import KindName
from games.rules.kinds import KINDS
from games.rules.settings import ChosenSettings
from games.tables import settings_for
from tournaments import access, organizing
from tournaments.api.fields import Title, given
from tournaments.api.summaries import TournamentView, tournament_view, tournament_views
from tournaments.models import Listing
from tournaments.rules.terms import MAX_ENTRANTS, Cut, Format, Terms, TieBreak

RoundCount = Annotated[int, Meta(ge=1, le=30, description="Before the cut.", examples=[3])]
TableSize = Annotated[
    int, Meta(ge=1, le=100, description="Tables may be a seat off.", examples=[4])
]
Decks = Annotated[list[UUID], Meta(max_length=20, description="To mix several.")]
Weight = Annotated[float, Meta(ge=0, le=1000, description="In its season's table.")]


class NewCut(Body):
    size: Annotated[int, Meta(ge=1, le=MAX_ENTRANTS, examples=[4])]
    advance: Annotated[int, Meta(ge=1, le=100, description="From each table.")] = 2


class NewTournament(Body):
    league: UUID
    name: Title
    kind: KindName
    format: Format
    rounds: RoundCount
    table_size: TableSize
    deck: Annotated[UUID | None, Meta(description="The starter deck by default.")] = None
    decks: Decks = []
    settings: ChosenSettings | None = None
    cut: NewCut | None = None
    check_in: Annotated[bool, Meta(description="Seat only those who have checked in.")] = False
    tie_breaks: Annotated[list[TieBreak] | None, Meta(description="All, by default.")] = None
    season: UUID | None = None
    weight: Weight = 1.0


class TournamentChange(Body):
    """What is left out stays as it is. `settings` are replaced as a whole."""

    name: Title | UnsetType = UNSET
    format: Format | UnsetType = UNSET
    rounds: RoundCount | UnsetType = UNSET
    table_size: TableSize | UnsetType = UNSET
    deck: UUID | UnsetType | None = UNSET
    decks: Decks | UnsetType = UNSET
    settings: ChosenSettings | UnsetType = UNSET
    cut: NewCut | UnsetType | None = UNSET
    check_in: bool | UnsetType = UNSET
    tie_breaks: list[TieBreak] | UnsetType = UNSET
    season: UUID | UnsetType | None = UNSET
    weight: Weight | UnsetType = UNSET


class TournamentEnd(Body):
    early: Annotated[bool, Meta(description="Finish although rounds remain.")] = False


class InSeason(Paged):
    season: UUID | None = None


class Tournaments(Endpoint):
    @operation("list_tournaments")
    def get(
        self, request: HttpRequest, caller: Caller | None, query: Paged
    ) -> Page[TournamentView]:
        """Every league's tournaments, newest first."""
        return _page(request, query, Listing.objects.all(), caller)

    @operation(
        "create_tournament",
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
        access.own_league(caller, body.league)
        terms = Terms(
            kind=body.kind,
            format=body.format,
            rounds=body.rounds,
            table_size=body.table_size,
            decks=_decks(body.kind, body.deck, body.decks),
            settings=settings_for(KINDS[body.kind], body.settings or ChosenSettings()),
            cut=_cut(body.cut),
            check_in=body.check_in,
            tie_breaks=tuple(TieBreak if body.tie_breaks is None else body.tie_breaks),
            season=body.season,
            weight=body.weight,
        )
        made = once.make(UUID, lambda: organizing.create(body.league, caller.id, body.name, terms))
        return tournament_view(made, caller)


class LeagueTournaments(Endpoint):
    @operation("list_league_tournaments")
    def get(
        self, request: HttpRequest, caller: Caller | None, league: UUID, query: InSeason
    ) -> Page[TournamentView]:
        """A league's tournaments, or one season's, newest first."""
        listings = access.league_with(league).tournaments.all()
        if query.season:
            listings = listings.filter(season=query.season)
        return _page(request, query, listings, caller)


class MyTournaments(Endpoint):
    @operation("list_my_tournaments", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: Paged) -> Page[TournamentView]:
        """The tournaments that I have entered, newest first. A private link leads here."""
        mine = Listing.objects.filter(entries__player=caller.id)
        if caller.confined_to:
            kind, _, league = caller.confined_to.partition(":")
            mine = mine.filter(league=UUID(league)) if kind == "league" else mine.none()
        return _page(request, query, mine, caller)


class OneTournament(Endpoint):
    @operation("get_tournament")
    def get(self, caller: Caller | None, tournament: UUID) -> TournamentView:
        """A tournament."""
        return tournament_view(tournament, caller)

    @operation("change_tournament")
    def patch(
        self, caller: Caller, once: Once, tournament: UUID, body: TournamentChange
    ) -> TournamentView:
        """Change a tournament, from its next round. A draft that no longer fits is discarded.

        The start of the cut fixes the format, rounds, cut, tie-breaks and check-in. The name,
        season and weight can change even after the finish.
        """
        changes = _as_terms(access.as_organizer(caller, tournament).terms.kind, given(body))
        name = changes.pop("name", None)
        once.do(lambda: organizing.change(tournament, caller.id, name, **changes))
        return tournament_view(tournament, caller)


class Finish(Endpoint):
    @operation("finish_tournament")
    def post(
        self, caller: Caller, once: Once, tournament: UUID, body: TournamentEnd
    ) -> TournamentView:
        """End a tournament once every table has a result. Results can still be corrected."""
        access.as_organizer(caller, tournament)
        once.do(lambda: organizing.finish(tournament, caller.id, early=body.early))
        return tournament_view(tournament, caller)


class Cancel(Endpoint):
    @operation("cancel_tournament")
    def post(self, caller: Caller, once: Once, tournament: UUID) -> TournamentView:
        """Call off a tournament before its first round."""
        access.as_organizer(caller, tournament)
        once.do(lambda: organizing.cancel(tournament, caller.id))
        return tournament_view(tournament, caller)


def _page(
    request: HttpRequest, query: Paged, listings: QuerySet[Listing], caller: Caller | None
) -> Page[TournamentView]:
    ids = listings.order_by("-created", "id").values_list("id", flat=True)
    return page_of(request, query, ids, lambda page: tournament_views(page, caller))


def _as_terms(kind: str, fields: dict[str, Any]) -> dict[str, Any]:
    if "deck" in fields or "decks" in fields:
        fields["decks"] = _decks(kind, fields.pop("deck", None), fields.get("decks", []))
    if "settings" in fields:
        fields["settings"] = settings_for(KINDS[kind], fields["settings"])
    if "cut" in fields:
        fields["cut"] = _cut(fields["cut"])
    if "tie_breaks" in fields:
        fields["tie_breaks"] = tuple(fields["tie_breaks"])
    return fields


def _decks(kind: str, deck: UUID | None, decks: Sequence[UUID]) -> tuple[UUID, ...]:
    if deck and decks and deck not in decks:
        raise Invalid("deck", "Send either deck or decks.")
    return tuple(decks) or (deck or starter_deck(kind),)


def _cut(cut: NewCut | None) -> Cut | None:
    return Cut(cut.size, cut.advance) if cut else None
