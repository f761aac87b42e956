"""Results, straight from the games that own them. No projection stands between."""

import threading
from typing import NamedTuple
from uuid import UUID

from cachetools import LRUCache, cached
from django.db.models import Max, OuterRef, Subquery

from eventlog.models import Milestone, StoredEvent
from games.play import GAME
from games.rules.events import GameFinished, ResultCorrected
from games.rules.pieces import Placing
from tournaments.aggregate import state_of
from tournaments.models import TableGame
from tournaments.rules.standings import Standing, standings


class Scoreboard(NamedTuple):
    results: dict[UUID, tuple[Placing, ...]]
    standings: dict[UUID, Standing]


def results_of(tournament: UUID) -> dict[UUID, tuple[Placing, ...]]:
    """Each result event is complete, so the last one is read instead of replaying every game."""
    last = StoredEvent.objects.filter(
        stream=OuterRef("game"), type__in=[GameFinished.type_name(), ResultCorrected.type_name()]
    ).order_by("-version")
    tables = TableGame.objects.filter(tournament=tournament)
    ids = tables.annotate(event=Subquery(last.values("id")[:1])).values("event")
    rows = StoredEvent.objects.filter(id__in=ids).values_list("stream", "type", "schema", "data")
    results = {}
    for game, type_name, schema, data in rows:
        event = GAME.decode(type_name, schema, data)
        assert isinstance(event, GameFinished | ResultCorrected)
        results[game] = event.result.placings
    return results


def scoreboard_of(tournament: UUID, scope: str) -> Scoreboard:
    """For reading only. A whole hall asks at once, and only a milestone can change the answer."""
    latest = Milestone.objects.filter(scope=scope).aggregate(position=Max("position"))
    return _scoreboard(tournament, latest["position"])


@cached(LRUCache(8), condition=threading.Condition())
def _scoreboard(tournament: UUID, position: int) -> Scoreboard:
    state, results = state_of(tournament), results_of(tournament)
    return Scoreboard(results, {row.player: row for row in standings(state, results)})
