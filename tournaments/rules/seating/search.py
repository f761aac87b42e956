"""Tabu search: improve some rounds together by swapping two players within a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from tournaments.rules.seating.field import APART, Field
from tournaments.rules.seating.tables import Round, meetings

# Every repeat meeting costs much, and a little more each time, so that repeats which cannot be
# avoided are shared out rather than heaped on one pair.
REPEAT = 10**6
AGAIN = REPEAT // 16
BROKEN_WISH = AGAIN * APART

SAMPLE = 10  # troubled seats weighed in one step
FEWEST_STEPS = 100
TENURE = (3, 9)  # steps for which a player may not go back to the table just left

Swap = tuple[int, int, int]  # a round and two players


def price(met: int) -> int:
    """The cost of one more meeting for a pair who have met this often."""
    return REPEAT + AGAIN * (met - 1) if met else 0


@dataclass(frozen=True)
class Plan:
    rounds: list[Round]
    cost: int
    settled: bool  # nobody who can be moved has anything to gain


def improve(
    field: Field,
    rounds: Sequence[Round],
    effort: int,
    random: Random,
    seat_costs: list[list[int]] | None = None,
) -> Plan:
    """The best plan found from these rounds. Pinned players stay where they are.

    `effort` is counted in pairs of players looked at, so that it means about the same time for
    any field, and the same result on any machine. `seat_costs[table][player]` adds to the cost.
    """
    search = _Search(field, rounds, random, seat_costs)
    seats, size = len(field) * len(rounds), max(field.sizes)
    weighing_effort = len(field) * (size + 8)
    # In a large field, many rough steps do more good than a few careful ones.
    sample = max(1, min(SAMPLE, effort // (FEWEST_STEPS * weighing_effort)))
    step_effort = seats + sample * weighing_effort + 8 * size * (len(rounds) + 12)
    # A small problem is soon solved as well as it can be.
    patience = 50 + seats * len(field.sizes) ** 2

    troubled = search.troubled()
    best, best_step = search.plan(settled=not troubled), 0
    for step in range(effort // step_effort if len(field.sizes) > 1 else 0):
        if not troubled or step - best_step > patience:
            break
        search.step(step, random.sample(troubled, min(sample, len(troubled))), record=best.cost)
        troubled = search.troubled()
        if search.cost < best.cost:
            best, best_step = search.plan(settled=not troubled), step
    return best


class _Search:
    """Rounds under repair, with running totals that let a swap be priced without making it."""

    def __init__(
        self,
        field: Field,
        rounds: Sequence[Round],
        random: Random,
        seat_costs: list[list[int]] | None,
    ) -> None:
        self.random = random
        self.pinned = field.pinned
        self.movable = [player for player in range(len(field)) if player not in field.pinned]
        self.seat_costs = seat_costs or [[0] * len(field)] * len(field.sizes)
        self.rounds = [[table.copy() for table in tables] for tables in rounds]
        self.barred_until: dict[tuple[int, int, int], int] = {}

        self.cost = 0
        self.met = [row.copy() for row in field.met]
        for tables in rounds:
            for a, b in meetings(tables):
                self.cost += price(self.met[a][b])
                self.met[a][b] = self.met[b][a] = self.met[a][b] + 1
        self.prices = [[met and price(met) for met in row] for row in self.met]

        # For each round and player: their table, and what their leaving it would save.
        self.table_of = [[0] * len(field) for _ in rounds]
        self.strain = [[0] * len(field) for _ in rounds]
        for tables, table_of, strain in zip(rounds, self.table_of, self.strain, strict=True):
            for number, table in enumerate(tables):
                for player in table:
                    table_of[player] = number
                    strain[player] = self._strain(player, table, number)
                    self.cost += self.seat_costs[number][player]

    def plan(self, settled: bool) -> Plan:
        rounds = [[table.copy() for table in tables] for tables in self.rounds]
        return Plan(rounds, self.cost, settled)

    def troubled(self) -> list[tuple[int, int]]:
        """The seats worth leaving. While any breaks a wish, only those that do."""
        seats = [
            (round_, player)
            for round_, strain in enumerate(self.strain)
            for player in self.movable
            if strain[player]
        ]
        if self.cost < BROKEN_WISH:
            return seats
        return [seat for seat in seats if self.strain[seat[0]][seat[1]] >= BROKEN_WISH]

    def step(self, step: int, troubled: list[tuple[int, int]], record: int) -> None:
        """Make the best swap on offer, even a bad one, unless it undoes a recent move."""
        least: float = inf
        choices: list[Swap] = []
        for round_, player in troubled:
            for change, other in self._offers(round_, player, least):
                swap = (round_, player, other)
                if change > least:
                    break
                if self.cost + change < record or not self._is_barred(swap, step):
                    if change < least:
                        least, choices = change, []
                    choices.append(swap)
        if choices:
            round_, a, b = self.random.choice(choices)
            for player in (a, b):
                left = (round_, player, self.table_of[round_][player])
                self.barred_until[left] = step + self.random.randint(*TENURE)
            self._swap(round_, a, b)
            self.cost += int(least)

    def _offers(self, round_: int, player: int, at_most: float) -> list[tuple[int, int]]:
        """The change in cost from swapping `player` with each other player, best first."""
        tables, strain = self.rounds[round_], self.strain[round_]
        home = self.table_of[round_][player]
        neighbours = [self.prices[other] for other in tables[home] if other != player]
        coming_here = list(map(sum, zip(self.seat_costs[home], *neighbours, strict=True)))
        prices = self.prices[player]
        offers = []
        for number, table in enumerate(tables):
            if number != home:
                going_there = self.seat_costs[number][player] - strain[player]
                going_there += sum(map(prices.__getitem__, table))
                for other in table:
                    change = going_there - prices[other] + coming_here[other] - strain[other]
                    if change <= at_most and other not in self.pinned:
                        offers.append((change, other))
        return sorted(offers)

    def _is_barred(self, swap: Swap, step: int) -> bool:
        round_, a, b = swap
        table_of, until = self.table_of[round_], self.barred_until.get
        return step < max(until((round_, a, table_of[b]), 0), until((round_, b, table_of[a]), 0))

    def _swap(self, round_: int, a: int, b: int) -> None:
        tables, table_of = self.rounds[round_], self.table_of[round_]
        moves = ((a, b, table_of[a]), (b, a, table_of[b]))
        for leaver, comer, number in moves:
            table = tables[number]
            for other in table:
                if other != leaver:
                    self._count(leaver, other, -1)
                    self._count(comer, other, +1)
            table[table.index(leaver)] = comer
        table_of[a], table_of[b] = table_of[b], table_of[a]
        for _, _, number in moves:
            for player in tables[number]:
                self.strain[round_][player] = self._strain(player, tables[number], number)

    def _count(self, a: int, b: int, change: int) -> None:
        """Count a meeting more or less, which changes the strain wherever else the pair meet."""
        before = self.met[a][b]
        after = self.met[a][b] = self.met[b][a] = before + change
        self.prices[a][b] = self.prices[b][a] = price(after)
        if before + after > 1:
            difference = price(after - 1) - price(before - 1)
            for table_of, strain in zip(self.table_of, self.strain, strict=True):
                if table_of[a] == table_of[b]:
                    strain[a] += difference
                    strain[b] += difference

    def _strain(self, player: int, table: list[int], number: int) -> int:
        met = self.met[player]
        repeated = [price(met[other] - 1) for other in table if met[other] > 1]
        return self.seat_costs[number][player] + sum(repeated)
