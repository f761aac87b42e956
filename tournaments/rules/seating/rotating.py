"""The `rotation` format: the fewest repeat meetings over the whole event.

The round that looks best by itself often leaves no good ones after it. So each draw plans all the
rounds that are left, starting from a blueprint where it can, and returns one of them.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter
from random import Random
from typing import Generic, TypeVar

from tournaments.rules.seating.blueprint import Blueprint, blueprint, construction, horizon
from tournaments.rules.seating.casting import cast
from tournaments.rules.seating.field import Field
from tournaments.rules.seating.keeping_apart import keep_apart
from tournaments.rules.seating.search import Plan, improve
from tournaments.rules.seating.tables import P, Round, Seed, Tables, grouping, meetings
from tournaments.rules.seating.wishes import Wishes

T = TypeVar("T")

EFFORT = 2_000_000  # for each search


def rotation(
    players: Sequence[P],
    sizes: Sequence[int],
    history: Sequence[Tables[P]],
    rounds_left: int,
    wishes: Wishes[P],
    seed: Seed,
    instead_of: Tables[P] = (),
) -> list[list[P]]:
    """The next round. `rounds_left` includes it.

    Give `history` with its tables and seats in the order they were drawn, because that order is
    how a later draw finds the plan again. A redraw passes the draft it replaces as `instead_of`,
    which is drawn again only if no other round is found that is as good.
    """
    players = sorted(players)
    field = Field.of(players, sizes, history, wishes)
    draw = _Draw(players, field, history, max(1, rounds_left), Random(seed))
    return [[players[player] for player in table] for table in draw.next_round(instead_of)]


class _Draw(Generic[P]):
    def __init__(
        self,
        players: Sequence[P],
        field: Field,
        history: Sequence[Tables[P]],
        rounds_left: int,
        random: Random,
    ) -> None:
        self.number = {player: index for index, player in enumerate(players)}
        self.field = field
        self.history = [[table for table in tables if table] for tables in history]
        self.rounds_left = rounds_left
        self.horizon = horizon(field.sizes, rounds_left)
        self.random = random
        # The first round that had just these players at tables of these sizes, if any has.
        self.opening = next(
            (n for n, tables in enumerate(self.history) if self._has_this_field(tables)), None
        )

    def next_round(self, instead_of: Tables[P]) -> Round:
        rejected = grouping(self._numbered(instead_of))
        choices = []
        for plan in self._plans():
            # Later draws read a blueprint's numbers off its first round, so that one must open.
            rounds = plan.rounds[:1] if self.opening is None else self._shuffled(plan.rounds)
            choices += [
                ((plan.cost, self.field.repeats(tables), grouping(tables) == rejected), tables)
                for tables in rounds
                if self.field.keeps_apart(tables)
            ]
            if plan.settled and any(grouping(tables) != rejected for tables in rounds):
                break
        if not choices:
            lawful = keep_apart(self.field, self.random)
            return improve(self.field, [lawful], EFFORT, self.random).rounds[0]
        _, tables = min(choices, key=itemgetter(0))
        return tables if self.opening is None else [self._shuffled(table) for table in tables]

    def _plans(self) -> Iterator[Plan]:
        """Plans for the rounds that are left. Of two as good, the earlier is taken."""
        if self._is_past_any_blueprint():
            yield self._search([])
            return
        # A plan from scratch makes for the most varied redraws, but the next draw cannot find it
        # again. It goes first only when that does not matter.
        easy = self.rounds_left == 1 or self._is_roomy()
        if easy:
            yield self._search([])
        yield self._plan_from_blueprint()
        if sketches := self._sketches_from_earlier_field():
            yield self._search(sketches)
        if not easy and not self._is_undisturbed:
            yield self._search([])

    def _is_past_any_blueprint(self) -> bool:
        """Only in the largest events, whose blueprints stop short to save time."""
        played = len(self.history)
        return horizon(self.field.sizes, played + 1) <= played

    def _is_roomy(self) -> bool:
        """Whether good rounds are so plentiful that none played now can spoil the later ones."""
        rounds, size = len(self.history) + self.rounds_left, max(self.field.sizes)
        return rounds * (size - 1) <= 1.5 * len(self.field.sizes)

    @cached_property
    def _is_undisturbed(self) -> bool:
        """Whether the event has gone by its blueprint so far, and has no reason to leave it."""
        if self.field.apart or self.field.pinned:
            return False
        if self.opening != 0:
            return not self.history
        rounds = self._recast(self._blueprint(0), self.history[0])
        if len(rounds) < len(self.history) + self.rounds_left:
            return False
        planned = [set(meetings(tables)) for tables in rounds]
        return all(set(meetings(self._numbered(tables))) in planned for tables in self.history)

    def _plan_from_blueprint(self) -> Plan:
        if self.opening is None:
            rounds = blueprint(tuple(self.field.sizes), self.rounds_left)[: self.horizon]
            players = cast(self.field, rounds, self.random)
            sketches = [[[players[seat] for seat in table] for table in each] for each in rounds]
        else:
            sketches = self._unplayed(self._blueprint(self.opening), self.opening)
        return self._search(sketches, effort=0 if self._is_undisturbed else EFFORT)

    def _sketches_from_earlier_field(self) -> list[Round]:
        """When a few come or go but the tables stay, most of the old plan may still serve."""
        for number, tables in enumerate(self.history[: self.opening]):
            if len(tables) == len(self.field.sizes):
                rounds = len(self.history) - number + self.rounds_left
                return self._unplayed(construction(tuple(map(len, tables)), rounds), number)
        return []

    def _blueprint(self, opening: int) -> Blueprint:
        sizes = tuple(map(len, self.history[opening]))
        return blueprint(sizes, len(self.history) - opening + self.rounds_left)

    def _unplayed(self, rounds: Blueprint, opening: int) -> list[Round]:
        """What is left of a blueprint, best first, once each round played has used up its like."""
        sketches = self._shuffled(self._recast(rounds, self.history[opening]))
        planned = [set(meetings(tables)) for tables in sketches]
        for tables in self.history[opening:][: len(sketches)]:
            played = set(meetings(self._numbered(tables)))
            shared = [len(pairs & played) for pairs in planned]
            likest = shared.index(max(shared))
            del sketches[likest], planned[likest]
        return sorted(sketches, key=lambda s: self.field.repeats(s) + self.field.misfits(s))

    def _recast(self, rounds: Blueprint, opening: Tables[P]) -> list[Round]:
        """A blueprint with the players who took its seats. Newcomers stand in for leavers."""
        seated = list(chain.from_iterable(opening))
        newcomers = iter(sorted(self.number.keys() - set(seated)))
        players = [p if p in self.number else next(newcomers, p) for p in seated]
        return [
            self._numbered([[players[seat] for seat in table] for table in tables])
            for tables in rounds
        ]

    def _search(self, sketches: Sequence[Round], effort: int = EFFORT) -> Plan:
        blank: list[Round] = [[]] * self.horizon
        start = self.field.seat([*sketches, *blank][: self.horizon], self.random)
        return improve(self.field, start, effort, self.random)

    def _has_this_field(self, tables: Tables[P]) -> bool:
        same_sizes = sorted(map(len, tables)) == sorted(self.field.sizes)
        return same_sizes and set(chain.from_iterable(tables)) == self.number.keys()

    def _numbered(self, tables: Tables[P]) -> Round:
        return [[self.number[p] for p in table if p in self.number] for table in tables]

    def _shuffled(self, items: Sequence[T]) -> list[T]:
        return self.random.sample(items, len(items))
