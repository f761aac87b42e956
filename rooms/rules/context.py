"""The world outside, as far as a room's rules may consult it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from games.rules.context import Moment
from games.rules.pieces import PlayerId
from rooms.rules.events import Verdicts
from rooms.rules.state import Room


@dataclass(frozen=True)
class Context(Moment):
    # Makes the sheets of the round in hand final, and gives their digests.
    seal: Callable[[Room], dict[PlayerId, str]]
    # Whether every person in the room has made theirs final.
    all_in: Callable[[Room], bool]
    # The verdicts on a card that the log lacks. Given true, no more can come after them.
    verdicts: Callable[[Room, int, bool], dict[PlayerId, Verdicts]]

    def timer(self, seconds: int | None) -> datetime | None:
        return None if seconds is None else self.after(seconds)
