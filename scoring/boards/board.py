"""Which boards there are, and which of them a game counts on."""

from datetime import datetime
from typing import Self
from uuid import UUID

import msgspec

from eventlog.events import Value
from games.rules.pieces import Result
from scoring.rules.periods import periods_of

ALL_TIME = ""


class Board(Value, frozen=True):
    kind: str
    league: UUID | None = None
    period: str = ALL_TIME

    @property
    def rated(self) -> bool:
        """Ordered by rating. A period's board has totals only, and is ordered by points."""
        return self.period == ALL_TIME

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.league.hex if self.league else ''}/{self.period}"

    @classmethod
    def with_key(cls, key: str) -> Self:
        kind, league, period = key.split("/")
        return cls(kind, UUID(league) if league else None, period)


class Counted(Value, frozen=True):
    """A ranked game. A correction changes its result, and not its place in time."""

    game: UUID
    position: int
    finished: datetime
    league: UUID | None
    result: Result

    @property
    def players(self) -> list[UUID]:
        return [placing.player for placing in self.result.placings]

    @property
    def places(self) -> list[int]:
        return [placing.place for placing in self.result.placings]

    @property
    def boards(self) -> list[Board]:
        return [
            Board(self.result.kind, league, period)
            for league in ([None, self.league] if self.league else [None])
            for period in (ALL_TIME, *periods_of(self.finished).values())
        ]


decode_result = msgspec.json.Decoder(Result).decode
