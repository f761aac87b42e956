"""Capacity and the waiting list. Nobody loses a place because the capacity is lowered."""

from uuid import UUID

from eventlog.events import Event
from tournaments.rules import events as e
from tournaments.rules.state import Tournament
from tournaments.rules.terms import MAX_ENTRANTS


def free_places(tournament: Tournament) -> int:
    """Below zero if there are too many. Whoever is withdrawn or disqualified holds no place."""
    taken = sum(not tournament.entrants[player].out for player in tournament.field)
    return (tournament.capacity or MAX_ENTRANTS) - taken


def set_capacity(tournament: Tournament, capacity: int | None) -> list[Event]:
    if capacity == tournament.capacity:
        return []
    tournament.require_running()
    return [e.CapacityChanged(capacity)]


def move_up(tournament: Tournament) -> list[Event]:
    """Follows every command, so that no way of freeing a place can forget it."""
    if not tournament.waiting or tournament.over or tournament.seeds:
        return []
    admitted = tournament.queue[: max(0, free_places(tournament))]
    return [e.EntrantsAdmitted(tuple(admitted))] if admitted else []


def queue_again(tournament: Tournament, player: UUID) -> list[Event]:
    """For someone about to come back who gave up their place, or their turn, before playing."""
    if tournament.has_sat(player) or (free_places(tournament) > 0 and not tournament.queue):
        return []
    return [e.EntrantsWaitlisted((player,), first=False)]


def give_back(tournament: Tournament, player: UUID) -> list[Event]:
    """After a player's place was taken away by mistake: whoever got it waits again, if unseated."""
    if free_places(tournament) >= 0 or player in tournament.waiting:
        return []
    newcomers = [
        other
        for other, entrant in tournament.entrants.items()
        if entrant.moved_up and not entrant.out and other != player
        if other not in tournament.waiting and not tournament.has_sat(other)
    ]
    return [e.EntrantsWaitlisted((newcomers[-1],), first=True)] if newcomers else []
