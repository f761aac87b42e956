"""A schedule for a whole event, over numbered seats instead of players.

It depends only on the sizes of the tables and the number of rounds, so every draw of an event
works out the same one and nothing need be stored. The seats of its first round are numbered in
order: the first round that was really played therefore tells which player has which number.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, cycle, islice
from random import Random

from tournaments.rules.seating.cyclic import cyclic_rounds
from tournaments.rules.seating.field import Field
from tournaments.rules.seating.search import improve
from tournaments.rules.seating.tables import Round, Tables, meetings
from tournaments.rules.seating.transversal import transversal_rounds

EFFORT = 3_000_000
MOST_SEATS = 12_000
MOST_MEETINGS = 40_000
SMALL_FIELD = 150  # players for whom there is time to search from several starts
SPARE = 3  # rounds beyond those needed, which leave a redraw some choice

Blueprint = tuple[tuple[tuple[int, ...], ...], ...]


def horizon(sizes: Sequence[int], rounds: int) -> int:
    """How many of these rounds can be planned in good time. All, but for the largest events."""
    return min(
        rounds,
        1 + MOST_SEATS // sum(sizes),
        1 + MOST_MEETINGS // sum(n * n // 2 + 1 for n in sizes),
    )


@lru_cache(maxsize=32)
def blueprint(sizes: tuple[int, ...], rounds: int) -> Blueprint:
    """Rounds up to the horizon: constructed where that can be done, and otherwise searched for."""
    rounds = horizon(sizes, rounds)
    random = Random(0)
    field = Field.of_strangers(sizes)
    built = construction(sizes, rounds)
    if len(built) >= rounds and _is_repeat_free(built):
        return built
    sketches = [[list(table) for table in tables] for tables in built]
    blank: list[Round] = [[]] * rounds
    starts = [[*sketches, *blank][:rounds]]
    if len(field) <= SMALL_FIELD:
        starts.append(blank)
        if len(built) < rounds:  # once everyone has met, it is best to go round again
            starts.append(list(islice(cycle(sketches), rounds)))
    plans = [improve(field, field.seat(s, random), EFFORT // len(starts), random) for s in starts]
    return _numbered_in_order(min(plans, key=lambda plan: plan.cost).rounds)


@lru_cache(maxsize=32)
def construction(sizes: tuple[int, ...], rounds: int) -> Blueprint:
    """The best that the constructions offer, which may be too few rounds, or some to spare."""
    rounds = horizon(sizes, rounds)
    random = Random(0)
    field = Field.of_strangers(sizes)
    design = transversal_rounds(len(field), len(sizes), rounds, random)[: rounds + SPARE]
    design = field.seat(design, random)
    if len(design) < rounds or not _is_repeat_free(design):
        design = field.seat(cyclic_rounds(sizes, rounds, random), random) or design
    return _numbered_in_order(design)


def _is_repeat_free(rounds: Sequence[Tables[int]]) -> bool:
    pairs = list(chain.from_iterable(map(meetings, rounds)))
    return len(set(pairs)) == len(pairs)


def _numbered_in_order(rounds: Sequence[Round]) -> Blueprint:
    number = {seat: index for index, seat in enumerate(chain.from_iterable(rounds[0]))}
    return tuple(
        tuple(tuple(number[seat] for seat in table) for table in tables) for tables in rounds
    )
