"""The results that the boards have counted."""

from collections.abc import Collection, Iterable
from uuid import UUID

import msgspec

from eventlog import sql
from scoring import bulk
from scoring.boards.board import Counted, decode_result
from scoring.models import RankedGame

_COLUMNS = ["position", "finished", "league", "result"]


def load(generation: int, games: Collection[UUID]) -> dict[UUID, Counted]:
    if not games:
        return {}
    rows = sql.fetch(
        f"SELECT game, {', '.join(_COLUMNS)} FROM scoring_rankedgame "
        f"WHERE generation = %s AND game IN {sql.placeholders([*games])}",
        *(generation, *games),
    )
    found = (
        Counted(
            sql.as_uuid(game),
            position,
            sql.as_time(finished),
            league and sql.as_uuid(league),
            decode_result(result),
        )
        for game, position, finished, league, result in rows
    )
    return {counted.game: counted for counted in found}


def save(generation: int, games: Iterable[Counted]) -> None:
    rows = [
        (c.game, c.position, c.finished, c.league, msgspec.json.encode(c.result).decode())
        for c in games
    ]
    bulk.upsert(RankedGame, generation, ["game"], _COLUMNS, rows)
