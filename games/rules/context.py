"""The world outside, as far as the rules may consult it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from eventlog.events import Value
from games.rules.pieces import Deal, PlayerId
from games.rules.state import Game
from matching import Judgement, judge


class Sheet(Value, frozen=True):
    """One player's answers for one round. Text lives here, and never in an event."""

    answers: tuple[str, ...]
    revision: int
    final: bool
    arrived: datetime


Sheets = Mapping[PlayerId, Sheet]


@dataclass(frozen=True)
class Context:
    now: datetime
    sheets: Callable[[int], Sheets]  # those saved for a round
    deal: Callable[[Game], Deal]  # the one source of chance
    # Whether every sheet that reached us before that time has been dealt with.
    has_handled: Callable[[datetime], bool]
    judge: Callable[..., Judgement] = judge

    def after(self, seconds: int) -> datetime:
        return self.now + timedelta(seconds=seconds)
