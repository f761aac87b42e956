"""A league's part of the feed. Names are filled in as it is read, so an erased one is gone."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from accounts.players import Named, names_of
from eventlog import feed
from eventlog.feed import FeedEntry
from eventlog.restores import Positions
from games.rules import events as game
from integrations import shapes
from integrations.shapes import Entry
from leagues.models import League
from leagues.rules.events import SeasonAdjusted, SeasonAdjustmentTakenBack
from rooms.rules.events import RoomClosed, RoomOpened
from tournaments.models import Listing, TableGame
from tournaments.rules import events as tournament

# Each is called what the event behind it is called.
SHAPES: dict[str, Any] = {
    str(shape.__struct_config__.tag): shape for shape in Entry.__subclasses__()
}


def read(league: League, after: int, limit: int) -> list[Entry]:
    """`after` is one of the feed's own positions. Those in the entries are as published."""
    entries = feed.read(after, limit, league.scope, types=list(SHAPES))
    teller = _Teller(entries, league.scope)
    return [teller.tell(entry) for entry in entries]


class _Teller:
    def __init__(self, entries: Sequence[FeedEntry], scope: str) -> None:
        streams = {entry.stream for entry in entries}
        self._positions = Positions()
        self._tables = TableGame.objects.in_bulk(streams)
        self._tournaments = Listing.objects.in_bulk(streams)
        players = (player for entry in entries for player in _players_in(entry.event))
        self._names = names_of(players, scope)

    def tell(self, entry: FeedEntry) -> Entry:
        data_of = {
            "game": self._of_game,
            "room": self._of_game,
            "tournament": self._of_tournament,
            "league": self._of_league,
        }
        position = self._positions.published(entry.position)
        return SHAPES[entry.event.type_name()](position, entry.at, data_of[entry.kind](entry))

    def _of_game(self, entry: FeedEntry) -> shapes.FeedGame:
        table = self._tables[entry.stream]
        where = table.game, table.tournament_id, table.round, table.table, entry.kind == "room"
        match entry.event:
            case RoomOpened(until) | RoomClosed(_, until):
                return shapes.FeedWindow(*where, table.tournament.name, until)
            case game.GameAbandoned(cause):
                return shapes.FeedAbandonment(*where, cause)
            case game.TextErased(player):
                return shapes.FeedErasure(*where, self._named(player))
        result = entry.event.result
        placings = [
            shapes.FeedPlacing(
                self._named(each.player), each.score, each.place, float(each.exact_score)
            )
            for each in sorted(result.placings, key=lambda placing: placing.place)
        ]
        return shapes.FeedResult(*where, result.kind, result.revision, result.paper, placings)

    def _of_tournament(self, entry: FeedEntry) -> shapes.FeedTournament:
        which = entry.stream, self._tournaments[entry.stream].name
        match event := entry.event:
            case tournament.RoundStarted(round, stage, tables):
                return shapes.FeedRound(*which, round, stage, self._seated(tables))
            case tournament.PlayersMoved(round=round, tables=tables):
                return shapes.FeedReseating(*which, round, self._seated(tables))
            case tournament.RoundVoided(round, games):
                return shapes.FeedVoidedRound(*which, round, list(games))
            case tournament.CutMade(seeds):
                return shapes.FeedCut(*which, list(map(self._named, seeds)))
            case tournament.NoShowMarked() | tournament.NoShowTakenBack():
                return shapes.FeedNoShow(
                    *which, self._named(event.player), event.round, event.table
                )
            case tournament.EntrantDisqualified(player) | tournament.DisqualificationLifted(player):
                return shapes.FeedEntrant(*which, self._named(player))
            case tournament.JokerPlayed(player, round) | tournament.JokerTakenBack(player, round):
                return shapes.FeedJoker(*which, self._named(player), round)
            case tournament.ScoreEntered(round, player, score):
                return shapes.FeedPaperScore(*which, self._named(player), round, score)
            case tournament.PointsAdjusted() | tournament.AdjustmentTakenBack():
                named = self._named(event.player)
                return shapes.FeedAdjustment(*which, named, event.id, event.points)
        return shapes.FeedTournament(*which)

    def _of_league(self, entry: FeedEntry) -> shapes.FeedMerge | shapes.FeedSeasonAdjustment:
        event, player = entry.event, self._named(entry.event.player)
        if isinstance(event, SeasonAdjusted | SeasonAdjustmentTakenBack):
            return shapes.FeedSeasonAdjustment(event.season, player, event.id, event.points)
        return shapes.FeedMerge(player, self._named(event.into))

    def _seated(self, tables: Sequence[tournament.Table]) -> list[shapes.FeedTable]:
        return [
            shapes.FeedTable(each.number, each.game, list(map(self._named, each.players)))
            for each in tables
        ]

    def _named(self, player: UUID) -> Named:
        return Named(player, self._names[player])


def _players_in(event: Any) -> Iterator[UUID]:
    match event:
        case game.GameFinished(result) | game.ResultCorrected(result):
            yield from result.scores
        case tournament.RoundStarted(tables=tables) | tournament.PlayersMoved(tables=tables):
            yield from (player for table in tables for player in table.players)
        case tournament.CutMade(seeds):
            yield from seeds
        case _:
            yield from (getattr(event, role) for role in ("player", "into") if hasattr(event, role))
