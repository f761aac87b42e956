from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from msgspec import Meta

from accounts.players import Named, names_of
from common.http.downloads import Format, spreadsheet
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Query
from common.spreadsheets import XLSX_TYPE
from eventlog.errors import NotFound
from games import directory, tables
from games.rules.pieces import Result
from games.rules.round_state import Phase
from leagues.adjustments import Adjustment, reasons_of
from scoring.api import standing_shapes as shapes
from scoring.rules.reasons import deciding_terms
from scoring.standings.reports import WhichStandings, tournament_report
from scoring.standings.sheets import standings_sheet
from tournaments import access
from tournaments.models import Listing
from tournaments.records import record_in
from tournaments.rules.divisions import named
from tournaments.rules.events import Stage
from tournaments.rules.standings import Played, Standing, division_ranks, of_division, podium
from tournaments.rules.state import Tournament

Reasoned = tuple[Standing, str | None]  # with the term that decided its rank
WhichStage = Annotated[
    WhichStandings,
    Meta(
        description="`qualifying` leaves out the cut and final. "
        "`announced` leaves out the final until the tournament is finished."
    ),
]
WhichDivision = Annotated[
    str, Meta(max_length=100, description="Only its entrants, ranked among themselves.")
]


class OfStage(Query):
    stage: WhichStage = "overall"
    division: WhichDivision = ""


class PageOfStage(Paged):
    stage: WhichStage = "overall"
    division: WhichDivision = ""
    working: Annotated[bool, Meta(description="False leaves each row's `games` empty.")] = True


class _Selection:
    """The standings that a query asks for."""

    def __init__(self, tournament: UUID, query: OfStage | PageOfStage) -> None:
        self.report = tournament_report(tournament)
        self.state = self.report.tournament
        self.division = named(self.state, query.division) if query.division else None
        self.whole_field = self.report.rows(query.stage)
        self.rows = self.of(self.division)

    def of(self, division: str | None) -> list[Standing]:
        return of_division(self.whole_field, division) if division else self.whole_field

    def with_reasons(self) -> list[Reasoned]:
        terms = deciding_terms(self.rows, self.state.terms.tie_breaks)
        return list(zip(self.rows, terms, strict=True))


class Standings(Endpoint):
    @operation("get_standings", needs=access.SEE)
    def get(
        self, request: HttpRequest, tournament: UUID, query: PageOfStage
    ) -> shapes.StandingsPage:
        """A tournament's standings, best first, with every term that decides them.

        Whoever got further after the cut ranks higher; a round there counts once all its tables
        have a result. The rest go by points and then by the tie-breaks.
        """
        chosen = _Selection(tournament, query)
        page: Page[Reasoned] = page_of(request, query, chosen.with_reasons())
        report, state = chosen.report, chosen.state
        return shapes.StandingsPage(
            _rows(request, chosen, page.results, working=query.working),
            page.next,
            page.previous,
            status=state.status,
            tie_breaks=list(state.terms.tie_breaks),
            results_awaited=sum(len(round.awaited(report.results)) for round in state.rounds),
            divisions=list(state.divisions),
            podiums=_podiums(chosen),
            final_withheld=report.final_withheld,
            ranking=state.terms.ranking,
        )


class OneStanding(Endpoint):
    @operation("explain_standing", needs=access.SEE)
    def get(
        self, request: HttpRequest, tournament: UUID, player: UUID, query: OfStage
    ) -> shapes.StandingExplained:
        """Why one entrant is ranked where they are, down to each round of each game."""
        chosen = _Selection(tournament, query)
        player = record_in(chosen.state, player)
        own = [pair for pair in chosen.with_reasons() if pair[0].player == player]
        if not own:
            raise NotFound(_("There is no such entrant."))
        [(standing, _reason)] = own
        attended = [game for game in standing.games if not game.no_show]
        met = Counter(other for game in attended for other in game.opponents)
        names = names_of(met, chosen.state.scope)
        points = {row.player: row.points for row in chosen.whole_field}
        return shapes.StandingExplained(
            standing=_rows(request, chosen, own)[0],
            tie_breaks=list(chosen.state.terms.tie_breaks),
            ranking=chosen.state.terms.ranking,
            opponents=[
                shapes.StandingOpponent(Named(other, names[other]), float(points[other]), times)
                for other, times in met.items()
            ],
            rounds=list(_rounds_played(request, standing)),
        )


class StandingsCsv(Endpoint):
    @operation("export_standings_csv", needs=access.SEE, produces="text/csv")
    def get(self, tournament: UUID, query: OfStage) -> HttpResponse:
        """Download the standings as CSV."""
        return _download(tournament, query, "csv")


class StandingsXlsx(Endpoint):
    @operation("export_standings_xlsx", needs=access.SEE, produces=XLSX_TYPE)
    def get(self, tournament: UUID, query: OfStage) -> HttpResponse:
        """Download the standings as a workbook."""
        return _download(tournament, query, "xlsx")


def _download(tournament: UUID, query: OfStage, format: Format) -> HttpResponse:
    chosen, cut = _Selection(tournament, query), query.stage != "qualifying"
    name = Listing.objects.get(id=tournament).name
    title = " ".join(filter(None, [name, chosen.division, "standings" if cut else "qualifying"]))
    return spreadsheet(standings_sheet(chosen.state, chosen.rows, cut=cut), title, format)


def _podiums(chosen: _Selection) -> list[shapes.Podium]:
    tops = {name: podium(chosen.of(name)) for name in (None, *chosen.state.divisions)}
    names = names_of((row.player for top in tops.values() for row in top), chosen.state.scope)
    return [
        shapes.Podium(
            division, [shapes.PodiumPlace(r.rank, Named(r.player, names[r.player])) for r in top]
        )
        for division, top in tops.items()
    ]


def _rows(
    request: HttpRequest, chosen: _Selection, standings: Sequence[Reasoned], working: bool = True
) -> list[shapes.StandingRow]:
    names = names_of((row.player for row, _ in standings), chosen.state.scope)
    results, api = chosen.report.results, request.build_absolute_uri("/api/v1")
    given = (one.note for row, _ in standings for one in row.adjustments)
    reasons = reasons_of(chosen.state.scope, given)
    in_division = division_ranks(chosen.whole_field)
    return [
        shapes.StandingRow(
            rank=row.rank,
            player=Named(row.player, names[row.player]),
            points=float(row.points),
            wins=row.wins,
            score_ratio=float(row.score_ratio),
            opponents_points=float(row.opponents_points),
            exact=shapes.ExactTerms(*map(str, (row.points, row.score_ratio, row.opponents_points))),
            decided_by=cast(shapes.Term | None, decided_by),
            qualifying_rank=row.qualifying_rank,
            withdrawn=row.withdrawn,
            games=[
                _game(g, results[g.game], api, chosen.state, row.player)
                for g in row.games + row.cut_games
                if working
            ],
            disqualified=row.disqualified,
            division=row.division,
            division_rank=in_division.get(row.player),
            joker=chosen.state.joker_of(row.player),
            adjustments=[
                Adjustment(one.id, one.player, one.points, reasons[one.note])
                for one in row.adjustments
            ],
        )
        for row, decided_by in standings
    ]


def _game(
    played: Played, result: Result, api: str, state: Tournament, player: UUID
) -> shapes.StandingGame:
    round = state.round(played.round)
    room = round.room is not None
    return shapes.StandingGame(
        round=played.round,
        stage=played.stage,
        table=played.table,
        game=played.game,
        url=f"{api}/{'rooms' if room else 'games'}/{played.game}",
        paper=result.paper or player in round.paper_scores,
        corrected=result.revision > 1,
        score=played.score,
        place=played.place,
        opponents=list(played.opponents),
        beaten=played.beaten,
        level=played.level,
        points=float(played.points) if played.stage is Stage.QUALIFYING else None,
        table_mean=float(played.table_mean),
        score_ratio=float(played.score_ratio),
        no_show=played.no_show,
        field=played.field,
        room=room,
        kind=result.kind,
        exact_score=float(played.exact_score),
        multiplier=float(played.multiplier),
        joker=played.joker,
    )


def _rounds_played(request: HttpRequest, standing: Standing) -> Iterator[shapes.StandingRound]:
    for played in standing.games + standing.cut_games:
        if directory.is_room(played.game):
            continue
        game = tables.state_of(played.game)
        if not (game.heat and directory.heat_is_over(game.heat)):
            continue
        for round in game.rounds:
            if round.phase is Phase.CLOSED and standing.player in round.points:
                url = request.build_absolute_uri(
                    f"/api/v1/games/{played.game}/rounds/{round.number}"
                )
                points = round.points[standing.player]
                yield shapes.StandingRound(played.game, round.number, round.tie_break, points, url)
