"""A season's table, whole or for one venue, and what its last night changed."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models.functions import Coalesce

from leagues import adjustments, merges
from leagues.adjustments import Adjustment
from leagues.models import Season
from leagues.rules.points import as_written
from scoring.rules.seasons import Finish, SeasonStanding, season_table, under_one_record
from scoring.rules.venues import spellings, venue_key
from scoring.standings.reports import finishes_of
from tournaments.models import Listing


@dataclass(frozen=True)
class SeasonReport:
    season: Season
    venue: str | None  # as the season spells it
    venues: list[str]
    finishes: dict[Listing, dict[UUID, Finish]]  # of those that count, in the order played
    adjustments: dict[UUID, list[Adjustment]]  # by member. One venue's table has none

    @property
    def scope(self) -> str:
        return self.season.league.scope

    @property
    def tournaments(self) -> dict[UUID, str]:
        return {listing.id: listing.name for listing in self.finishes}

    @cached_property
    def adjusted(self) -> dict[UUID, Fraction]:
        return {
            player: sum((as_written(one.points) for one in own), Fraction(0))
            for player, own in self.adjustments.items()
        }

    @cached_property
    def standings(self) -> list[SeasonStanding]:
        return self._table(list(self.finishes.values()), self.adjusted)

    @cached_property
    def last_night(self) -> list[Listing]:
        """The latest tournament, with any that were set for the same day."""
        played = list(self.finishes)
        if not played or not played[-1].starts_at:
            return played[-1:]
        return [one for one in played if one.starts_at and self.day(one) == self.day(played[-1])]

    def day(self, listing: Listing) -> date:
        zone = ZoneInfo(self.season.league.time_zone)
        return (listing.starts_at or listing.created).astimezone(zone).date()

    def winners(self, listing: Listing) -> list[UUID]:
        return [player for player, finish in self.finishes[listing].items() if finish.won]

    def movement(self, row: SeasonStanding) -> int | None:
        """Places gained on the last night. None for someone who had not played before it."""
        before = self._ranks_before.get(row.player)
        return None if before is None else before - row.rank

    @cached_property
    def _ranks_before(self) -> dict[UUID, int]:
        earlier = [field for one, field in self.finishes.items() if one not in self.last_night]
        adjusted = {p: n for p, n in self.adjusted.items() if any(p in field for field in earlier)}
        return {row.player: row.rank for row in self._table(earlier, adjusted)}

    def _table(
        self, finishes: list[dict[UUID, Finish]], adjusted: dict[UUID, Fraction]
    ) -> list[SeasonStanding]:
        return season_table(finishes, self.season.best_of, self.season.scheme, adjusted)


def season_report(season: Season, venue: str | None = None) -> SeasonReport:
    """A tournament counts once it has finished."""
    found = Listing.objects.filter(season=season, deleted=False)
    listings = list(found.order_by(Coalesce("starts_at", "created"), "created", "id"))
    finished = finishes_of([one.id for one in listings])
    venues = spellings(one.venue for one in listings if one.listed or one.id in finished)
    if key := venue_key(venue or ""):
        listings = [one for one in listings if venue_key(one.venue) == key]
    merged = merges.survivors(season.league_id)
    finishes = {
        one: under_one_record(finished[one.id], merged) for one in listings if one.id in finished
    }
    given: dict[UUID, list[Adjustment]] = {}
    for adjustment in [] if key else adjustments.of_season(season):
        given.setdefault(adjustment.player, []).append(adjustment)
    return SeasonReport(
        season, venues.get(key), sorted(venues.values(), key=venue_key), finishes, given
    )
