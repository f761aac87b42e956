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
    room: Annotated[bool, Meta(description="`game` is the id of a room.")]


class FeedWindow(FeedGame):
    name: Annotated[str, Meta(description="The tournament's.")]
    until: Annotated[Time, Meta(description="When the room closes; or, once it has, its review.")]


class FeedPlacing(Struct):
    player: Named
    score: int
    place: int
    exact_score: Annotated[float, Meta(description="To hundredths. A room's `score` is rounded.")]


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


class FeedVoidedRound(FeedTournament):
    """Forget the round and these games. If it began the cut, forget that too."""

    round: int
    games: list[UUID]


class FeedReseating(FeedTournament):
    round: int
    tables: Annotated[list[FeedTable], Meta(description="Those that changed, as they now are.")]


class FeedEntrant(FeedTournament):
    player: Named


class FeedNoShow(FeedEntrant):
    round: int
    table: int


class FeedJoker(FeedEntrant):
    round: int


class FeedPaperScore(FeedEntrant):
    round: int
    score: Annotated[float | None, Meta(description="Null: it was taken back.")]


class FeedAdjustment(FeedEntrant):
    id: UUID
    points: float


class FeedSeasonAdjustment(Struct):
    season: UUID
    player: Named
    id: UUID
    points: float


class FeedMerge(Struct):
    """Two records of one person. Results stay under the id that they were played under."""

    player: Named
    into: Named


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


class RoundVoidedEntry(Entry, tag="round_voided"):
    data: FeedVoidedRound


class PlayersMovedEntry(Entry, tag="players_moved"):
    data: FeedReseating


class NoShowMarkedEntry(Entry, tag="no_show_marked"):
    data: FeedNoShow


class NoShowTakenBackEntry(Entry, tag="no_show_taken_back"):
    data: FeedNoShow


class EntrantDisqualifiedEntry(Entry, tag="entrant_disqualified"):
    data: FeedEntrant


class DisqualificationLiftedEntry(Entry, tag="disqualification_lifted"):
    data: FeedEntrant


class TournamentReopenedEntry(Entry, tag="tournament_reopened"):
    data: FeedTournament


class TournamentDeletedEntry(Entry, tag="tournament_deleted"):
    data: FeedTournament


class MembersMergedEntry(Entry, tag="members_merged"):
    data: FeedMerge


class MergeUndoneEntry(Entry, tag="merge_undone"):
    data: FeedMerge


class RoomOpenedEntry(Entry, tag="room_opened"):
    data: FeedWindow


class RoomClosedEntry(Entry, tag="room_closed"):
    data: FeedWindow


class JokerPlayedEntry(Entry, tag="joker_played"):
    data: FeedJoker


class JokerTakenBackEntry(Entry, tag="joker_taken_back"):
    data: FeedJoker


class ScoreEnteredEntry(Entry, tag="score_entered"):
    data: FeedPaperScore


class PointsAdjustedEntry(Entry, tag="points_adjusted"):
    data: FeedAdjustment


class AdjustmentTakenBackEntry(Entry, tag="adjustment_taken_back"):
    data: FeedAdjustment


class SeasonAdjustedEntry(Entry, tag="season_adjusted"):
    data: FeedSeasonAdjustment


class SeasonAdjustmentTakenBackEntry(Entry, tag="season_adjustment_taken_back"):
    data: FeedSeasonAdjustment
