"""All that a third party is ever told. What has no field here cannot reach a feed or a webhook."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from accounts.players import Named
from eventlog.events import Time
from games.rules.pieces import Abandonment
from tournaments.rules.events import Stage


class FeedGame(Struct):
    game: UUID
    tournament: UUID
    round: int
    table: int


class FeedPlacing(Struct):
    player: Named
    score: int
    place: int


class FeedResult(FeedGame):
    """A game's whole result. Of several, the highest revision holds."""

    kind: str
    revision: int
    paper: bool
    placings: list[FeedPlacing]


class FeedAbandonment(FeedGame):
    cause: Abandonment


class FeedErasure(FeedGame):
    """Replace your copies of this player's name with the one given."""

    player: Named


class FeedTournament(Struct):
    tournament: UUID
    name: str


class FeedTable(Struct):
    number: int
    game: UUID
    players: list[Named]


class FeedRound(FeedTournament):
    round: int
    stage: Stage
    tables: list[FeedTable]


class FeedCut(FeedTournament):
    seeds: Annotated[list[Named], Meta(description="Best first.")]


class Entry(Struct):
    position: Annotated[int, Meta(description="Always rises, though not by ones.")]
    at: Time


class GameFinishedEntry(Entry, tag="game_finished"):
    data: FeedResult


class ResultCorrectedEntry(Entry, tag="result_corrected"):
    data: FeedResult


class GameAbandonedEntry(Entry, tag="game_abandoned"):
    data: FeedAbandonment


class TextErasedEntry(Entry, tag="text_erased"):
    data: FeedErasure


class RoundStartedEntry(Entry, tag="round_started"):
    data: FeedRound


class CutMadeEntry(Entry, tag="cut_made"):
    data: FeedCut


class TournamentFinishedEntry(Entry, tag="tournament_finished"):
    data: FeedTournament


LeagueEntry = (
    GameFinishedEntry
    | ResultCorrectedEntry
    | GameAbandonedEntry
    | TextErasedEntry
    | RoundStartedEntry
    | CutMadeEntry
    | TournamentFinishedEntry
)
