"""Everything that can happen in a game.

Events record outcomes, so replay needs neither the matcher nor the scorer. They hold no names and
no answer text. A `note` is the id of a reason that someone gave.
"""

from uuid import UUID

from eventlog.events import Event, Time, Widened, declared_in
from games.rules.pieces import (
    Abandonment,
    Answer,
    AnswerId,
    Card,
    ChallengeId,
    Deal,
    DittoId,
    Outcome,
    PlayerId,
    Result,
    Suggestion,
    Verdict,
)
from games.rules.settings import Settings
from matching import DoubtReason

# The table


class GameCreated(Widened, frozen=True, tag="game_created"):
    schema = 3

    kind: str
    code: str
    settings: Settings
    decks: tuple[UUID, ...]  # none: the starter deck, or the practice deck if bots play
    ranked: bool
    tie_breaks: bool
    scope: str  # whose organizers run it, if anyone's
    heat: UUID | None  # shared by the tables of a tournament round, which have one deal
    expires: Time
    language: str = "en"
    own_cards: tuple[UUID, ...] = ()  # notes, which are dealt in place of a deck
    draft: bool = False  # the decks as they are being edited
    deck_scope: str = ""  # of the league that owns the decks
    earlier: tuple[UUID, ...] = ()  # the games that this is a rematch of


class SettingsChanged(Widened, frozen=True, tag="settings_changed"):
    schema = 2  # schema 1 had no house rules

    settings: Settings


class GameUnranked(Event, frozen=True, tag="game_unranked"):
    """Its host could play another's seat: by a typed sheet, or a link to an earlier game."""


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    player: PlayerId
    first_round: int
    bot: bool


class PlayerLeft(Event, frozen=True, tag="player_left"):
    player: PlayerId


class PlayerRemoved(Event, frozen=True, tag="player_removed"):
    player: PlayerId


class HostChanged(Event, frozen=True, tag="host_changed"):
    host: PlayerId


class TakeoverClaimed(Event, frozen=True, tag="takeover_claimed"):
    player: PlayerId
    deadline: Time  # when they become the host, unless the host has acted


class TakeoverDropped(Event, frozen=True, tag="takeover_dropped"): ...


class SeatLinkIssued(Event, frozen=True, tag="seat_link_issued"):
    player: PlayerId


class GameStarted(Widened, frozen=True, tag="game_started"):
    schema = 2  # schema 1's deal also had `rulings`, which nothing read

    rounds: int
    deal: Deal


class GamePaused(Event, frozen=True, tag="game_paused"):
    since: Time


class GameResumed(Event, frozen=True, tag="game_resumed"):
    paused_ms: int  # every deadline moves on by this much


class ClockMoved(Event, frozen=True, tag="clock_moved"):
    """Every deadline moves: on after an outage or a break in play, or back with the clock."""

    moved_ms: int


# A tournament's table


class RefereeCalled(Widened, frozen=True, tag="referee_called"):
    schema = 2

    player: PlayerId
    note: UUID | None = None


class RefereeAnswered(Event, frozen=True, tag="referee_answered"):
    """The call is over, and the table goes on waiting for the room."""


class TableHeld(Event, frozen=True, tag="table_held"):
    """The whole room is paused."""


class TableReleased(Event, frozen=True, tag="table_released"): ...


class TablePutOnPaper(Event, frozen=True, tag="table_put_on_paper"): ...


class TableTakenOffPaper(Event, frozen=True, tag="table_taken_off_paper"): ...


class PlayerMarkedAbsent(Event, frozen=True, tag="player_marked_absent"):
    player: PlayerId


class PlayerMarkedPresent(Event, frozen=True, tag="player_marked_present"):
    player: PlayerId
    first_round: int


class PlayerUnseated(Event, frozen=True, tag="player_unseated"):
    """Moved to another table. Unlike someone who left, they are in no result here."""

    player: PlayerId


class GameReopened(Event, frozen=True, tag="game_reopened"):
    """A deserted table has players again."""


# A round


class RoundStarted(Event, frozen=True, tag="round_started"):
    round: int
    leader: PlayerId
    writers: tuple[PlayerId, ...]
    tie_break: bool
    deadline: Time


class LeaderChanged(Event, frozen=True, tag="leader_changed"):
    round: int
    leader: PlayerId
    deadline: Time


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    round: int
    by: PlayerId | None  # None: the server
    cards: tuple[Card, ...]
    timer_starts: Time
    deadline: Time


class LetterRolled(CardDrawn, frozen=True, tag="letter_rolled"):
    letter: str


class AnswerSubmitted(Event, frozen=True, tag="answer_submitted"):
    round: int
    player: PlayerId
    final: bool  # False: it was still a draft when time ran out


class ClockCut(Event, frozen=True, tag="clock_cut"):
    """By the first full sheet."""

    round: int
    player: PlayerId
    deadline: Time


class SheetsSealed(Event, frozen=True, tag="sheets_sealed"):
    """Writing is over, and these sheets go to the judge. See `seals` for the digests."""

    round: int
    digests: dict[PlayerId, str]
    retry_at: Time  # when they are judged again, if no reveal has been recorded


class AnswersRevealed(Event, frozen=True, tag="answers_revealed"):
    round: int
    answers: tuple[Answer, ...]
    suggestions: tuple[Suggestion, ...]
    deadline: Time
    dittos_until: Time


class AnswersDoubted(Event, frozen=True, tag="answers_doubted"):
    round: int
    doubts: dict[AnswerId, DoubtReason]


class JudgingDelayed(Event, frozen=True, tag="judging_delayed"):
    """Only identical answers match for now. No result comes until the judging has finished."""

    round: int
    retry_at: Time  # when it is looked for, and started again if it was lost


class JudgingFinished(Event, frozen=True, tag="judging_finished"):
    """What a delayed judgement adds. Its dittos take the round's next ids."""

    round: int
    dittos: tuple[Suggestion, ...]
    suggestions: tuple[Suggestion, ...]
    doubts: dict[AnswerId, DoubtReason]


class DittoDeclared(Event, frozen=True, tag="ditto_declared"):
    round: int
    ditto: DittoId
    answer: AnswerId
    matches: AnswerId
    by: PlayerId | None  # None: the matcher, or a ruling
    reason: str | None  # the matcher's; None if it had not even suggested the pair


class ChallengeRaised(Event, frozen=True, tag="challenge_raised"):
    round: int
    challenge: ChallengeId
    by: PlayerId
    ditto: DittoId | None
    answer: AnswerId | None
    deadline: Time


class ChallengeVoted(Event, frozen=True, tag="challenge_voted"):
    round: int
    challenge: ChallengeId
    player: PlayerId
    accept: bool


class ChallengeResolved(Event, frozen=True, tag="challenge_resolved"):
    round: int
    challenge: ChallengeId
    result: Verdict
    ballots: dict[PlayerId, bool]


class ReviewExtended(Event, frozen=True, tag="review_extended"):
    round: int
    deadline: Time


class PlayerReady(Event, frozen=True, tag="player_ready"):
    round: int
    player: PlayerId


class RoundClosed(Event, frozen=True, tag="round_closed"):
    round: int
    points: dict[PlayerId, int]
    outcomes: dict[AnswerId, Outcome]


# The host's way back


class TimeAdded(Event, frozen=True, tag="time_added"):
    round: int
    seconds: int
    deadline: Time


class DealChanged(Event, frozen=True, tag="deal_changed"):
    deal: Deal


class CardSkipped(Event, frozen=True, tag="card_skipped"):
    """Or its letter. The round is drawn again, and its sheets are gone."""

    round: int
    at: Time
    deadline: Time | None  # for the draw. None: it waits for a room's host


class SheetTyped(Event, frozen=True, tag="sheet_typed"):
    """From paper, by the host or the staff."""

    round: int
    player: PlayerId


class PlayerReadmitted(Event, frozen=True, tag="player_readmitted"):
    player: PlayerId


# A referee's rulings


class DittoRuled(Event, frozen=True, tag="ditto_ruled"):
    round: int
    ditto: DittoId
    result: Verdict
    note: UUID


class AnswerRuled(Event, frozen=True, tag="answer_ruled"):
    round: int
    answers: tuple[AnswerId, ...]
    result: Verdict
    note: UUID


class PairRuled(Event, frozen=True, tag="pair_ruled"):
    """On two answers, whether or not a ditto joined them."""

    round: int
    answer: AnswerId
    matches: AnswerId
    result: Verdict
    dittos: tuple[DittoId, ...]  # those that it upholds, or overturns
    note: UUID


class HallRulingApplied(Event, frozen=True, tag="hall_ruling_applied"):
    """What a ruling for every table comes to at this one."""

    round: int
    ruling: UUID
    sides: tuple[tuple[AnswerId, ...], ...]  # the answers that each of its texts names
    result: Verdict
    subjects: tuple[str, ...]  # the dittos or answers that it upholds, or overturns
    declared: tuple[DittoId, ...]  # for its sake, and taken back with it
    note: UUID


class HallRulingLifted(Event, frozen=True, tag="hall_ruling_lifted"):
    round: int
    ruling: UUID
    note: UUID


class RoundRescored(Event, frozen=True, tag="round_rescored"):
    round: int
    points: dict[PlayerId, int]
    outcomes: dict[AnswerId, Outcome]


# The end, and after


class _WithResult(Widened, frozen=True):
    milestone = True
    schema = 2  # schema 2 added a room's hundredths. An earlier result has whole points only

    result: Result


class GameFinished(_WithResult, frozen=True, tag="game_finished"):
    note: UUID | None = None  # a paper result has one


class GameAbandoned(Event, frozen=True, tag="game_abandoned"):
    milestone = True

    cause: Abandonment


class ResultCorrected(_WithResult, frozen=True, tag="result_corrected"):
    note: UUID


class RematchOffered(Event, frozen=True, tag="rematch_offered"):
    game: UUID
    code: str


class TextErased(Event, frozen=True, tag="text_erased"):
    """Copies of this player's name and answers, or of one answer, must go."""

    milestone = True

    player: PlayerId
    answer: AnswerId | None = None


ALL = declared_in(globals())
