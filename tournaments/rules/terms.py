"""What a tournament is played under, as its organizer chose."""

from enum import StrEnum
from uuid import UUID

from eventlog.errors import Invalid
from eventlog.events import Value
from games.rules.kinds import KINDS
from games.rules.settings import Settings
from tournaments.rules.seating import table_sizes

MAX_ENTRANTS = 2000


class Format(StrEnum):
    ROTATION = "rotation"
    SWISS = "swiss"
    ROOM = "room"  # each round before the cut is one room


class TieBreak(StrEnum):
    WINS = "wins"
    SCORE_RATIO = "score_ratio"
    OPPONENTS_POINTS = "opponents_points"


class Cut(Value, frozen=True):
    """The top `size` play on, and each table's top `advance` go on until one table is left."""

    size: int
    advance: int


class Terms(Value, frozen=True):
    kind: str
    format: Format
    rounds: int  # before the cut
    table_size: int
    decks: tuple[UUID, ...]
    settings: Settings  # of every game
    cut: Cut | None
    check_in: bool
    tie_breaks: tuple[TieBreak, ...]
    season: UUID | None
    weight: float

    @property
    def fewest_seats(self) -> int:
        return KINDS[self.kind].min_tournament_table

    @property
    def most_seats(self) -> int:
        return KINDS[self.kind].max_players

    def table_sizes(self, players: int) -> list[int]:
        return table_sizes(players, self.table_size, self.fewest_seats)


def check_terms(terms: Terms) -> None:
    if not terms.fewest_seats <= terms.table_size <= terms.most_seats:
        raise Invalid("table_size", f"A table seats {terms.fewest_seats} to {terms.most_seats}.")
    if len(set(terms.tie_breaks)) < len(terms.tie_breaks):
        raise Invalid("tie_breaks", "Name each tie-break once at most.")
    if terms.cut:
        _check_cut(terms, terms.cut)


def _check_cut(terms: Terms, cut: Cut) -> None:
    """Play it through, to see that it ends at one full table."""
    players, fewest = cut.size, terms.fewest_seats
    if players < fewest:
        raise Invalid("cut.size", f"A table needs at least {fewest} players.")
    while len(sizes := terms.table_sizes(players)) > 1:
        if cut.advance >= min(sizes):
            raise Invalid("cut.advance", f"Nobody would be knocked out at a table of {min(sizes)}.")
        players = cut.advance * len(sizes)
        if players < fewest:
            raise Invalid(
                "cut.advance",
                f"Only {players} would go on from {len(sizes)} tables, and a table needs {fewest}.",
            )
