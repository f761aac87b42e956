"""How many tables there are, and who has met at them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any, Protocol, TypeAlias, TypeVar

from eventlog.errors import Refusal
from eventlog.translation import ngettext


class PlayerId(Hashable, Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


P = TypeVar("P", bound=PlayerId)
Tables: TypeAlias = Sequence[Sequence[P]]
Seed: TypeAlias = int | str | bytes

# Inside the package, players are numbered from 0.
Round: TypeAlias = list[list[int]]


def impossible(reason: str) -> Refusal:
    return Refusal("impossible_draw", reason)


def table_sizes(players: int, table_size: int, minimum: int) -> list[int]:
    """The size of each table, largest first. Tables grow rather than fall below the minimum."""
    if players < minimum:
        raise impossible(
            ngettext(
                "A table needs at least %(minimum)s player, and there are %(players)s.",
                "A table needs at least %(minimum)s players, and there are %(players)s.",
                minimum,
            )
            % {"minimum": minimum, "players": players}
        )
    count = min(-(-players // table_size), players // minimum)
    size, larger = divmod(players, count)
    return [size + 1] * larger + [size] * (count - larger)


def check_sizes(players: Sequence[P], sizes: Sequence[int]) -> None:
    if len(set(players)) != len(players):
        raise ValueError("A player is listed twice.")
    if sum(sizes) != len(players) or min(sizes, default=0) < 1:
        raise ValueError(f"Tables of {list(sizes)} do not seat {len(players)} players.")


def meetings(tables: Tables[P]) -> Iterator[tuple[P, P]]:
    """Every pair who share a table, the lower id first."""
    for table in tables:
        yield from combinations(sorted(table), 2)


def repeats(tables: Tables[P], history: Iterable[Tables[P]]) -> int:
    """How many pairs at these tables have shared a table before."""
    pairs = set(meetings(tables))
    return len(pairs.intersection(pair for earlier in history for pair in meetings(earlier)))


def grouping(tables: Tables[P]) -> frozenset[frozenset[P]]:
    """Who sits with whom, whatever the order of tables and seats."""
    return frozenset(map(frozenset, tables))
