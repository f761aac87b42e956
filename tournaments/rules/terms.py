"""What a tournament is played under, as its organizer chose."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from uuid import UUID

from eventlog.errors import Invalid
from eventlog.events import Value
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules.kinds import KINDS, Kind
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


class Ranking(StrEnum):
    PLACES = "places"  # a round gives the share of the opponents beaten
    SCORE = "score"


class RoundPlan(Value, frozen=True):
    """What one round plays, and how many times its points count."""

    kind: str
    decks: tuple[UUID, ...]
    settings: Settings
    multiplier: float = 1.0

    @property
    def rules(self) -> Kind:
        return KINDS[self.kind]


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
    settings: Settings  # with `kind` and `decks`, for every round that is in no programme
    cut: Cut | None
    check_in: bool
    tie_breaks: tuple[TieBreak, ...]
    season: UUID | None
    weight: float
    programme: tuple[RoundPlan, ...] = ()  # if any, one for each round before the cut
    ranking: Ranking = Ranking.PLACES
    jokers: bool = False
    same_list: bool = False

    def plan(self, round: int) -> RoundPlan:
        if round <= len(self.programme):
            return self.programme[round - 1]
        return RoundPlan(self.kind, self.decks, self.settings)

    @property
    def kinds(self) -> list[Kind]:
        """In the order that they are first played."""
        names = [plan.kind for plan in self.programme]
        names += [self.kind] if self.cut or not names else []
        return [KINDS[name] for name in dict.fromkeys(names)]

    @property
    def fewest_seats(self) -> int:
        return max(kind.min_tournament_table for kind in self.kinds)

    @property
    def most_seats(self) -> int:
        return min(kind.max_players for kind in self.kinds)

    def table_sizes(self, players: int) -> list[int]:
        return table_sizes(players, self.table_size, self.fewest_seats)


@contextmanager
def about_round(number: int) -> Iterator[None]:
    """Whatever is invalid within is said of that round of the programme."""
    try:
        yield
    except Invalid as error:
        field = f"programme[{number - 1}].{error.extra['errors'][0]['field']}"
        raise Invalid(
            field, _("Round %(round)s: %(message)s") % {"round": number, "message": error.detail}
        ) from None


def check_terms(terms: Terms) -> None:
    if terms.programme and terms.rounds != len(terms.programme):
        raise Invalid(
            "rounds",
            _("The programme makes the number of rounds %(count)s.")
            % {"count": len(terms.programme)},
        )
    if not terms.fewest_seats <= terms.table_size <= terms.most_seats:
        raise Invalid(
            "table_size",
            _("A table seats %(fewest)s to %(most)s.")
            % {"fewest": terms.fewest_seats, "most": terms.most_seats},
        )
    if len(set(terms.tie_breaks)) < len(terms.tie_breaks):
        raise Invalid("tie_breaks", _("Name each tie-break once at most."))
    rounds_after_cut(terms)


def rounds_after_cut(terms: Terms) -> int:
    """Refuses a cut that does not end at one full table."""
    if (cut := terms.cut) is None:
        return 0
    players, fewest, rounds = cut.size, terms.fewest_seats, 1
    if players < fewest:
        raise Invalid(
            "cut.size",
            ngettext(
                "A table needs at least %(fewest)s player.",
                "A table needs at least %(fewest)s players.",
                fewest,
            )
            % {"fewest": fewest},
        )
    while len(sizes := terms.table_sizes(players)) > 1:
        if cut.advance >= min(sizes):
            raise Invalid(
                "cut.advance",
                _("Nobody would be knocked out at a table of %(count)s.") % {"count": min(sizes)},
            )
        players, rounds = cut.advance * len(sizes), rounds + 1
        if players < fewest:
            raise Invalid(
                "cut.advance",
                ngettext(
                    "Only %(players)s would go on from %(tables)s table, and a table needs "
                    "%(fewest)s.",
                    "Only %(players)s would go on from %(tables)s tables, and a table needs "
                    "%(fewest)s.",
                    len(sizes),
                )
                % {"players": players, "tables": len(sizes), "fewest": fewest},
            )
    return rounds
