from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Meta

from accounts.players import Named, names_of
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Query
from common.spreadsheets import XLSX_TYPE
from eventlog.errors import NotFound
from games import directory, tables
from games.rules.pieces import Result
from games.rules.state import Phase
from scoring.api import standing_shapes as shapes
from scoring.api.downloads import Format, download
from scoring.rules.reasons import deciding_terms
from scoring.standings.reports import Report, tournament_report
from scoring.standings.sheets import standings_sheet
from tournaments.models import Listing
from tournaments.rules.events import Stage
from tournaments.rules.standings import Played, Standing

Reasoned = tuple[Standing, str | None]  # with the term that decided its rank
WhichStage = Annotated[
    Literal["overall", "qualifying"], Meta(description="`qualifying` leaves out the cut and final.")
]


class OfStage(Query):
    stage: WhichStage = "overall"


class PageOfStage(Paged):
    stage: WhichStage = "overall"


class Standings(Endpoint):
    @operation("get_standings")
    def get(
        self, request: HttpRequest, tournament: UUID, query: PageOfStage
    ) -> shapes.StandingsPage:
        """A tournament's standings, best first, with every term that decides them.

        Whoever got further after the cut ranks higher; a round there counts once all its tables
        have a result. The rest go by points and then by the tie-breaks.
        """
        report = tournament_report(tournament)
        page: Page[Reasoned] = page_of(request, query, _with_reasons(report, query.stage))
        state = report.tournament
        return shapes.StandingsPage(
            _rows(request, report, page.results),
            page.next,
            page.previous,
            status=state.status,
            tie_breaks=list(state.terms.tie_breaks),
            results_awaited=sum(table.game not in report.results for _, table in state.tables()),
        )


class OneStanding(Endpoint):
    @operation("explain_standing")
    def get(self, request: HttpRequest, tournament: UUID, player: UUID) -> shapes.StandingExplained:
        """Why one entrant is ranked where they are, down to each round of each game."""
        report = tournament_report(tournament)
        own = [pair for pair in _with_reasons(report, "overall") if pair[0].player == player]
        if not own:
            raise NotFound("entrant")
        [(standing, _)] = own
        met = Counter(other for game in standing.games for other in game.opponents)
        names, points = names_of(met), {row.player: row.points for row in report.standings}
        return shapes.StandingExplained(
            standing=_rows(request, report, own)[0],
            tie_breaks=list(report.tournament.terms.tie_breaks),
            opponents=[
                shapes.StandingOpponent(Named(other, names[other]), float(points[other]), times)
                for other, times in met.items()
            ],
            rounds=list(_rounds_played(request, standing)),
        )


class StandingsCsv(Endpoint):
    @operation("export_standings_csv", produces="text/csv")
    def get(self, tournament: UUID, query: OfStage) -> HttpResponse:
        """Download the standings as CSV."""
        return _download(tournament, query.stage, "csv")


class StandingsXlsx(Endpoint):
    @operation("export_standings_xlsx", produces=XLSX_TYPE)
    def get(self, tournament: UUID, query: OfStage) -> HttpResponse:
        """Download the standings as a workbook."""
        return _download(tournament, query.stage, "xlsx")


def _download(tournament: UUID, stage: str, format: Format) -> HttpResponse:
    report, overall = tournament_report(tournament), stage == "overall"
    sheet = standings_sheet(report.tournament, _of_stage(report, stage), cut=overall)
    name = Listing.objects.get(id=tournament).name
    return download(sheet, f"{name} {'standings' if overall else 'qualifying'}", format)


def _of_stage(report: Report, stage: str) -> list[Standing]:
    return report.standings if stage == "overall" else report.qualifying


def _with_reasons(report: Report, stage: str) -> list[Reasoned]:
    rows = _of_stage(report, stage)
    return list(zip(rows, deciding_terms(rows, report.tournament.terms.tie_breaks), strict=True))


def _rows(
    request: HttpRequest, report: Report, standings: Sequence[Reasoned]
) -> list[shapes.StandingRow]:
    names, games = names_of(row.player for row, _ in standings), _games_url(request)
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
            games=[_game(g, report.results[g.game], games) for g in row.games + row.cut_games],
        )
        for row, decided_by in standings
    ]


def _game(played: Played, result: Result, games_url: str) -> shapes.StandingGame:
    return shapes.StandingGame(
        round=played.round,
        stage=played.stage,
        table=played.table,
        game=played.game,
        url=f"{games_url}/{played.game}",
        paper=result.paper,
        corrected=result.revision > 1,
        score=played.score,
        place=played.place,
        opponents=list(played.opponents),
        beaten=played.beaten,
        level=played.level,
        points=float(played.points) if played.stage is Stage.QUALIFYING else None,
        table_mean=float(played.table_mean),
        score_ratio=float(played.score_ratio),
    )


def _rounds_played(request: HttpRequest, standing: Standing) -> Iterator[shapes.StandingRound]:
    for played in standing.games + standing.cut_games:
        game = tables.state_of(played.game)
        if not (game.heat and directory.heat_is_over(game.heat)):
            continue
        for round in game.rounds:
            if round.phase is Phase.CLOSED and standing.player in round.points:
                url = f"{_games_url(request)}/{played.game}/rounds/{round.number}"
                points = round.points[standing.player]
                yield shapes.StandingRound(played.game, round.number, round.tie_break, points, url)


def _games_url(request: HttpRequest) -> str:
    return request.build_absolute_uri("/api/v1/games")
