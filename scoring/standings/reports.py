"""Standings, worked out from the projection."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from uuid import UUID

import msgspec
from cachetools import LRUCache, cached
from django.utils.translation import gettext as _

from eventlog.errors import NotFound
from games.rules.pieces import Result
from scoring.models import TableResult, TournamentRecord
from scoring.reading import current
from scoring.rules.seasons import Finish, finishes_in
from scoring.standings.projection import STANDINGS
from tournaments.rules.events import Stage
from tournaments.rules.standings import Standing, standings
from tournaments.rules.state import Tournament, TournamentStatus

_CACHED_ENTRANTS = 5000
_CACHED_FINISHES = 200_000


WhichStandings = Literal["overall", "qualifying", "announced"]


@dataclass(frozen=True)
class Report:
    tournament: Tournament
    results: dict[UUID, Result]
    standings: list[Standing]

    @cached_property
    def qualifying(self) -> list[Standing]:
        """As if there were no cut."""
        entered = {player: n for n, player in enumerate(self.tournament.entrants)}
        rows = sorted(self.standings, key=lambda row: (row.qualifying_rank, entered[row.player]))
        return [msgspec.structs.replace(r, rank=r.qualifying_rank, cut_games=()) for r in rows]

    @cached_property
    def announced(self) -> list[Standing]:
        """Without the final, until the organizer finishes the tournament and names its winner."""
        if not self.final_withheld:
            return self.standings
        final = self.tournament.rounds[-1].games
        earlier = {game: r.placings for game, r in self.results.items() if game not in final}
        return standings(self.tournament, earlier)

    @property
    def final_withheld(self) -> bool:
        rounds = self.tournament.rounds
        if self.tournament.over or not rounds or rounds[-1].stage is not Stage.FINAL:
            return False
        return not rounds[-1].awaited(self.results)

    def rows(self, stage: WhichStandings) -> list[Standing]:
        if stage == "overall":
            return self.standings
        return self.qualifying if stage == "qualifying" else self.announced


def tournament_report(tournament: UUID) -> Report:
    with current(STANDINGS) as generation:
        for id, edition in _editions(generation, [tournament]):
            return _report(generation, id, edition)
    raise NotFound(_("There is no such tournament."))


def finishes_of(tournaments: Sequence[UUID]) -> dict[UUID, dict[UUID, Finish]]:
    """Of those that have finished."""
    with current(STANDINGS) as generation:
        editions = _editions(generation, tournaments)
        found = {id: _finishes(generation, id, edition) for id, edition in editions}
    return {id: finishes for id, finishes in found.items() if finishes is not None}


def _editions(generation: int, tournaments: Sequence[UUID]) -> list[tuple[UUID, tuple[int, int]]]:
    records = TournamentRecord.objects.filter(generation=generation, tournament__in=tournaments)
    rows = records.values_list("tournament", "version", "results")
    return [(tournament, (version, results)) for tournament, version, results in rows]


@cached(
    LRUCache(_CACHED_FINISHES, getsizeof=lambda found: len(found or ()) + 1), lock=threading.Lock()
)
def _finishes(
    generation: int, tournament: UUID, edition: tuple[int, int]
) -> dict[UUID, Finish] | None:
    """Kept apart from the reports, of which a long season has more than fit."""
    report = _report(generation, tournament, edition)
    if report.tournament.status is not TournamentStatus.FINISHED:
        return None
    return finishes_in(tournament, report.tournament.terms, report.standings)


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
