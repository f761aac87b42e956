"""What can happen in a tournament. Events hold ids only; a `note` is the id of a written reason.

The milestones alone, folded in order, give all that standings and season tables depend on.
A table's result is not here: its game owns it.
"""

from enum import StrEnum
from typing import Any, ClassVar
from uuid import UUID

from eventlog.events import Event, Milestone, Time, Value, declared_in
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


class Move(Value, frozen=True):
    """Between two tables, by number. None: no seat."""

    player: UUID
    source: int | None
    target: int | None


class Window(Value, frozen=True):
    opens: Time
    closes: Time


class Schedule(Value, frozen=True):
    """Rounds that open by themselves from the start time on, to be played at one's own pace."""

    every_days: int
    open_hours: int
    review_hours: int


# What is played, and by whom


class _WithTerms(Milestone, frozen=True):
    schema: ClassVar[int] = 3

    @classmethod
    def upcast(cls, data: dict[str, Any], schema: int) -> dict[str, Any]:
        """Each schema only added fields, whose defaults are how the earlier ones played."""
        return data


class TournamentCreated(_WithTerms, frozen=True, tag="tournament_created"):
    league: UUID
    terms: Terms


class TermsChanged(_WithTerms, frozen=True, tag="terms_changed"):
    terms: Terms


class TournamentRenamed(Event, frozen=True, tag="tournament_renamed"):
    before: UUID  # each name is a note
    after: UUID


class DetailsChanged(Event, frozen=True, tag="details_changed"):
    """The venue's and the description's text is in the listing alone."""

    changed: tuple[str, ...]
    starts_at: Time | None
    listed: bool
    note: UUID | None


class ScheduleChanged(Event, frozen=True, tag="schedule_changed"):
    schedule: Schedule | None
    windows: tuple[Window, ...]  # one for each round before the cut
    by: UUID  # in whose name the rounds start


class ScheduleStalled(Event, frozen=True, tag="schedule_stalled"):
    code: str  # why its next round could not start


class CapacityChanged(Milestone, frozen=True, tag="capacity_changed"):
    capacity: int | None


class DivisionsChanged(Milestone, frozen=True, tag="divisions_changed"):
    """Entrants follow a division that is renamed. Those of one that is gone are in none."""

    divisions: tuple[str, ...]
    renamed: dict[str, str]


class DivisionAssigned(Milestone, frozen=True, tag="division_assigned"):
    players: tuple[UUID, ...]
    division: str | None


class EntrantsAdded(Milestone, frozen=True, tag="entrants_added"):
    players: tuple[UUID, ...]


class EntrantsWaitlisted(Milestone, frozen=True, tag="entrants_waitlisted"):
    players: tuple[UUID, ...]
    first: bool  # to the head of the list: the place that they were given was never free


class EntrantsAdmitted(Milestone, frozen=True, tag="entrants_admitted"):
    """From the waiting list."""

    players: tuple[UUID, ...]


class EntrantRemoved(Milestone, frozen=True, tag="entrant_removed"):
    """Entered by mistake, and never seated."""

    player: UUID


class EntrantWithdrew(Milestone, frozen=True, tag="entrant_withdrew"):
    player: UUID
    note: UUID | None


class EntrantReturned(Milestone, frozen=True, tag="entrant_returned"):
    player: UUID


class EntrantDisqualified(Milestone, frozen=True, tag="entrant_disqualified"):
    player: UUID
    note: UUID


class DisqualificationLifted(Milestone, frozen=True, tag="disqualification_lifted"):
    player: UUID
    note: UUID | None


class EntrantCheckedIn(Event, frozen=True, tag="entrant_checked_in"):
    player: UUID


class EntrantCheckedOut(Event, frozen=True, tag="entrant_checked_out"):
    player: UUID


class LinksIssued(Event, frozen=True, tag="links_issued"):
    """These players' earlier links, and the tokens that they gave, stopped working."""

    players: tuple[UUID, ...]


# Draws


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


class SeatingShown(Event, frozen=True, tag="seating_shown"):
    """Everyone may see this round's draft, and any that replaces it."""

    round: int


class SeatingHidden(Event, frozen=True, tag="seating_hidden"):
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


# A round


class CardsDealt(Event, frozen=True, tag="cards_dealt"):
    round: int
    cards: tuple[UUID, ...]


class LettersDealt(Event, frozen=True, tag="letters_dealt"):
    round: int
    letters: tuple[str, ...]


class RoundStarted(Milestone, frozen=True, tag="round_started"):
    round: int
    stage: Stage
    tables: tuple[Table, ...]


class RoundPaused(Event, frozen=True, tag="round_paused"):
    round: int


class RoundResumed(Event, frozen=True, tag="round_resumed"):
    round: int


class PutOnPaper(Event, frozen=True, tag="put_on_paper"):
    round: int
    tables: tuple[int, ...]
    note: UUID | None


class TakenOffPaper(Event, frozen=True, tag="taken_off_paper"):
    round: int
    tables: tuple[int, ...]
    note: UUID | None


class PlayersMoved(Milestone, frozen=True, tag="players_moved"):
    round: int
    moves: tuple[Move, ...]
    tables: tuple[Table, ...]  # those that changed, as they now are
    note: UUID


class LatecomersSeated(Milestone, frozen=True, tag="latecomers_seated"):
    """In a round that is one room."""

    round: int
    players: tuple[UUID, ...]


class NoShowMarked(Milestone, frozen=True, tag="no_show_marked"):
    round: int
    table: int
    player: UUID
    withdrew: bool  # the withdrawal before this event came with it
    note: UUID | None


class NoShowTakenBack(Milestone, frozen=True, tag="no_show_taken_back"):
    round: int
    table: int
    player: UUID
    note: UUID | None


class TableReported(Event, frozen=True, tag="table_reported"):
    """News for those who follow live: a table's game has ended, or its result has changed."""

    round: int
    table: int
    game: UUID
    revision: int | None  # of its result; None if it was abandoned


class RoundVoided(Milestone, frozen=True, tag="round_voided"):
    """The latest round counts nowhere, and the next to be drawn takes its number."""

    round: int
    games: tuple[UUID, ...]
    note: UUID


class CardsReturned(Event, frozen=True, tag="cards_returned"):
    """Those of a voided round that nobody saw, which may be dealt again."""

    round: int
    cards: tuple[UUID, ...]


# Points that no game gives


class JokerPlayed(Milestone, frozen=True, tag="joker_played"):
    """It leaves any round that it was on."""

    player: UUID
    round: int


class JokerTakenBack(Milestone, frozen=True, tag="joker_taken_back"):
    player: UUID
    round: int


class PointsAdjusted(Milestone, frozen=True, tag="points_adjusted"):
    """A bonus, or if negative a penalty."""

    id: UUID
    player: UUID
    points: float
    note: UUID


class AdjustmentTakenBack(Milestone, frozen=True, tag="adjustment_taken_back"):
    id: UUID
    player: UUID
    points: float


class ScoreEntered(Milestone, frozen=True, tag="score_entered"):
    """From paper, for a round that is one room. None takes it back."""

    round: int
    player: UUID
    score: float | None
    note: UUID | None


# The end


class TournamentFinished(Milestone, frozen=True, tag="tournament_finished"):
    pass


class TournamentCancelled(Milestone, frozen=True, tag="tournament_cancelled"):
    """Called off before its first round."""


class TournamentReopened(Milestone, frozen=True, tag="tournament_reopened"):
    """Takes back the finish, or the cancellation."""

    note: UUID


class TournamentDeleted(Milestone, frozen=True, tag="tournament_deleted"):
    note: UUID | None


EVENTS = declared_in(globals())
