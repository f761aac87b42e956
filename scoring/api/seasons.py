from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from common.spreadsheets import XLSX_TYPE
from leagues.access import SEE_SEASON
from leagues.models import Season
from scoring.api.downloads import Format, download
from scoring.rules.seasons import SeasonStanding
from scoring.standings.reports import season_report
from scoring.standings.sheets import season_sheet


class Titled(Struct):
    """A league or a tournament."""

    id: UUID
    name: str


class SeasonFinish(Struct):
    tournament: UUID
    rank: int
    field: Annotated[int, Meta(description="How many played at least one game.")]
    share: Annotated[float, Meta(description="Of the others: those beaten, and half those level.")]
    weight: float
    points: Annotated[float, Meta(description="The share times the weight.")]
    counted: Annotated[bool, Meta(description="It is among the player's best.")]
    disqualified: Annotated[bool, Meta(description="Then the share is 0.")]


class SeasonRow(Struct):
    rank: int
    player: Named
    points: float
    finishes: list[SeasonFinish]


class SeasonTablePage(Struct):
    """Follow `next` until it is null."""

    results: list[SeasonRow]
    next: str | None
    previous: str | None
    best_of: int | None
    tournaments: Annotated[list[Titled], Meta(description="Those that have finished.")]


class SeasonTable(Endpoint):
    @operation("get_season_table", needs=SEE_SEASON)
    def get(self, request: HttpRequest, season: Season, query: Paged) -> SeasonTablePage:
        """A season's table: each member's best finished tournaments, added up."""
        report = season_report(season)
        page: Page[SeasonStanding] = page_of(request, query, report.standings)
        names = names_of((row.player for row in page.results), report.scope)
        return SeasonTablePage(
            [_row(row, names[row.player]) for row in page.results],
            page.next,
            page.previous,
            best_of=season.best_of,
            tournaments=[Titled(*tournament) for tournament in report.tournaments.items()],
        )


class SeasonTableCsv(Endpoint):
    @operation("export_season_table_csv", needs=SEE_SEASON, produces="text/csv")
    def get(self, season: Season) -> HttpResponse:
        """Download a season's table as CSV."""
        return _download(season, "csv")


class SeasonTableXlsx(Endpoint):
    @operation("export_season_table_xlsx", needs=SEE_SEASON, produces=XLSX_TYPE)
    def get(self, season: Season) -> HttpResponse:
        """Download a season's table as a workbook."""
        return _download(season, "xlsx")


def _download(season: Season, format: Format) -> HttpResponse:
    return download(season_sheet(season_report(season)), f"{season.name} standings", format)


def _row(row: SeasonStanding, name: str) -> SeasonRow:
    finishes = [
        SeasonFinish(
            finish.tournament,
            finish.rank,
            finish.field,
            share=float(finish.share),
            weight=float(finish.weight),
            points=float(finish.points),
            counted=finish.tournament in row.counted,
            disqualified=finish.disqualified,
        )
        for finish in row.finishes
    ]
    return SeasonRow(row.rank, Named(row.player, name), float(row.points), finishes)
