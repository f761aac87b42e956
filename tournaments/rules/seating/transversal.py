"""Repeat-free rounds from a difference matrix: a resolvable transversal design.

Stand the players in rows, each as long as there are tables, and seat one from every row at each
table. In each round, every row is shifted along the tables by its own amount. Two players in
different rows meet when the shifts of their rows differ by just the gap between them, so nobody
meets twice as long as no two rows ever differ by the same amount twice.
"""

from collections.abc import Iterator
from random import Random

from tournaments.rules.seating.tables import Round

EFFORT = 40_000  # shifts tried, each against the rows before it


def transversal_rounds(players: int, tables: int, wanted: int, random: Random) -> list[Round]:
    """As many repeat-free rounds as can be found, which may be more or fewer than wanted.

    There can be no more rows than tables. Any players beyond that are left out.
    """
    players = min(players, tables * tables)
    rows = [range(first, min(first + tables, players)) for first in range(0, players, tables)]
    primes = _prime_factors(tables)
    add = _addition_table(primes)
    if len(set(primes)) == 1:
        matrix = _field_products(primes[0], add, len(rows))
    else:
        matrix = _searched_shifts(add, len(rows), wanted, random)

    rounds = []
    for shifts in matrix:
        seating: Round = [[] for _ in range(tables)]
        for row, shift in zip(rows, shifts, strict=True):
            for place, player in enumerate(row):
                seating[add[shift][place]].append(player)
        rounds.append(seating)
    if len(rows) == tables:
        rounds.append([list(row) for row in rows])  # a row is then a table, as in an affine plane
    return rounds


def _prime_factors(number: int) -> list[int]:
    factors: list[int] = []
    for prime in range(2, number + 1):
        while number % prime == 0:
            factors.append(prime)
            number //= prime
    return factors


def _addition_table(primes: list[int]) -> list[list[int]]:
    """Addition digit by digit without carrying, where each digit has one prime as its base."""
    add = [[0]]
    for prime in primes:
        add = [
            [(a + b) % prime * len(add) + low for b in range(prime) for low in row]
            for a in range(prime)
            for row in add
        ]
    return add


def _field_products(prime: int, add: list[list[int]], rows: int) -> list[list[int]]:
    """In a finite field, row × round is a difference matrix with a round for every element."""
    powers = next(p for p in _powers_of_x(prime, add) if len(set(p) - {0}) == len(add) - 1)
    return [[0] * rows] + [
        [0] + [powers[(round_ + row) % len(powers)] for row in range(rows - 1)]
        for round_ in range(len(powers))
    ]


def _powers_of_x(prime: int, add: list[list[int]]) -> Iterator[list[int]]:
    """1, x, x², ... modulo each polynomial in turn. A primitive one reaches all but zero."""
    order = len(add)
    for remainder in range(1, order):
        powers = [1]
        for _ in range(order - 2):
            overflow, power = divmod(powers[-1] * prime, order)
            for _ in range(overflow):
                power = add[power][remainder]
            powers.append(power)
        yield powers


def _searched_shifts(
    add: list[list[int]], rows: int, wanted: int, random: Random
) -> list[list[int]]:
    """Add rounds of shifts at random, and drop one whenever no other will go with them."""
    negative = [row.index(0) for row in add]
    matrix = [[0] * rows]
    best = matrix.copy()
    effort = EFFORT

    def completed(shifts: list[int]) -> list[int] | None:
        nonlocal effort
        row = len(shifts)
        if row == rows:
            return shifts
        effort -= 1 + row * len(matrix) // 8
        taken = {
            add[shift][add[earlier[row]][negative[earlier[other]]]]
            for other, shift in enumerate(shifts)
            for earlier in matrix
        }
        free = [shift for shift in range(len(add)) if shift not in taken]
        random.shuffle(free)
        for shift in free:
            if effort > 0 and (found := completed([*shifts, shift])):
                return found
        return None

    while effort > 0 and len(best) < min(wanted, len(add)):
        if shifts := completed([0]):
            matrix.append(shifts)
            best = max(best, matrix.copy(), key=len)
        else:
            for _ in range(min(2, len(matrix) - 1)):
                matrix.pop(random.randrange(1, len(matrix)))
    return best
