"""A tournament as its events leave it."""

from collections.abc import Container, Iterator
from enum import StrEnum
from uuid import UUID

from eventlog.errors import NotFound, Refusal
from eventlog.events import Value
from eventlog.translation import gettext as _
from leagues.rules.scopes import league_scope
from tournaments.rules.events import Pin, PointsAdjusted, RoundDrawn, ScheduleChanged, Stage, Table
from tournaments.rules.terms import Format, RoundPlan, Terms


class TournamentStatus(StrEnum):
    OPEN = "open"  # no round has started
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Entrant(Value, frozen=True):
    checked_in: bool = False
    withdrawn: bool = False
    disqualified: bool = False
    division: str | None = None
    moved_up: bool = False  # from the waiting list
    withdrawn_in: int | None = None  # the round, if it was for a no-show

    @property
    def out(self) -> bool:
        return self.withdrawn or self.disqualified


class Round(Value, frozen=True):
    """One that has started."""

    number: int
    stage: Stage
    tables: tuple[Table, ...]
    absent: tuple[UUID, ...] = ()  # its no-shows
    on_paper: tuple[int, ...] = ()  # by table number
    printable: bool = False  # a table has been on paper, so any card may have been seen
    paused: bool = False
    room: UUID | None = None  # if it is one room, which is then its only table
    reported: frozenset[int] = frozenset()  # the tables whose results it has heard of
    letters: tuple[str, ...] = ()
    paper_scores: dict[UUID, float] = {}  # in a room, in place of any score that it gives them

    @property
    def seating(self) -> tuple[tuple[UUID, ...], ...]:
        """Those in a room meet nobody in particular."""
        return () if self.room else tuple(table.players for table in self.tables)

    @property
    def all_reported(self) -> bool:
        return all(t.number in self.reported or not self.attending(t) for t in self.tables)

    @property
    def games(self) -> list[UUID]:
        """In the order that they are locked."""
        return sorted(table.game for table in self.tables)

    def require_tables(self) -> None:
        if self.room:
            raise Refusal(
                "is_a_room",
                _("Round %(round)s is one room, which has no tables.") % {"round": self.number},
            )

    def table(self, number: int) -> Table:
        if not 1 <= number <= len(self.tables):
            raise NotFound(_("There is no such table."))
        return self.tables[number - 1]

    def table_of(self, player: UUID) -> Table | None:
        return next((table for table in self.tables if player in table.players), None)

    def attending(self, table: Table) -> list[UUID]:
        return (
            [p for p in table.players if p not in self.absent] if self.absent else [*table.players]
        )

    def awaited(self, results: Container[UUID]) -> list[Table]:
        """The tables that still owe a result. One that nobody came to owes none."""
        return [t for t in self.tables if t.game not in results and self.attending(t)]


class Tournament(Value, frozen=True):
    league: UUID
    terms: Terms
    status: TournamentStatus = TournamentStatus.OPEN
    entrants: dict[UUID, Entrant] = {}  # in order of entry, with those who are waiting
    keep_apart: tuple[tuple[UUID, UUID], ...] = ()
    pins: tuple[Pin, ...] = ()
    rounds: tuple[Round, ...] = ()
    draft: RoundDrawn | None = None
    lot: tuple[UUID, ...] = ()
    picks: tuple[UUID, ...] = ()
    seeds: tuple[UUID, ...] = ()  # empty until the cut is made
    dealt: frozenset[UUID] = frozenset()
    draft_shown: bool = False
    capacity: int | None = None
    waiting: tuple[UUID, ...] = ()  # without a place, in the order that they get one
    divisions: tuple[str, ...] = ()
    deleted: bool = False
    scheduled: ScheduleChanged | None = None
    stalled: str | None = None  # why the schedule waits for an organizer
    early_reports: int = 0  # of tables that ended while others played on
    jokers: dict[UUID, int] = {}  # the round that each entrant has chosen
    adjustments: tuple[PointsAdjusted, ...] = ()

    @property
    def scope(self) -> str:
        return league_scope(self.league)

    @property
    def over(self) -> bool:
        return self.status in (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)

    @property
    def next_is_a_room(self) -> bool:
        return self.terms.format is Format.ROOM and len(self.rounds) < self.terms.rounds

    @property
    def next_plan(self) -> RoundPlan:
        return self.terms.plan(len(self.rounds) + 1)

    @property
    def field(self) -> list[UUID]:
        """The entrants who have been given a place."""
        waiting = set(self.waiting)
        return [player for player in self.entrants if player not in waiting]

    @property
    def queue(self) -> list[UUID]:
        """Those on the waiting list who still want a place."""
        return [player for player in self.waiting if not self.entrants[player].out]

    @property
    def present(self) -> list[UUID]:
        """Those whom a draw may seat."""
        # Not by way of `field`: a whole hall asks for this, and hashing every id is slow.
        waiting = set(self.waiting)
        return [
            player
            for player, entrant in self.entrants.items()
            if not entrant.out
            and (entrant.checked_in or not self.terms.check_in)
            and not (waiting and player in waiting)
        ]

    @property
    def qualifying_rounds(self) -> list[Round]:
        return [round for round in self.rounds if round.stage is Stage.QUALIFYING]

    def tables(self) -> Iterator[tuple[Round, Table]]:
        return ((round, table) for round in self.rounds for table in round.tables)

    def counts(self, game: UUID) -> bool:
        """Not if its round was voided."""
        return not self.deleted and any(table.game == game for _, table in self.tables())

    def place_in_queue(self, player: UUID) -> int | None:
        if player not in self.waiting or self.entrants[player].out:
            return None
        return self.queue.index(player) + 1

    def joker_of(self, player: UUID) -> int | None:
        """A joker on a round that has since been dropped is back in hand."""
        round = self.jokers.get(player)
        return round if round and self.terms.jokers and round <= self.terms.rounds else None

    def has_sat(self, player: UUID) -> bool:
        return any(round.table_of(player) or player in round.paper_scores for round in self.rounds)

    def round(self, number: int) -> Round:
        if 1 <= number <= len(self.rounds):
            return self.rounds[number - 1]
        if self.draft and self.draft.round == number:
            raise Refusal("not_started", _("Round %(round)s has not started.") % {"round": number})
        raise NotFound(_("There is no such round."))

    def entrant(self, player: UUID) -> Entrant:
        if player not in self.entrants:
            raise NotFound(_("There is no such entrant."))
        return self.entrants[player]

    def require_running(self) -> None:
        if self.deleted:
            raise NotFound(_("There is no such tournament."))
        if self.status is TournamentStatus.CANCELLED:
            raise Refusal("tournament_over", _("This tournament is cancelled."))
        if self.over:
            raise Refusal("tournament_over", _("This tournament is finished."))
