"""A league's part of the feed. Names are filled in as it is read, so an erased one is gone."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args
from uuid import UUID

from accounts.players import Named, names_of
from eventlog import feed
from eventlog.feed import FeedEntry
from games.rules import events as game
from integrations import shapes
from integrations.shapes import LeagueEntry
from tournaments.models import League, Listing, TableGame
from tournaments.rules import events as tournament

# Each is called what the event behind it is called.
SHAPES = {str(shape.__struct_config__.tag): shape for shape in get_args(LeagueEntry)}


def read(league: League, after: int, limit: int) -> list[LeagueEntry]:
    entries = feed.read(after, limit, league.scope, types=list(SHAPES))
    teller = _Teller(entries)
    return [teller.tell(entry) for entry in entries]


class _Teller:
    def __init__(self, entries: Sequence[FeedEntry]) -> None:
        streams = {entry.stream for entry in entries}
        self._tables = TableGame.objects.in_bulk(streams)
        self._tournaments = Listing.objects.in_bulk(streams)
        self._names = names_of(player for entry in entries for player in _players_in(entry.event))

    def tell(self, entry: FeedEntry) -> LeagueEntry:
        data = self._of_game(entry) if entry.kind == "game" else self._of_tournament(entry)
        return SHAPES[entry.event.type_name()](entry.position, entry.at, data)

    def _of_game(self, entry: FeedEntry) -> shapes.FeedGame:
        table = self._tables[entry.stream]
        where = table.game, table.tournament_id, table.round, table.table
        match entry.event:
            case game.GameAbandoned(cause):
                return shapes.FeedAbandonment(*where, cause)
            case game.TextErased(player):
                return shapes.FeedErasure(*where, self._named(player))
        result = entry.event.result
        placings = [
            shapes.FeedPlacing(self._named(each.player), each.score, each.place)
            for each in sorted(result.placings, key=lambda placing: placing.place)
        ]
        return shapes.FeedResult(*where, result.kind, result.revision, result.paper, placings)

    def _of_tournament(self, entry: FeedEntry) -> shapes.FeedTournament:
        name = self._tournaments[entry.stream].name
        match entry.event:
            case tournament.RoundStarted(round, stage, tables):
                seated = [
                    shapes.FeedTable(each.number, each.game, list(map(self._named, each.players)))
                    for each in tables
                ]
                return shapes.FeedRound(entry.stream, name, round, stage, seated)
            case tournament.CutMade(seeds):
                return shapes.FeedCut(entry.stream, name, list(map(self._named, seeds)))
        return shapes.FeedTournament(entry.stream, name)

    def _named(self, player: UUID) -> Named:
        return Named(player, self._names[player])


def _players_in(event: Any) -> Iterator[UUID]:
    match event:
        case game.GameFinished(result) | game.ResultCorrected(result):
            yield from result.scores
        case game.TextErased(player):
            yield player
        case tournament.RoundStarted(tables=tables):
            yield from (player for table in tables for player in table.players)
        case tournament.CutMade(seeds):
            yield from seeds
