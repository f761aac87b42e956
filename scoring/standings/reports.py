"""Standings and season tables, worked out from the projection."""

import threading
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

import msgspec
from cachetools import LRUCache, cached

from eventlog.errors import NotFound
from games.rules.pieces import Result
from scoring.models import TableResult, TournamentRecord
from scoring.reading import current
from scoring.rules.seasons import SeasonStanding, finishes_in, season_table
from scoring.standings.projection import STANDINGS
from tournaments.models import Listing, Season
from tournaments.rules.standings import Standing, standings
from tournaments.rules.state import Tournament, TournamentStatus

_CACHED_ENTRANTS = 5000


class Report(NamedTuple):
    tournament: Tournament
    results: dict[UUID, Result]
    standings: list[Standing]

    @property
    def qualifying(self) -> list[Standing]:
        """As if there were no cut."""
        entered = {player: n for n, player in enumerate(self.tournament.entrants)}
        rows = sorted(self.standings, key=lambda row: (row.qualifying_rank, entered[row.player]))
        return [msgspec.structs.replace(r, rank=r.qualifying_rank, cut_games=()) for r in rows]


class SeasonReport(NamedTuple):
    tournaments: dict[UUID, str]  # the names of those that count, in order of creation
    standings: list[SeasonStanding]


def tournament_report(tournament: UUID) -> Report:
    with current(STANDINGS) as generation:
        reports = _reports(generation, [tournament])
    if not reports:
        raise NotFound("tournament")
    return reports[tournament]


def season_report(season: Season) -> SeasonReport:
    """A tournament counts once it has finished."""
    listings = Listing.objects.filter(season=season).order_by("created", "id")
    names = dict(listings.values_list("id", "name"))
    with current(STANDINGS) as generation:
        reports = _reports(generation, list(names))
    finishes = {
        id: finishes_in(id, report.tournament.terms.weight, report.standings)
        for id in names
        if (report := reports.get(id)) and report.tournament.status is TournamentStatus.FINISHED
    }
    table = season_table(list(finishes.values()), season.best_of)
    return SeasonReport({id: names[id] for id in finishes}, table)


def _reports(generation: int, tournaments: Sequence[UUID]) -> dict[UUID, Report]:
    records = TournamentRecord.objects.filter(generation=generation, tournament__in=tournaments)
    return {
        tournament: _report(generation, tournament, edition=(version, results))
        for tournament, version, results in records.values_list("tournament", "version", "results")
    }


@cached(
    LRUCache(_CACHED_ENTRANTS, getsizeof=lambda report: len(report.standings) + 1),
    condition=threading.Condition(),
)
def _report(generation: int, tournament: UUID, edition: tuple[int, int]) -> Report:
    """A whole hall asks at once, and the answer changes only with the `edition`."""
    key = {"generation": generation, "tournament": tournament}
    state = TournamentRecord.objects.get(**key).decoded
    played = TableResult.objects.filter(**key, revision__gt=0).values_list("game", "result")
    results = {game: msgspec.json.decode(result, type=Result) for game, result in played}
    placings = {game: result.placings for game, result in results.items()}
    return Report(state, results, standings(state, placings))
