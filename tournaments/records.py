"""Which of a merged member's records plays in a tournament."""

from collections.abc import Collection
from uuid import UUID

from leagues import merges
from rooms import commands
from tournaments.rules.state import Round, Tournament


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
    return any(player in round.paper_scores or _came_to(round, player) for round in state.rounds)


def _came_to(round: Round, player: UUID) -> bool:
    """A room seats every entrant and marks no no-shows, so once it is over its result tells."""
    if round.room and (result := commands.load(round.room).state.result):
        return player in result.scores
    return bool(round.table_of(player)) and player not in round.absent
