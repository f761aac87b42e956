"""Everything that can happen in a room. Where it means what it does in a game, it is that event.

Events hold no names and no answer text. Points are in hundredths, in the order of the sealing.
"""

from typing import Any
from uuid import UUID

from eventlog.events import Event, Time, Value, Widened, declared_in
from games.rules import events as game
from games.rules.pieces import Answer, AnswerId, Deal, PlayerId, Sides, Suggestion, Verdict
from matching import DoubtReason
from rooms.rules.settings import RoomSettings

Question = tuple[AnswerId, ...]  # does this one fit, or are these two the same?
Verdicts = tuple[tuple[Question, bool], ...]

# The room


class _WithSettings(Event, frozen=True):
    schema = 2

    @classmethod
    def upcast(cls, data: dict[str, Any], schema: int) -> dict[str, Any]:
        return data | {"settings": data["settings"] | {"jury": False}}


class RoomCreated(_WithSettings, frozen=True, tag="room_created"):
    kind: str
    code: str
    host: PlayerId
    settings: RoomSettings
    decks: tuple[UUID, ...]
    scope: str
    heat: UUID | None  # set for a tournament's round
    expires: Time
    language: str
    own_cards: tuple[UUID, ...]
    deck_scope: str


class RoomChanged(_WithSettings, frozen=True, tag="room_changed"):
    settings: RoomSettings
    locked: bool


class PlayersAdded(Event, frozen=True, tag="players_added"):
    """A tournament's entrants, or bots."""

    players: tuple[PlayerId, ...]
    bots: bool


class RoomStarted(Widened, frozen=True, tag="room_started"):
    schema = 2  # schema 1's deal also had `rulings`, which nothing read

    deal: Deal
    expires: Time


# At each player's own pace


class RoomOpened(Event, frozen=True, tag="room_opened"):
    milestone = True

    closes_at: Time


class CardTaken(Event, frozen=True, tag="card_taken"):
    """One player's own draw."""

    round: int
    player: PlayerId
    timer_starts: Time
    deadline: Time


class TurnsPostponed(Event, frozen=True, tag="turns_postponed"):
    """These players were writing when the server could take no sheets."""

    players: tuple[PlayerId, ...]
    moved_ms: int


class RoomClosed(Event, frozen=True, tag="room_closed"):
    """The window, that is. Its cards are then sealed and revealed one by one."""

    milestone = True

    closed_at: Time
    review_until: Time


# A card


class RoundStarted(Event, frozen=True, tag="round_started"):
    round: int
    deadline: Time | None  # None: it waits for the host


class ClockSet(Event, frozen=True, tag="clock_set"):
    """Of the phase in hand: writing was cut short, or the room's timers were switched."""

    round: int
    deadline: Time | None


class AnswersRevealed(Event, frozen=True, tag="answers_revealed"):
    round: int
    answers: tuple[Answer, ...]  # each different one once, under one of its writers
    sheets: tuple[tuple[int, ...], ...]  # for each slot, an index into `answers`; -1 is blank
    dittos: tuple[Suggestion, ...]
    suggestions: tuple[Suggestion, ...]
    doubts: dict[AnswerId, DoubtReason]
    points: tuple[int, ...]
    deadline: Time | None


class ClaimMade(Event, frozen=True, tag="claim_made"):
    round: int
    player: PlayerId
    answers: tuple[AnswerId, ...]  # a pair, or one
    holds: bool  # that they match, or that it stands


class VoteOpened(Event, frozen=True, tag="vote_opened"):
    round: int
    vote: str
    sides: Sides
    deadline: Time


class BallotCast(Event, frozen=True, tag="ballot_cast"):
    round: int
    vote: str
    player: PlayerId
    accept: bool


class VoteClosed(Event, frozen=True, tag="vote_closed"):
    round: int
    vote: str
    in_favour: int
    against: int


class AnswersRuled(Event, frozen=True, tag="answers_ruled"):
    round: int
    sides: Sides  # for each text of the ruling, the answers that are forms of it
    result: Verdict
    subjects: tuple[str, ...]  # the dittos or answers that it upholds, or overturns
    by_vote: bool
    note: UUID | None


class RoundRescored(Event, frozen=True, tag="round_rescored"):
    round: int
    points: tuple[int, ...]


class RoundClosed(Event, frozen=True, tag="round_closed"):
    round: int


# The jury


class VerdictsGiven(Event, frozen=True, tag="verdicts_given"):
    round: int
    verdicts: dict[PlayerId, Verdicts]


class JuryFinding(Value, frozen=True, array_like=True):
    question: Question
    holds: bool
    yes: int
    no: int
    overturns: tuple[str, ...]  # answers or dittos


class JuryRuled(Event, frozen=True, tag="jury_ruled"):
    """All that it finds on a card, in place of whatever it found before."""

    round: int
    findings: tuple[JuryFinding, ...]
    read: int
    questions: int


class AppealMade(Event, frozen=True, tag="appeal_made"):
    round: int
    player: PlayerId
    answer: AnswerId


_OF_A_GAME: tuple[type[Event], ...] = (
    *(game.PlayerJoined, game.PlayerLeft, game.PlayerRemoved, game.HostChanged),
    *(game.TakeoverClaimed, game.TakeoverDropped, game.GamePaused, game.GameResumed),
    *(game.ClockMoved, game.CardDrawn, game.LetterRolled, game.SheetsSealed),
    *(game.DittoDeclared, game.GameFinished, game.GameAbandoned, game.ResultCorrected),
    *(game.TextErased, game.SeatLinkIssued, game.JudgingDelayed, game.JudgingFinished),
    *(game.TimeAdded, game.DealChanged, game.CardSkipped, game.SheetTyped),
    game.PlayerReadmitted,
)
ALL = (*declared_in(globals()), *_OF_A_GAME)
