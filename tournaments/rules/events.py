"""What can happen in a tournament. Events hold ids only; a `note` is the id of a written reason.

The milestones alone, folded in order, give all that standings and season tables depend on.
A table's result is not here: its game owns it.
"""

from enum import StrEnum
from typing import ClassVar
from uuid import UUID

from eventlog.events import Event, Value
from tournaments.rules.terms import Terms


class Stage(StrEnum):
    QUALIFYING = "qualifying"  # gives points
    KNOCKOUT = "knockout"  # after the cut, while there is more than one table
    FINAL = "final"


class Table(Value, frozen=True):
    number: int
    players: tuple[UUID, ...]  # in seat order
    game: UUID


class Pin(Value, frozen=True):
    player: UUID
    table: int


class Milestone(Event, frozen=True):
    milestone: ClassVar[bool] = True


class TournamentCreated(Milestone, frozen=True, tag="tournament_created"):
    league: UUID
    terms: Terms


class TermsChanged(Milestone, frozen=True, tag="terms_changed"):
    terms: Terms


class EntrantsAdded(Milestone, frozen=True, tag="entrants_added"):
    players: tuple[UUID, ...]


class EntrantRemoved(Milestone, frozen=True, tag="entrant_removed"):
    """Entered by mistake, and never seated."""

    player: UUID


class EntrantWithdrew(Milestone, frozen=True, tag="entrant_withdrew"):
    player: UUID
    note: UUID | None


class EntrantReturned(Milestone, frozen=True, tag="entrant_returned"):
    player: UUID


class EntrantCheckedIn(Event, frozen=True, tag="entrant_checked_in"):
    player: UUID


class EntrantCheckedOut(Event, frozen=True, tag="entrant_checked_out"):
    player: UUID


class LinksIssued(Event, frozen=True, tag="links_issued"):
    """These players' earlier links, and the tokens that they gave, stopped working."""

    players: tuple[UUID, ...]


class WishesChanged(Event, frozen=True, tag="wishes_changed"):
    keep_apart: tuple[tuple[UUID, UUID], ...]
    pins: tuple[Pin, ...]


class RoundDrawn(Event, frozen=True, tag="round_drawn"):
    """A draft, which replaces any earlier one."""

    round: int
    stage: Stage
    tables: tuple[tuple[UUID, ...], ...]
    seed: int | None  # None: seated by hand, or by seeding after the cut
    by_hand: bool


class DraftDiscarded(Event, frozen=True, tag="draft_discarded"):
    round: int


class LotDrawn(Event, frozen=True, tag="lot_drawn"):
    """Drawn once. Of players who are level at the cut, the earlier in this order goes first."""

    order: tuple[UUID, ...]


class QualifiersPicked(Event, frozen=True, tag="qualifiers_picked"):
    """These go ahead of those level with them, whatever the lot says."""

    players: tuple[UUID, ...]
    note: UUID | None


class CutMade(Milestone, frozen=True, tag="cut_made"):
    """Comes as the first round after the cut starts. Until then the qualifiers can change."""

    seeds: tuple[UUID, ...]  # best first


class CardsDealt(Event, frozen=True, tag="cards_dealt"):
    round: int
    cards: tuple[UUID, ...]


class RoundStarted(Milestone, frozen=True, tag="round_started"):
    round: int
    stage: Stage
    tables: tuple[Table, ...]


class RoundPaused(Event, frozen=True, tag="round_paused"):
    round: int


class RoundResumed(Event, frozen=True, tag="round_resumed"):
    round: int


class TableReported(Event, frozen=True, tag="table_reported"):
    """News for those who follow live: a table's game has ended, or its result has changed."""

    round: int
    table: int
    game: UUID
    revision: int | None  # of its result; None if it was abandoned


class TournamentFinished(Milestone, frozen=True, tag="tournament_finished"):
    pass


class TournamentCancelled(Milestone, frozen=True, tag="tournament_cancelled"):
    """Called off before its first round."""


EVENTS: tuple[type[Event], ...] = (
    TournamentCreated,
    TermsChanged,
    EntrantsAdded,
    EntrantRemoved,
    EntrantWithdrew,
    EntrantReturned,
    EntrantCheckedIn,
    EntrantCheckedOut,
    LinksIssued,
    WishesChanged,
    RoundDrawn,
    DraftDiscarded,
    LotDrawn,
    QualifiersPicked,
    CutMade,
    CardsDealt,
    RoundStarted,
    RoundPaused,
    RoundResumed,
    TableReported,
    TournamentFinished,
    TournamentCancelled,
)
