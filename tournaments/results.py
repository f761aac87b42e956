"""Results, straight from the games that own them. No projection stands between."""

import threading
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from cachetools import LRUCache, cached
from django.db.models import OuterRef, Subquery

from eventlog import clock, prepared, sql, store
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


def scoreboard_of(tournament: UUID, scope: str, as_of: datetime | None = None) -> Scoreboard:
    """For reading only. A whole hall asks at once, and only a milestone can change the answer.

    While tables finish, those come faster than it can be worked out. So one that was begun after
    `as_of`, when a request arrived, will do: it serves all who queued meanwhile.
    """
    with (kept := _kept_for(tournament)).lock:
        began = clock.now()
        if kept.made and as_of and as_of < kept.began <= began:
            return kept.made
        [(latest,)] = prepared.fetch(
            "SELECT MAX(position) FROM eventlog_milestone WHERE scope = %s", scope
        )
        if kept.made is None or latest != kept.position:
            state, results = state_of(tournament), results_of(tournament)
            rows = standings(state, results)
            kept.made = Scoreboard(results, {row.player: row for row in rows}, division_ranks(rows))
        kept.position, kept.began = latest, began
        return kept.made


@dataclass
class _Kept:
    began: datetime
    position: int | None = None
    made: Scoreboard | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


@cached(LRUCache(8), lock=threading.Lock())
def _kept_for(tournament: UUID) -> _Kept:
    return _Kept(clock.now())
