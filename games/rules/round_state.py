"""One round at a table, as its events leave it."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Value
from games.rules.pieces import (
    Answer,
    AnswerId,
    Card,
    ChallengeId,
    DittoId,
    Outcome,
    PlayerId,
    Sides,
    Suggestion,
    Verdict,
)
from matching import Author, DoubtReason


class Phase(StrEnum):
    DRAWING = "drawing"
    WRITING = "writing"
    REVIEW = "review"
    CLOSED = "closed"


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
    cut_short: bool = False  # by a ruling


class Decision(Value, frozen=True):
    subject: DittoId | AnswerId
    verdict: Verdict
    by: Author | UUID  # an id is that of a ruling for every table


class Parting(Value, frozen=True):
    """Answers that were ruled apart, and that no player may join."""

    these: tuple[AnswerId, ...]
    those: tuple[AnswerId, ...]
    by: Author | UUID


class Followed(Value, frozen=True):
    """A ruling for every table, as it was applied at this one."""

    sides: Sides
    declared: tuple[DittoId, ...]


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
    sealed: tuple[PlayerId, ...] = ()  # whose sheets went to the judge
    retry_at: datetime | None = None  # set from the sealing until the reveal
    answers: dict[AnswerId, Answer] = {}  # in reading order
    doubts: dict[AnswerId, DoubtReason] = {}
    suggestions: tuple[Suggestion, ...] = ()
    dittos: dict[DittoId, Ditto] = {}
    dittos_declared: int = 0  # also those since taken back, so that no id comes twice
    challenges: dict[ChallengeId, Challenge] = {}
    decisions: tuple[Decision, ...] = ()  # oldest first
    verdicts: dict[DittoId | AnswerId, Verdict] = {}  # the latest decision on each
    partings: tuple[Parting, ...] = ()
    followed: dict[UUID, Followed] = {}  # oldest first
    ready: tuple[PlayerId, ...] = ()
    acted: frozenset[PlayerId] = frozenset()
    points: dict[PlayerId, int] = {}
    outcomes: dict[AnswerId, Outcome] = {}

    @property
    def revealed(self) -> bool:
        return self.phase in (Phase.REVIEW, Phase.CLOSED)

    @property
    def judging(self) -> bool:
        return self.retry_at is not None

    @property
    def takes_sheets(self) -> bool:
        return not (self.revealed or self.judging)

    @property
    def own(self) -> "Round":
        """As the table itself left it, without the rulings for every table. Points aside."""
        round = self
        for ruling in self.followed:
            round = round.without(ruling)
        return round

    @property
    def open_challenges(self) -> list[Challenge]:
        return [challenge for challenge in self.challenges.values() if challenge.result is None]

    def stands(self, ditto_or_answer: str) -> bool:
        """A verdict on the card in play outranks a curator's ruling."""
        if verdict := self.verdicts.get(ditto_or_answer):
            return verdict is not Verdict.OVERTURNED
        return self.doubts.get(ditto_or_answer) is not DoubtReason.RULED_OUT

    def void(self, answer: AnswerId) -> Outcome | None:
        """Why it is void, unless a ruling has restored it."""
        return None if self.verdicts.get(answer) is Verdict.UPHELD else self.answers[answer].void

    def counts(self, answer: AnswerId) -> bool:
        return self.stands(answer) and not self.void(answer)

    def ditto_id(self, ahead: int = 1) -> DittoId:
        return f"d{self.number}-{self.dittos_declared + ahead}"

    def without(self, ruling: UUID) -> "Round":
        decisions = tuple(each for each in self.decisions if each.by != ruling)
        declared = self.followed[ruling].declared
        return replace(
            self,
            dittos={id: ditto for id, ditto in self.dittos.items() if id not in declared},
            decisions=decisions,
            verdicts={each.subject: each.verdict for each in decisions},
            partings=tuple(each for each in self.partings if each.by != ruling),
            followed={id: each for id, each in self.followed.items() if id != ruling},
        )
