"""The world outside, as far as the rules may consult it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from eventlog.events import Value
from games.rules.pieces import Answer, Card, Deal, PlayerId
from games.rules.state import Game


class Sheet(Value, frozen=True):
    """One player's answers for one round. Text lives here, and never in an event."""

    answers: tuple[str, ...]
    revision: int
    final: bool
    arrived: datetime
    seals: tuple[str, ...] = ()  # one for each answer: see `seals`


Sheets = Mapping[PlayerId, Sheet]


def text_of(answer: Answer, sheets: Sheets) -> str:
    """Empty once erased, and if its sheet has been lost."""
    written = sheets[answer.player].answers if answer.player in sheets else ()
    return written[answer.slot] if answer.slot < len(written) else ""


@dataclass(frozen=True)
class Moment:
    now: datetime
    # Whether there is no more waiting for sheets that reached us before that time.
    has_handled: Callable[[datetime], bool]

    def after(self, seconds: int) -> datetime:
        return self.now + timedelta(seconds=seconds)


@dataclass(frozen=True)
class Context(Moment):
    sheets: Callable[[int], Sheets]  # those saved for a round
    deal: Callable[[Game], Deal]  # the one source of chance
    doubts_any: Callable[[Game, Sequence[Card], Sheet], bool] = lambda game, cards, sheet: False
