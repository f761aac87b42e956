"""The order in which things happen, at a table or in a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, TypeVar, TypeVarTuple

from eventlog.events import Event
from games.rules import events as e
from games.rules.context import Moment
from games.rules.pieces import PlayerId
from games.rules.state import GameOrRoom

S = TypeVar("S", bound=GameOrRoom)
C = TypeVar("C", bound=Moment)
Args = TypeVarTuple("Args")

# What someone can ask of a game or a room. It gives the events that follow, or raises a refusal.
Move = Callable[[S, C, *Args], Sequence[Event]]
# Events, and who caused them. None: the clock, or the rules themselves.
Step = tuple[Sequence[Event], PlayerId | None]


@dataclass(frozen=True)
class Cycle(Generic[S, C]):
    evolve: Callable[[S, Event], S]
    what_is_due: Move[S, C]  # the next thing that happens by itself, if anything does
    at_once: Sequence[Callable[..., Any]] = ()  # sheets, which are judged by when they arrived

    def turn(self, state: S, context: C, move: Move[S, C, *Args], *args: *Args) -> list[Step]:
        """Whatever was overdue, then the move, then whatever follows from it."""
        by, at_once = context.actor, move in self.at_once
        state, overdue = (state, []) if at_once else self.settle(state, context)
        events = list(move(state, context, *args))
        state = reduce(self.evolve, events, state)
        # A sign of life. A draft, which an unattended phone saves too, is none.
        if state.takeover and by == state.host and (events or not at_once):
            events.append(e.TakeoverDropped())
            state = self.evolve(state, events[-1])
        following = self.settle(state, context)[1] if events or at_once else []
        return [(overdue, None), (events, by), (following, None)]

    def settle(self, state: S, context: C) -> tuple[S, list[Event]]:
        """Go on until play has to wait for someone, the clock or the judge.

        Each phase's clock starts now, however late that is, so an outage skips nobody's turn.
        """
        happened: list[Event] = []
        while not state.ended and (due := self._due(state, context)):
            happened += due
            state = reduce(self.evolve, due, state)
        return state, happened

    def _due(self, state: S, context: C) -> Sequence[Event]:
        if state.takeover and context.now >= state.takeover.deadline:
            return [e.HostChanged(state.takeover.by)]
        return self.what_is_due(state, context)
