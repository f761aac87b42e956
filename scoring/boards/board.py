"""Which boards there are, and which of them a game counts on."""

from datetime import datetime
from functools import cached_property
from typing import Self
from uuid import UUID
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace

from eventlog.events import Value
from games.rules.pieces import Placing, Result
from leagues.rules.events import LeagueState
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


class Counted(Value, frozen=True, dict=True):
    """A ranked game. A correction changes its result, and not its place in time."""

    game: UUID
    position: int
    finished: datetime
    league: LeagueState | None
    result: Result  # with no placings once it is voided

    @cached_property
    def placings(self) -> list[Placing]:
        """Each person under their kept record. It takes two to make a game."""
        kept: dict[UUID, Placing] = {}
        for placing in self.result.placings:
            player = self.league.kept(placing.player) if self.league else placing.player
            if player not in kept or placing.place < kept[player].place:
                kept[player] = replace(placing, player=player)
        return list(kept.values()) if len(kept) > 1 else []

    @property
    def players(self) -> list[UUID]:
        return [placing.player for placing in self.placings]

    @property
    def places(self) -> list[int]:
        return [placing.place for placing in self.placings]

    @cached_property
    def boards(self) -> list[Board]:
        zones: dict[UUID | None, str] = {}
        if not (self.league and self.league.private):
            zones[None] = "UTC"
        if self.league:
            zones[self.league.league] = self.league.time_zone
        return [
            Board(self.result.kind, league, period)
            for league, zone in zones.items()
            for period in (ALL_TIME, *periods_of(self.finished.astimezone(ZoneInfo(zone))).values())
            if self.placings
        ]

    def on(self, board: Board) -> list[Placing]:
        return self.placings if board in self.boards else []


decode_result = msgspec.json.Decoder(Result).decode
