"""Results, straight from the games that own them. No projection stands between."""

import threading
from typing import NamedTuple
from uuid import UUID

from cachetools import LRUCache, cached
from django.db.models import OuterRef, Subquery

from eventlog import prepared, sql, store
from eventlog.models import StoredEvent
from games.play import GAME
from games.rules.events import GameAbandoned, GameFinished, ResultCorrected
from games.rules.pieces import Placing
from tournaments.aggregate import state_of
from tournaments.models import TableGame
from tournaments.rules.standings import Standing, division_ranks, standings
from tournaments.rules.state import Tournament

_ENDINGS = [kind.type_name() for kind in (GameFinished, ResultCorrected, GameAbandoned)]


class Scoreboard(NamedTuple):
    results: dict[UUID, tuple[Placing, ...]]
    standings: dict[UUID, Standing]
    division_ranks: dict[UUID, int]


def results_of(tournament: UUID) -> dict[UUID, tuple[Placing, ...]]:
    """Each result event is complete, so the last one is read instead of replaying every game."""
    last = StoredEvent.objects.filter(stream=OuterRef("game"), type__in=_ENDINGS)
    tables = TableGame.objects.filter(tournament=tournament)
    latest = tables.annotate(event=Subquery(last.order_by("-version").values("id")[:1]))
    rows = StoredEvent.objects.filter(id__in=latest.values("event")).values_list(
        "stream", "version", "at", "actor", "type", "schema", "data"
    )
    endings = {game: store.recorded(GAME, game, row).event for game, *row in rows}
    return {
        game: ending.result.placings
        for game, ending in endings.items()
        if not isinstance(ending, GameAbandoned)
    }


def has_results(state: Tournament) -> bool:
    return any(_any_finished(round.games) for round in state.rounds if round.tables)


def _any_finished(games: list[UUID]) -> bool:
    query = f"SELECT 1 FROM eventlog_event WHERE stream_id IN {sql.placeholders(games)}"
    return bool(sql.fetch(f"{query} AND type = %s LIMIT 1", *games, GameFinished.type_name()))


def scoreboard_of(tournament: UUID, scope: str) -> Scoreboard:
    """For reading only. A whole hall asks at once, and only a milestone can change the answer."""
    [(latest,)] = prepared.fetch(
        "SELECT MAX(position) FROM eventlog_milestone WHERE scope = %s", scope
    )
    return _scoreboard(tournament, latest)


@cached(LRUCache(8), condition=threading.Condition())
def _scoreboard(tournament: UUID, position: int) -> Scoreboard:
    state, results = state_of(tournament), results_of(tournament)
    rows = standings(state, results)
    return Scoreboard(results, {row.player: row for row in rows}, division_ranks(rows))
