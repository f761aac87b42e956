"""Each player's skill after each game, and mending it after a correction.

A corrected game is marked stale. Rating it again marks the next game of each player whose skill
came out differently, and so on in order of finish. So only games that the correction can reach
are touched, once each; and as the marks are stored, the work can stop and go on at any point.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

from eventlog import sql
from scoring import bulk
from scoring.boards import results
from scoring.boards.board import Board, Counted
from scoring.boards.lines import Lines
from scoring.models import RatingStep, StaleGame
from scoring.rules.ratings import NEWCOMER, Skill, rate

_GAMES_AT_A_TIME = 50


class Step(NamedTuple):
    player: UUID
    board: str
    position: int
    game: UUID
    mu: int
    sigma: int
    change: int

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class Stale(NamedTuple):
    position: int
    board: str
    game: UUID


class _Neighbours(NamedTuple):
    """Around one player's step: the skill that they brought, the one stored, their next game."""

    brought: Skill
    stored: Skill
    following: Stale | None


def steps_in(game: Counted, board: Board, brought: Sequence[Skill]) -> list[Step]:
    return [
        Step(
            player, board.key, game.position, game.game, new.mu, new.sigma, new.rating - old.rating
        )
        for player, old, new in zip(game.players, brought, rate(brought, game.places), strict=True)
    ]


def record(generation: int, steps: Sequence[Step]) -> None:
    bulk.upsert(RatingStep, generation, Step._fields[:3], Step._fields[3:], steps)


def mark(generation: int, stale: Iterable[Stale]) -> None:
    bulk.upsert(StaleGame, generation, Stale._fields[:2], Stale._fields[2:], list(set(stale)))


def revise(generation: int, board: Board, old: Counted, new: Counted) -> dict[UUID, Skill]:
    """Mark what a change to a game calls for. Gives the skills of those whose latest it was."""
    was, now = ({each.player: each.place for each in game.on(board)} for game in (old, new))
    if was == now:
        return {}
    stale = Stale(new.position, board.key, new.game)
    gone = [player for player in was if player not in now]
    around = _neighbours(generation, stale, gone) if gone else {}
    here = {"generation": generation, "board": board.key, "position": new.position}
    RatingStep.objects.filter(**here, player__in=gone).delete()
    # No game leaves anyone a newcomer, so rating it will find that these have changed.
    blank = board.key, new.position, new.game, NEWCOMER.mu, NEWCOMER.sigma, 0
    record(generation, [Step(player, *blank) for player in now if player not in was])
    mark(generation, [stale, *(each.following for each in around.values() if each.following)])
    if not now:
        StaleGame.objects.filter(**here).delete()
    return {player: each.brought for player, each in around.items() if not each.following}


def mend(generation: int) -> None:
    """Rate the earliest stale games again, as many as one short transaction allows."""
    latest: defaultdict[str, dict[UUID, Skill]] = defaultdict(dict)
    for _ in range(_GAMES_AT_A_TIME):
        if not (stale := _take_earliest(generation)):
            break
        latest[stale.board] |= _rate_again(generation, stale)
    for key, skills in latest.items():
        if skills:
            lines = Lines(generation, Board.with_key(key), skills)
            for player, skill in skills.items():
                lines[player].skill = skill
            lines.save()


def _take_earliest(generation: int) -> Stale | None:
    taken = sql.fetch(
        "DELETE FROM scoring_stalegame WHERE id = (SELECT id FROM scoring_stalegame "
        "WHERE generation = %s ORDER BY position, board LIMIT 1) RETURNING position, board, game",
        generation,
    )
    return next((Stale(at, board, sql.as_uuid(game)) for at, board, game in taken), None)


def _rate_again(generation: int, stale: Stale) -> dict[UUID, Skill]:
    """Returns the new skills of those who have not played since."""
    game = results.load(generation, [stale.game])[stale.game]
    around = _neighbours(generation, stale, game.players)
    steps = steps_in(game, Board.with_key(stale.board), [around[p].brought for p in game.players])
    record(generation, steps)
    changed = {s.player: s.skill for s in steps if s.skill != around[s.player].stored}
    mark(generation, filter(None, (around[player].following for player in changed)))
    return {player: skill for player, skill in changed.items() if not around[player].following}


def _nearest(column: str, side: str, order: str) -> str:
    return (
        f"(SELECT {column} FROM scoring_ratingstep WHERE generation = own.generation "
        f"AND player = own.player AND board = own.board AND position {side} own.position "
        f"ORDER BY position {order} LIMIT 1)"
    )


_NEIGHBOURS = (
    f"SELECT player, mu, sigma, {_nearest('mu', '<', 'DESC')}, {_nearest('sigma', '<', 'DESC')}, "
    f"{_nearest('position', '>', 'ASC')}, {_nearest('game', '>', 'ASC')} "
    "FROM scoring_ratingstep own WHERE generation = %s AND board = %s AND position = %s"
)


def _neighbours(generation: int, stale: Stale, players: Sequence[UUID]) -> dict[UUID, _Neighbours]:
    rows = sql.fetch(
        f"{_NEIGHBOURS} AND player IN {sql.placeholders(players)}",
        *(generation, stale.board, stale.position, *players),
    )
    return {
        sql.as_uuid(player): _Neighbours(
            brought=NEWCOMER if old_mu is None else Skill(old_mu, old_sigma),
            stored=Skill(mu, sigma),
            following=next_game and Stale(next_position, stale.board, sql.as_uuid(next_game)),
        )
        for player, mu, sigma, old_mu, old_sigma, next_position, next_game in rows
    }
