"""The results that the boards have counted."""

from collections.abc import Collection, Iterable
from uuid import UUID

import msgspec

from eventlog import sql
from leagues.rules.events import LeagueState
from scoring import bulk
from scoring.boards.board import Counted, decode_result
from scoring.models import LeagueRecord, RankedGame

_COLUMNS = ["position", "finished", "league", "result"]


def load(generation: int, games: Collection[UUID]) -> dict[UUID, Counted]:
    if not games:
        return {}
    rows = sql.fetch(
        f"SELECT game, {', '.join(_COLUMNS)} FROM scoring_rankedgame "
        f"WHERE generation = %s AND game IN {sql.placeholders([*games])}",
        *(generation, *games),
    )
    leagues = leagues_among(generation, {sql.as_uuid(row[3]) for row in rows if row[3]})
    found = (
        Counted(
            sql.as_uuid(game),
            position,
            sql.as_time(finished),
            league and leagues[sql.as_uuid(league)],
            decode_result(result),
        )
        for game, position, finished, league, result in rows
    )
    return {counted.game: counted for counted in found}


def save(generation: int, games: Iterable[Counted]) -> None:
    rows = [
        (c.game, c.position, c.finished, c.league and c.league.league, _json(c.result))
        for c in games
    ]
    bulk.upsert(RankedGame, generation, ["game"], _COLUMNS, rows)


def leagues_among(generation: int, leagues: Collection[UUID]) -> dict[UUID, LeagueState]:
    states = {league: LeagueState(league) for league in leagues}
    if leagues:
        for league, state in sql.fetch(
            "SELECT league, state FROM scoring_leaguerecord "
            f"WHERE generation = %s AND league IN {sql.placeholders([*leagues])}",
            *(generation, *leagues),
        ):
            states[sql.as_uuid(league)] = msgspec.json.decode(state, type=LeagueState)
    return states


def save_league(generation: int, state: LeagueState) -> None:
    bulk.upsert(LeagueRecord, generation, ["league"], ["state"], [(state.league, _json(state))])


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
