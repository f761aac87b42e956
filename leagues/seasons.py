"""A league's seasons."""

from uuid import UUID

from accounts import players
from eventlog.errors import NotFound
from leagues.models import Season


def season_with(season: UUID) -> Season:
    if found := Season.objects.select_related("league").filter(id=season).first():
        return found
    raise NotFound("season")


def save_season(season: Season, **changes: str | int | None) -> UUID:
    for field, value in changes.items():
        setattr(season, field, value)
    season.name = players.clean_name(season.name)
    season.save()
    return season.id
