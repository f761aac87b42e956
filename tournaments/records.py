"""Which of a merged member's records plays in a tournament."""

from collections.abc import Collection
from uuid import UUID

from leagues import merges
from tournaments.rules.state import Tournament


def record_in(state: Tournament, player: UUID) -> UUID:
    """The id under which this person has entered the tournament, or would."""
    return records_in(state, [player])[0]


def records_in(state: Tournament, players: Collection[UUID]) -> list[UUID]:
    merged = merges.survivors(state.league)
    involved = merged.keys() | merged.values()

    def record(player: UUID) -> UUID:
        own = merges.records_among(merged, player)
        entered = [one for one in own if one in state.entrants] or own
        return max(entered, key=lambda one: has_played(state, one))

    return [record(player) if player in involved else player for player in players]


def has_played(state: Tournament, player: UUID) -> bool:
    return any(
        player in round.paper_scores or (round.table_of(player) and player not in round.absent)
        for round in state.rounds
    )
