"""Everything that someone can ask of a game."""

from datetime import datetime
from enum import IntEnum
from uuid import UUID

from eventlog.events import Value
from games.rules.pieces import AnswerId, ChallengeId, DittoId, PlayerId


class Authority(IntEnum):
    """What someone is to the league that runs the game."""

    NONE = 0
    REFEREE = 1
    ORGANIZER = 2


class Command(Value, frozen=True, kw_only=True):
    by: PlayerId
    authority: Authority = Authority.NONE


class Join(Command, frozen=True): ...


class AddBot(Command, frozen=True):
    bot: PlayerId


class Leave(Command, frozen=True): ...


class Remove(Command, frozen=True):
    player: PlayerId


class HandOver(Command, frozen=True):
    player: PlayerId


class IssueSeatLink(Command, frozen=True):
    player: PlayerId


class Start(Command, frozen=True): ...


class Pause(Command, frozen=True): ...


class Resume(Command, frozen=True): ...


class Abandon(Command, frozen=True): ...


class CallReferee(Command, frozen=True): ...


class OfferRematch(Command, frozen=True):
    game: UUID
    code: str


class Draw(Command, frozen=True):
    round: int


class SaveSheet(Command, frozen=True):
    round: int
    answers: tuple[str, ...]
    arrived: datetime
    final: bool = False
    revision: int | None = None


class DeclareDitto(Command, frozen=True):
    round: int
    answer: AnswerId
    matches: AnswerId


class ChallengeDitto(Command, frozen=True):
    round: int
    ditto: DittoId


class ChallengeAnswer(Command, frozen=True):
    round: int
    answer: AnswerId


class Vote(Command, frozen=True):
    round: int
    challenge: ChallengeId
    accept: bool


class MarkReady(Command, frozen=True):
    round: int


class RuleOnDitto(Command, frozen=True):
    round: int
    ditto: DittoId
    stands: bool
    note: UUID


class RuleOnAnswer(Command, frozen=True):
    round: int
    answer: AnswerId
    stands: bool
    note: UUID
    copies: bool = True  # also the other players' identical answers


class EnterResult(Command, frozen=True):
    scores: dict[PlayerId, int]
    note: UUID


class EraseText(Command, frozen=True):
    player: PlayerId
    answer: AnswerId | None = None
