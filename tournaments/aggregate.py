"""The tournament as the event log knows it."""

from eventlog.aggregates import Aggregate
from tournaments.rules.events import EVENTS
from tournaments.rules.state import Tournament, begin, evolve

TOURNAMENT: Aggregate[Tournament] = Aggregate(
    "tournament", EVENTS, begin, evolve, scope=lambda tournament: tournament.scope
)
