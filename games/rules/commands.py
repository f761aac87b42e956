"""Everything that someone can ask of a game."""

from datetime import datetime
from enum import IntEnum
from typing import Any
from uuid import UUID

from eventlog.events import Value
from games.rules.pieces import AnswerId, Card, ChallengeId, DittoId, PlayerId
from games.rules.settings import ChosenSettings


class Authority(IntEnum):
    """What someone is to the league that runs the game."""

    NONE = 0
    REFEREE = 1
    ORGANIZER = 2


class Command(Value, frozen=True, kw_only=True):
    by: PlayerId
    authority: Authority = Authority.NONE


class Join(Command, frozen=True):
    by_earlier_link: bool = False  # a seat link to a game that this is a rematch of


class AddBot(Command, frozen=True):
    bot: PlayerId


class Leave(Command, frozen=True): ...


class Remove(Command, frozen=True):
    player: PlayerId


class HandOver(Command, frozen=True):
    player: PlayerId


class ClaimTakeover(Command, frozen=True): ...


class DropTakeover(Command, frozen=True): ...


class ChangeSettings(Command, frozen=True):
    chosen: ChosenSettings


class IssueSeatLink(Command, frozen=True):
    player: PlayerId


class Start(Command, frozen=True): ...


class Pause(Command, frozen=True): ...


class Resume(Command, frozen=True): ...


class Abandon(Command, frozen=True): ...


class CallReferee(Command, frozen=True):
    note: UUID | None = None


class Hold(Command, frozen=True): ...


class Release(Command, frozen=True): ...


class Void(Command, frozen=True): ...


class PutOnPaper(Command, frozen=True): ...


class TakeOffPaper(Command, frozen=True): ...


class MarkAbsent(Command, frozen=True):
    player: PlayerId
    note: UUID


class MarkPresent(Command, frozen=True):
    player: PlayerId
    note: UUID


class Reseat(Command, frozen=True):
    players: tuple[PlayerId, ...]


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


class TypeSheet(Command, frozen=True):
    round: int
    player: PlayerId
    answers: tuple[str, ...]
    arrived: datetime


class Extend(Command, frozen=True):
    round: int
    seconds: int


class Skip(Command, frozen=True):
    round: int
    spare: tuple[Card, ...]
    elsewhere: bool = False  # another table of the heat has skipped it


class Amend(Command, frozen=True):
    changes: dict[str, Any]  # of the settings


class Readmit(Command, frozen=True):
    player: PlayerId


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


class Rule(Command, frozen=True):
    """On a ditto, on an answer, or on that answer and one that it `matches`."""

    round: int
    stands: bool
    note: UUID
    ditto: DittoId | None = None
    answer: AnswerId = ""
    matches: AnswerId | None = None
    copies: bool = True  # also the other players' identical answers


class EnterResult(Command, frozen=True):
    scores: dict[PlayerId, int]
    note: UUID
