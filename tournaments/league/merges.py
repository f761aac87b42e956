"""Two records of one person."""

from uuid import UUID

from accounts.models import Persona
from tournaments.rules.state import league_scope


def survivors(league: UUID) -> dict[UUID, UUID]:
    """For each record that was merged away, the one that is kept."""
    merged = Persona.objects.filter(scope=league_scope(league), same_as__isnull=False)
    return dict(merged.values_list("player", "same_as"))


def records_of(league: UUID, player: UUID) -> list[UUID]:
    """Every id of this person in the league, the kept one first."""
    merged = survivors(league)
    kept = merged.get(player, player)
    return [kept, *(one for one, into in merged.items() if into == kept)]
