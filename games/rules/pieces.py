"""What is on the table. Events hold these, so their shapes are as permanent as the events'."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from uuid import UUID

from eventlog.events import Value

PlayerId = UUID
AnswerId = str
DittoId = str
ChallengeId = str
Sides = tuple[tuple[AnswerId, ...], ...]  # for each text of a ruling, the answers that it names


class Card(Value, frozen=True):
    id: UUID
    deck_version: UUID
    text: str  # empty for a host's own card, whose id is that of the note with its text


class Deal(Value, frozen=True):
    """All that a game will draw, in order. Nobody is ever shown it."""

    language: str
    cards: tuple[Card, ...]
    letters: str = ""


class Outcome(StrEnum):
    PENDING = "pending"
    DITTO = "ditto"
    UNMATCHED = "unmatched"
    UNIQUE = "unique"
    DUPLICATE = "duplicate"
    WRONG_LETTER = "wrong_letter"
    REPEATED = "repeated"
    REJECTED = "rejected"


class Answer(Value, frozen=True):
    """All that scoring needs to know of an answer, so that its text can be erased."""

    id: AnswerId
    player: PlayerId
    slot: int
    void: Outcome | None = None
    worth: int = 1


class Suggestion(Value, frozen=True):
    """Two answers that may mean the same. It changes nothing until a player declares it."""

    answer: AnswerId
    matches: AnswerId
    reason: str


class Verdict(StrEnum):
    UPHELD = "upheld"
    OVERTURNED = "overturned"

    @classmethod
    def that(cls, stands: bool) -> "Verdict":
        return cls.UPHELD if stands else cls.OVERTURNED


class VoteRule(StrEnum):
    """What decided a vote."""

    MAJORITY = "majority"
    TOO_FEW_AGAINST = "too_few_against"  # it takes two
    CHALLENGED_SET_ASIDE = "challenged_set_aside"  # level, until their own vote was left out
    TIE = "tie"
    DOUBTED = "doubted"  # a doubted answer needs a majority for it
    RULING = "ruling"


class Abandonment(StrEnum):
    CALLED_OFF = "called_off"  # by the host or an organizer
    DESERTED = "deserted"
    NO_ANSWERS = "no_answers"
    IDLE = "idle"
    VOIDED = "voided"  # with its tournament round. Any result that it had counts nowhere


class Placing(Value, frozen=True, omit_defaults=True):
    player: PlayerId
    score: int
    place: int
    hundredths: int | None = None  # in a room, where `score` is rounded

    @property
    def exact_score(self) -> Fraction:
        return Fraction(self.score) if self.hundredths is None else Fraction(self.hundredths, 100)


def placed_by_hundredths(totals: Mapping[PlayerId, int]) -> tuple[Placing, ...]:
    first: dict[int, int] = {}
    best_first = sorted(totals.items(), key=lambda pair: -pair[1])
    return tuple(
        Placing(player, (total + 50) // 100, first.setdefault(total, position), total)
        for position, (player, total) in enumerate(best_first, 1)
    )


class Result(Value, frozen=True):
    """A game's whole result. Of several, the highest revision holds."""

    kind: str
    revision: int
    ranked: bool
    paper: bool
    placings: tuple[Placing, ...]

    @property
    def scores(self) -> dict[PlayerId, int]:
        return {placing.player: placing.score for placing in self.placings}
