"""A league's seasons."""

from uuid import UUID

from accounts import players
from leagues.models import Season


def save_season(season: Season, **changes: object) -> UUID:
    for field, value in changes.items():
        setattr(season, field, value)
    season.name = players.clean_name(season.name)
    season.save()
    return season.id
