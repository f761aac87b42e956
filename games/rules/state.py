"""A game as its events leave it."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from eventlog.errors import NotFound
from eventlog.events import Value
from games.rules.kinds import KINDS, Kind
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


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Phase(StrEnum):
    DRAWING = "drawing"
    WRITING = "writing"
    REVIEW = "review"
    CLOSED = "closed"


class Seat(Value, frozen=True):
    player: PlayerId
    first_round: int
    bot: bool
    active: bool = True
    silent: bool = False  # did nothing for a whole round, and nothing since


class Ditto(Value, frozen=True):
    id: DittoId
    answer: AnswerId
    matches: AnswerId
    by: PlayerId | None
    reason: str | None


class Challenge(Value, frozen=True):
    id: ChallengeId
    by: PlayerId
    ditto: DittoId | None
    answer: AnswerId | None
    deadline: datetime
    ballots: dict[PlayerId, bool] = {}
    result: Verdict | None = None


class Round(Value, frozen=True):
    number: int
    leader: PlayerId
    writers: tuple[PlayerId, ...]
    tie_break: bool
    deadline: datetime
    phase: Phase = Phase.DRAWING
    cards: tuple[Card, ...] = ()
    letter: str | None = None
    timer_starts: datetime | None = None
    dittos_until: datetime | None = None
    submitted: tuple[PlayerId, ...] = ()
    answers: dict[AnswerId, Answer] = {}  # in reading order
    suggestions: tuple[Suggestion, ...] = ()
    dittos: dict[DittoId, Ditto] = {}
    challenges: dict[ChallengeId, Challenge] = {}
    verdicts: dict[DittoId | AnswerId, Verdict] = {}
    ready: tuple[PlayerId, ...] = ()
    acted: frozenset[PlayerId] = frozenset()
    points: dict[PlayerId, int] = {}
    outcomes: dict[AnswerId, Outcome] = {}

    @property
    def revealed(self) -> bool:
        return self.phase in (Phase.REVIEW, Phase.CLOSED)

    @property
    def open_challenges(self) -> list[Challenge]:
        return [challenge for challenge in self.challenges.values() if challenge.result is None]

    def stands(self, ditto_or_answer: str) -> bool:
        return self.verdicts.get(ditto_or_answer) is not Verdict.OVERTURNED


class Game(Value, frozen=True):
    kind: str
    code: str
    settings: Settings
    decks: tuple[UUID, ...]
    scope: str
    heat: UUID | None
    tie_breaks: bool
    for_ranking: bool
    expires: datetime
    status: Status = Status.LOBBY
    host: PlayerId | None = None
    seats: dict[PlayerId, Seat] = {}  # in seat order
    removed: frozenset[PlayerId] = frozenset()
    length: int | None = None
    deal: Deal = Deal("", ())
    rounds: tuple[Round, ...] = ()
    totals: dict[PlayerId, int] = {}
    paused_since: datetime | None = None
    referee_calls: frozenset[PlayerId] = frozenset()
    waiting_for_referee: PlayerId | None = None  # who called
    result: Result | None = None
    abandonment: Abandonment | None = None
    rematch: tuple[UUID, str] | None = None

    @property
    def rules(self) -> Kind:
        return KINDS[self.kind]

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def in_tournament(self) -> bool:
        return self.heat is not None

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats.values())

    @property
    def ranked(self) -> bool:
        return self.for_ranking and not self.has_bots

    @property
    def rounds_total(self) -> int:
        """Tie-break rounds aside. In the lobby, what it would be with those now seated."""
        return self.length or self.settings.rounds or self.rules.rounds_for(len(self.seats))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def scores(self) -> dict[PlayerId, int]:
        scores = self.result.scores if self.result else self.totals
        return {player: scores.get(player, 0) for player in self.seats}

    @property
    def active(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.active]

    @property
    def voters(self) -> list[PlayerId]:
        """Those at the table for the round in hand."""
        number = len(self.rounds)
        return [p for p, seat in self.seats.items() if seat.active and seat.first_round <= number]

    @property
    def writers(self) -> list[PlayerId]:
        """The voters who also write: in a tie-break round, only the tied leaders."""
        return [player for player in self.voters if player in self.round.writers]

    @property
    def attentive(self) -> list[PlayerId]:
        """The voters whom votes and reviews wait for."""
        return [player for player in self.voters if not self.seats[player].silent]

    def round_numbered(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFound("round")
        return self.rounds[number - 1]

    def seats_after(self, player: PlayerId) -> list[PlayerId]:
        """Round the table from that player's left, ending with them."""
        order = list(self.seats)
        start = order.index(player) + 1
        return order[start:] + order[:start]
