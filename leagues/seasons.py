"""A league's seasons."""

from uuid import UUID

from accounts import players
from leagues import aggregate
from leagues.models import Season
from leagues.rules.events import SeasonRescored


def save_season(season: Season, **changes: object) -> UUID:
    for field, value in changes.items():
        setattr(season, field, value)
    season.name = players.clean_name(season.name)
    season.save()
    return season.id


def change(season: Season, by: UUID, **changes: object) -> None:
    aggregate.lock(season.league_id)
    season.refresh_from_db()
    before = season.scheme, season.best_of
    save_season(season, **changes)
    if (after := (season.scheme, season.best_of)) != before:
        aggregate.record(season.league_id, by, SeasonRescored(season.id, *after))
