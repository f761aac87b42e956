"""Everything that can happen in a game.

Events record outcomes, so replay needs neither the matcher nor the scorer. They hold no names and
no answer text. A `note` is the id of a reason that someone gave.
"""

from uuid import UUID

from eventlog.events import Event, Time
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

# The table


class GameCreated(Event, frozen=True, tag="game_created"):
    kind: str
    code: str
    settings: Settings
    decks: tuple[UUID, ...]  # none: the starter deck, or the practice deck if bots play
    ranked: bool
    tie_breaks: bool
    scope: str  # whose organizers run it, if anyone's
    heat: UUID | None  # shared by the tables of a tournament round, which have one deal
    expires: Time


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


class SeatLinkIssued(Event, frozen=True, tag="seat_link_issued"):
    player: PlayerId


class GameStarted(Event, frozen=True, tag="game_started"):
    rounds: int
    deal: Deal


class GamePaused(Event, frozen=True, tag="game_paused"):
    since: Time


class GameResumed(Event, frozen=True, tag="game_resumed"):
    paused_ms: int  # every deadline moves on by this much


class RefereeCalled(Event, frozen=True, tag="referee_called"):
    player: PlayerId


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


class AnswersRevealed(Event, frozen=True, tag="answers_revealed"):
    round: int
    answers: tuple[Answer, ...]
    suggestions: tuple[Suggestion, ...]
    deadline: Time
    dittos_until: Time


class DittoDeclared(Event, frozen=True, tag="ditto_declared"):
    round: int
    ditto: DittoId
    answer: AnswerId
    matches: AnswerId
    by: PlayerId | None  # None: the matcher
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


class RoundRescored(Event, frozen=True, tag="round_rescored"):
    round: int
    points: dict[PlayerId, int]
    outcomes: dict[AnswerId, Outcome]


# The end, and after


class GameFinished(Event, frozen=True, tag="game_finished"):
    milestone = True

    result: Result
    note: UUID | None = None  # a paper result has one


class GameAbandoned(Event, frozen=True, tag="game_abandoned"):
    milestone = True

    cause: Abandonment


class ResultCorrected(Event, frozen=True, tag="result_corrected"):
    milestone = True

    result: Result
    note: UUID


class RematchOffered(Event, frozen=True, tag="rematch_offered"):
    game: UUID
    code: str


class TextErased(Event, frozen=True, tag="text_erased"):
    """Copies of this player's name and answers, or of one answer, must go."""

    milestone = True

    player: PlayerId
    answer: AnswerId | None = None


ALL: tuple[type[Event], ...] = tuple(
    found
    for found in list(globals().values())
    if isinstance(found, type) and issubclass(found, Event) and found is not Event
)
