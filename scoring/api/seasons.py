from datetime import date
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http.downloads import Format, Lang, answer_in, attachment, spreadsheet
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Query
from common.spreadsheets import XLSX_TYPE
from leagues.access import SEE_SEASON
from leagues.adjustments import Adjustment
from leagues.models import Season
from leagues.rules.schemes import Scheme
from scoring.rules.seasons import Award, SeasonStanding
from scoring.standings.seasons import SeasonReport, season_report
from scoring.standings.sheets import season_sheet

Venue = Annotated[
    str,
    Meta(max_length=200, description="Only its tournaments. Case and punctuation do not matter."),
]


class AtVenue(Query):
    venue: Venue | None = None


class PagedAtVenue(Paged):
    venue: Venue | None = None


class Titled(Struct):
    """A league or a tournament."""

    id: UUID
    name: str


class SeasonFinish(Struct):
    tournament: UUID
    rank: int
    field: Annotated[int, Meta(description="How many played at least one game.")]
    share: Annotated[float, Meta(description="Of the others: those beaten, and half those level.")]
    level: Annotated[int, Meta(description="How many others had the same rank.")]
    earned: Annotated[
        float, Meta(description="By the scheme: the share, the score, or the places' mean points.")
    ]
    attendance: float
    weight: float
    points: Annotated[float, Meta(description="`earned` plus `attendance`, times the weight.")]
    counted: Annotated[bool, Meta(description="It is among the player's best.")]
    disqualified: Annotated[bool, Meta(description="Then it gives nothing.")]


class SeasonRow(Struct):
    rank: int
    player: Named
    points: float
    movement: Annotated[
        int | None, Meta(description="Places gained on the last night. Null: new to the table.")
    ]
    finishes: list[SeasonFinish]
    adjustments: Annotated[list[Adjustment], Meta(description="Counted in `points`.")]


class NightResult(Struct):
    tournament: Titled
    day: date
    venue: str
    winners: list[Named]


class SeasonTablePage(Page[SeasonRow]):
    """Follow `next` until it is null."""

    best_of: int | None
    tournaments: Annotated[list[Titled], Meta(description="Those that have finished.")]
    scheme: Scheme
    venue: Annotated[str | None, Meta(description="The one asked for, as the season spells it.")]
    venues: list[str]
    last_night: Annotated[
        list[NightResult], Meta(description="The latest tournament, and others set for that day.")
    ]


class SeasonTable(Endpoint):
    @operation("get_season_table", needs=SEE_SEASON)
    def get(self, request: HttpRequest, season: Season, query: PagedAtVenue) -> SeasonTablePage:
        """A season's table: each member's best finished tournaments, added up."""
        report = season_report(season, query.venue)
        page: Page[SeasonStanding] = page_of(request, query, report.standings)
        names = names_of((row.player for row in page.results), report.scope)
        return SeasonTablePage(
            [_row(report, row, names[row.player]) for row in page.results],
            page.next,
            page.previous,
            best_of=season.best_of,
            tournaments=[Titled(*tournament) for tournament in report.tournaments.items()],
            scheme=season.scheme,
            venue=report.venue,
            venues=report.venues,
            last_night=_last_night(report),
        )


class SeasonTableCsv(Endpoint):
    @operation("export_season_table_csv", needs=SEE_SEASON, produces="text/csv")
    def get(self, season: Season, query: AtVenue) -> HttpResponse:
        """Download a season's table as CSV."""
        return _download(season_report(season, query.venue), "csv")


class SeasonTableXlsx(Endpoint):
    @operation("export_season_table_xlsx", needs=SEE_SEASON, produces=XLSX_TYPE)
    def get(self, season: Season, query: AtVenue) -> HttpResponse:
        """Download a season's table as a workbook."""
        return _download(season_report(season, query.venue), "xlsx")


class OnPoster(AtVenue):
    lang: Lang = ""


class SeasonTablePdf(Endpoint):
    @operation("export_season_table_pdf", needs=SEE_SEASON, produces="application/pdf")
    def get(self, request: HttpRequest, season: Season, query: OnPoster) -> HttpResponse:
        """Download a season's table to print on A4, with movement and the last night's winners."""
        from scoring.standings.poster import as_pdf, poster_of  # slow to import

        answer_in(request, query.lang)
        report = season_report(season, query.venue)
        return attachment(as_pdf(poster_of(report)), "application/pdf", _title(report), "pdf")


class SeasonTablePng(Endpoint):
    @operation("export_season_table_png", needs=SEE_SEASON, produces="image/png")
    def get(self, request: HttpRequest, season: Season, query: OnPoster) -> HttpResponse:
        """The PDF's first page as a picture, 1,200 pixels wide."""
        from scoring.standings.poster import as_png, poster_of

        answer_in(request, query.lang)
        report = season_report(season, query.venue)
        response = attachment(as_png(poster_of(report)), "image/png", _title(report), "png")
        response["Content-Disposition"] = response["Content-Disposition"].replace(
            "attachment", "inline", 1
        )
        return response


def _download(report: SeasonReport, format: Format) -> HttpResponse:
    return spreadsheet(season_sheet(report), _title(report), format)


def _title(report: SeasonReport) -> str:
    return " ".join(filter(None, [report.season.name, report.venue, "standings"]))


def _last_night(report: SeasonReport) -> list[NightResult]:
    return [
        NightResult(
            Titled(one.id, one.name),
            report.day(one),
            one.venue,
            [Named(*named) for named in names_of(report.winners(one), report.scope).items()],
        )
        for one in report.last_night
    ]


def _row(report: SeasonReport, row: SeasonStanding, name: str) -> SeasonRow:
    finishes = [_finish(award, award.finish.tournament in row.counted) for award in row.awards]
    player, given = Named(row.player, name), report.adjustments.get(row.player, [])
    return SeasonRow(row.rank, player, float(row.points), report.movement(row), finishes, given)


def _finish(award: Award, counted: bool) -> SeasonFinish:
    finish = award.finish
    return SeasonFinish(
        finish.tournament,
        finish.rank,
        finish.field,
        share=float(finish.share),
        level=finish.level,
        earned=float(award.earned),
        attendance=float(award.attendance),
        weight=float(finish.weight),
        points=float(award.points),
        counted=counted,
        disqualified=finish.disqualified,
    )
