"""Draws that follow the standings: Swiss rounds, and snake seeding for a cut."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from random import Random

from tournaments.rules.seating.field import Field
from tournaments.rules.seating.keeping_apart import keep_apart
from tournaments.rules.seating.search import REPEAT, improve
from tournaments.rules.seating.tables import P, Round, Seed, Tables, check_sizes
from tournaments.rules.seating.wishes import Wishes

EFFORT = 9_000_000
STRETCH = 8  # neighbouring tables searched together
OUT_OF_REACH = 1000 * REPEAT  # worse than any repeats, better than breaking a wish


def snake(seeds: Sequence[P], sizes: Sequence[int]) -> list[list[P]]:
    """Deal the seeds, best first, along the tables and back again."""
    check_sizes(seeds, sizes)
    tables: list[list[P]] = [[] for _ in sizes]
    turns = cycle([*range(len(sizes)), *reversed(range(len(sizes)))])
    for player in seeds:
        tables[next(n for n in turns if len(tables[n]) < sizes[n])].append(player)
    return tables


def swiss(
    ranked_players: Sequence[P],
    sizes: Sequence[int],
    history: Iterable[Tables[P]],
    wishes: Wishes[P],
    seed: Seed,
) -> list[list[P]]:
    """Fill the tables in order of rank, then move players a short way to avoid repeats.

    In order of weight: the wishes, staying within reach of one's own table, the fewest repeats,
    and the shortest moves.
    """
    random = Random(seed)
    field = Field.of(ranked_players, sizes, history, wishes)
    tables = _in_rank_order(field)
    costs = _moving_costs(field, tables)
    tables = _improve_in_stretches(field, tables, costs, random)
    if not field.keeps_apart(tables):
        # Some wishes can only be met by a longer move than any stretch allows.
        [tables] = improve(field, [tables], EFFORT // 4, random, costs).rounds
    if not field.keeps_apart(tables):
        [tables] = improve(field, [keep_apart(field, random)], EFFORT // 4, random, costs).rounds
    return [[ranked_players[p] for p in random.sample(table, len(table))] for table in tables]


def reach(tables: int) -> int:
    """How many tables up or down a player may be moved to avoid a repeat."""
    return 1 if tables <= 5 else 2


def _in_rank_order(field: Field) -> Round:
    tables: Round = [[] for _ in field.sizes]
    for player, number in field.pinned.items():
        tables[number].append(player)
    queue = (player for player in range(len(field)) if player not in field.pinned)
    for table, size in zip(tables, field.sizes, strict=True):
        table.extend(next(queue) for _ in range(size - len(table)))
    return tables


def _moving_costs(field: Field, ranked: Round) -> list[list[int]]:
    """By table and player: the square of the places a player is moved to get to that table."""
    queue = [(p, n) for n, table in enumerate(ranked) for p in table if p not in field.pinned]
    furthest = reach(len(ranked))
    costs, first = [], 0
    for number, table in enumerate(ranked):
        last = first + sum(player not in field.pinned for player in table) - 1
        row = [0] * len(field)
        for place, (player, home) in enumerate(queue):
            if (too_far := abs(home - number) - furthest) > 0:
                row[player] = OUT_OF_REACH * too_far
            elif home != number:
                row[player] = max(first - place, place - last) ** 2
        costs.append(row)
        first = last + 1
    return costs


def _improve_in_stretches(
    field: Field, tables: Round, costs: list[list[int]], random: Random
) -> Round:
    """Moves are short, so a long row of tables is best searched a few at a time.

    A quick pass over overlapping stretches does most of the work. A second spends the rest of
    the effort where repeats remain.
    """
    tables = tables.copy()
    starts = range(0, max(1, len(tables) - STRETCH // 2), STRETCH // 2)
    stretches = [slice(start, start + STRETCH) for start in starts]
    for _ in range(2):
        for stretch in stretches:
            players = [player for table in tables[stretch] for player in table]
            part = Field(
                field.sizes[stretch],
                met=[[field.met[a][b] for b in players] for a in players],
                apart=[],  # the search reads these from `met`
                pinned={
                    index: field.pinned[player] - stretch.start
                    for index, player in enumerate(players)
                    if player in field.pinned
                },
            )
            start = [[players.index(player) for player in table] for table in tables[stretch]]
            part_costs = [[row[player] for player in players] for row in costs[stretch]]
            effort = EFFORT // 2 // len(stretches)
            [found] = improve(part, [start], effort, random, part_costs).rounds
            tables[stretch] = [[players[index] for index in table] for table in found]
        stretches = [stretch for stretch in stretches if field.repeats(tables[stretch])]
    return tables
