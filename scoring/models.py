"""Rows derived from the feed. They hold ids and numbers only: names are looked up when read."""

import msgspec
from django.db import models

from eventlog.models import ProjectedRow
from tournaments.rules.state import Tournament

BOARDS = "leaderboards"
STANDINGS = "standings"
_BOARD_KEY_LENGTH = 90
# True of every line. Only queries that say so may use the ranking index: PostgreSQL takes a new
# week's board to be empty, and would otherwise scan all of it to find a few players.
IN_RANKING = models.Q(games__gt=0)


def _key(name: str, *fields: str) -> list[models.BaseConstraint]:
    return [models.UniqueConstraint(name=f"scoring_{name}", fields=["generation", *fields])]


class RankedGame(ProjectedRow):
    """The latest result of a game that counts on the boards."""

    projection = BOARDS

    game = models.UUIDField()
    position = models.BigIntegerField()  # in the feed, of its first finish
    finished = models.DateTimeField()
    league = models.UUIDField(null=True)
    result = models.TextField()  # JSON

    class Meta:
        constraints = _key("one_result", "game")
        indexes = [models.Index(name="scoring_games_of_league", fields=["generation", "league"])]


class LeagueRecord(ProjectedRow):
    """How a league's results count: its privacy, its time zone and its merged members."""

    projection = BOARDS

    league = models.UUIDField()
    state = models.TextField()  # JSON

    class Meta:
        constraints = _key("one_league", "league")


class BoardLine(ProjectedRow):
    """One player's totals on one board."""

    projection = BOARDS

    board = models.CharField(max_length=_BOARD_KEY_LENGTH)
    player = models.UUIDField()
    merit = models.BigIntegerField()  # what the board is ordered by
    games = models.IntegerField()
    wins = models.IntegerField()
    points = models.BigIntegerField()
    mu = models.IntegerField(null=True)
    sigma = models.IntegerField(null=True)

    class Meta:
        constraints = _key("one_line", "player", "board")
        indexes = [
            models.Index(
                name="scoring_ranking",
                fields=["generation", "board", "merit", "player"],
                condition=IN_RANKING,
            )
        ]


class Band(ProjectedRow):
    """How many of a board's players have a merit in one range. See `boards.ranks`."""

    projection = BOARDS

    board = models.CharField(max_length=_BOARD_KEY_LENGTH)
    level = models.SmallIntegerField()
    number = models.BigIntegerField()
    players = models.IntegerField()

    class Meta:
        constraints = _key("one_band", "board", "level", "number")


class RatingStep(ProjectedRow):
    """A player's skill after one game."""

    projection = BOARDS

    board = models.CharField(max_length=_BOARD_KEY_LENGTH)
    player = models.UUIDField()
    position = models.BigIntegerField()
    game = models.UUIDField()
    mu = models.IntegerField()
    sigma = models.IntegerField()
    change = models.IntegerField()  # of the rating

    class Meta:
        constraints = _key("one_step", "player", "board", "position")


class StaleGame(ProjectedRow):
    """A game to rate again, because its places changed, or a skill that someone brought to it."""

    projection = BOARDS

    position = models.BigIntegerField()
    board = models.CharField(max_length=_BOARD_KEY_LENGTH)
    game = models.UUIDField()

    class Meta:
        constraints = _key("stale_once", "position", "board")


class TournamentRecord(ProjectedRow):
    """A tournament as its milestones leave it."""

    projection = STANDINGS

    tournament = models.UUIDField()
    version = models.PositiveIntegerField(default=0)  # of its stream
    state = models.TextField()  # JSON
    results = models.PositiveIntegerField(default=0)  # rises with each result and correction

    class Meta:
        constraints = _key("one_tournament", "tournament")

    @property
    def decoded(self) -> Tournament:
        return msgspec.json.decode(self.state, type=Tournament)


class TableResult(ProjectedRow):
    """A tournament's game, and its latest result."""

    projection = STANDINGS

    game = models.UUIDField()
    tournament = models.UUIDField()
    revision = models.PositiveIntegerField(default=0)  # 0: it has none yet
    result = models.TextField(blank=True)  # JSON

    class Meta:
        constraints = _key("one_table", "game")
        indexes = [models.Index(name="scoring_tables", fields=["generation", "tournament"])]
