"""The tournament as the event log knows it."""

from collections.abc import Callable, Sequence
from uuid import UUID

from eventlog import clock, store
from eventlog.aggregates import Aggregate
from eventlog.events import Event
from eventlog.transactions import transaction
from tournaments.rules.events import EVENTS
from tournaments.rules.state import Tournament, begin, evolve

TOURNAMENT: Aggregate[Tournament] = Aggregate(
    "tournament", EVENTS, begin, evolve, scope=lambda tournament: tournament.scope
)


def state_of(tournament: UUID) -> Tournament:
    return store.load(TOURNAMENT, tournament).state


def locked(tournament: UUID) -> Tournament:
    """Its state, which nobody else can change until this transaction ends."""
    return store.lock(TOURNAMENT, tournament).state


def record(
    tournament: UUID, by: UUID | None, decide: Callable[[Tournament], Sequence[Event]]
) -> Tournament:
    """Lock, decide and append. Returns the state after."""
    with transaction():
        stream = store.lock(TOURNAMENT, tournament)
        stream.append(decide(stream.state), actor=by, at=clock.now())
        return stream.state
