"""Which records are one person. Results keep the id that they were played under."""

from uuid import UUID

from eventlog import prepared, sql
from leagues.models import LeagueGuest
from leagues.rules.scopes import league_scope

_MERGED_IN = (
    "SELECT player_id, same_as_id FROM accounts_persona WHERE scope = %s AND same_as_id IS NOT NULL"
)
_SCOPES_WITH_MERGES = (
    "SELECT scope, COALESCE(same_as_id, player_id) FROM accounts_persona "
    "WHERE player_id = %s AND same_as_id IS NOT NULL OR same_as_id = %s"
)


def survivors(league: UUID) -> dict[UUID, UUID]:
    """For each record that was merged away, the one that is kept."""
    rows = prepared.fetch(_MERGED_IN, league_scope(league))
    return {sql.as_uuid(player): sql.as_uuid(kept) for player, kept in rows}


def records_of(league: UUID, player: UUID) -> list[UUID]:
    """Every id of this person in the league, the kept one first."""
    return records_among(survivors(league), player)


def kept_everywhere(player: UUID) -> dict[str, UUID]:
    """By scope, the kept record of every merge that this player is part of."""
    rows = prepared.fetch(_SCOPES_WITH_MERGES, player, player)
    return {scope: sql.as_uuid(kept) for scope, kept in rows}


def successor(player: UUID) -> UUID:
    """A league's guest exists only there, so once merged away they are the kept record to all."""
    home = LeagueGuest.objects.filter(player_id=player).values_list("league", flat=True).first()
    return records_of(home, player)[0] if home else player


def guests_merged_into(player: UUID) -> list[UUID]:
    """Records that are nobody but this player, and so are erased with them."""
    guests = LeagueGuest.objects.filter(player__personas__same_as=player)
    return list(guests.values_list("player", flat=True))


def records_among(merged: dict[UUID, UUID], player: UUID) -> list[UUID]:
    kept = merged.get(player, player)
    return [kept, *(one for one, into in merged.items() if into == kept)]
