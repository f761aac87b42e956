"""Who is acting, and the world outside as far as the rules may consult it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime, timedelta
from enum import IntEnum

from eventlog.events import Value
from games.rules.pieces import Answer, Card, PlayerId
from games.rules.state import Game


class Authority(IntEnum):
    """What someone is to the league that runs the game."""

    NONE = 0
    REFEREE = 1
    ORGANIZER = 2


class Sheet(Value, frozen=True):
    """One player's answers for one round. Text lives here, and never in an event."""

    answers: tuple[str, ...]
    revision: int
    final: bool
    arrived: datetime
    seals: tuple[str, ...] = ()  # one for each answer: see `seals`


Sheets = Mapping[PlayerId, Sheet]


class SaveSheet(Value, frozen=True):
    """A sheet as it was sent."""

    by: PlayerId
    round: int
    answers: tuple[str, ...]
    arrived: datetime
    final: bool = False
    revision: int | None = None


def text_of(answer: Answer, sheets: Sheets) -> str:
    """Empty once erased, and if its sheet has been lost."""
    written = sheets[answer.player].answers if answer.player in sheets else ()
    return written[answer.slot] if answer.slot < len(written) else ""


@dataclass(frozen=True)
class Moment:
    now: datetime
    # Whether there is no more waiting for sheets that reached us before that time.
    has_handled: Callable[[datetime], bool]
    _: KW_ONLY
    actor: PlayerId | None = None  # None: the clock, or the rules themselves
    authority: Authority = Authority.NONE

    @property
    def by(self) -> PlayerId:
        """For a move that only a person makes."""
        assert self.actor
        return self.actor

    def after(self, seconds: int) -> datetime:
        return self.now + timedelta(seconds=seconds)


@dataclass(frozen=True)
class Context(Moment):
    sheets: Callable[[int], Sheets]  # those saved for a round
    save: Callable[[int, PlayerId, Sheet], object]
    doubts_any: Callable[[Game, Sequence[Card], Sheet], bool] = lambda game, cards, sheet: False
    some_sheets: Callable[[int, Sequence[PlayerId]], Sheets] | None = None  # if that is quicker

    def sheet_of(self, round: int, player: PlayerId) -> Sheet | None:
        saved = self.some_sheets(round, [player]) if self.some_sheets else self.sheets(round)
        return saved.get(player)
