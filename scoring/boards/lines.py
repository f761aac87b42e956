"""Changing a board's lines in memory, and storing them with the bands that rank them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from eventlog import sql
from games.rules.pieces import Placing
from scoring import bulk
from scoring.boards import ranks
from scoring.boards.board import Board
from scoring.models import BoardLine
from scoring.rules.ratings import NEWCOMER, Skill

_COLUMNS = ["merit", "games", "wins", "points", "mu", "sigma"]


@dataclass(slots=True)
class Line:
    games: int = 0
    wins: int = 0
    points: int = 0
    skill: Skill = NEWCOMER

    def count(self, placing: Placing, times: int = 1) -> None:
        """-1 times takes back a result that has been corrected."""
        self.games += times
        self.wins += times * (placing.place == 1)
        self.points += times * placing.score


class Lines:
    """These players' lines on one board; blank ones for those who are new to it."""

    def __init__(self, generation: int, board: Board, players: Collection[UUID]) -> None:
        self._generation, self._board = generation, board
        self._lines = {player: Line() for player in players}
        self._stored_merits: list[int] = []
        for player, merit, games, wins, points, mu, sigma in sql.fetch(
            f"SELECT player, {', '.join(_COLUMNS)} FROM scoring_boardline "
            f"WHERE generation = %s AND board = %s AND player IN {sql.placeholders([*players])}",
            *(generation, board.key, *players),
        ):
            skill = Skill(mu, sigma) if board.rated else NEWCOMER
            self._lines[sql.as_uuid(player)] = Line(games, wins, points, skill)
            self._stored_merits.append(merit)

    def __getitem__(self, player: UUID) -> Line:
        return self._lines[player]

    def save(self) -> None:
        key, rated, rows = self._board.key, self._board.rated, []
        arrivals: Counter[int] = Counter()
        gone = [player for player, line in self._lines.items() if not line.games]
        if gone:
            BoardLine.objects.filter(
                generation=self._generation, board=key, player__in=gone
            ).delete()
        for player, line in self._lines.items():
            if not line.games:
                continue
            merit = line.skill.rating if rated else line.points
            skill = (line.skill.mu, line.skill.sigma) if rated else (None, None)
            rows.append((player, key, merit, line.games, line.wins, line.points, *skill))
            arrivals[merit] += 1
        arrivals.subtract(self._stored_merits)
        bulk.upsert(BoardLine, self._generation, ["player", "board"], _COLUMNS, rows)
        ranks.shift(self._generation, self._board, arrivals)
