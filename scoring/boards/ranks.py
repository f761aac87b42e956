"""A player's rank, at a cost that does not grow with the board.

Stored ranks would all shift after a game, and counting those ahead takes as long as there are
players. So a board counts its players in bands of merit, at three levels: 1, 64 and 4,096 wide.
Those ahead of any merit are a sum of a few bands from each level, and a player who moves changes
two bands a level at most.
"""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Sum

from eventlog import sql
from scoring import bulk
from scoring.boards.board import Board
from scoring.models import Band

_FAN_OUT = 64
_LEVELS = range(3)
_TOP = _LEVELS[-1]
_NO_END = 2**62


def shift(generation: int, board: Board, arrivals: Counter[int]) -> None:
    """`arrivals` is how many more players now have each merit; negative for fewer."""
    changes: Counter[tuple[int, int]] = Counter()
    for merit, players in arrivals.items():
        for level in _LEVELS:
            changes[level, merit // _FAN_OUT**level] += players
    rows = [(board.key, *band, players) for band, players in changes.items() if players]
    bulk.upsert(Band, generation, ["board", "level", "number"], ["players"], rows, adding=True)
    for level in _LEVELS:
        if shrunk := [number for (at, number), n in changes.items() if at == level and n < 0]:
            sql.execute(
                "DELETE FROM scoring_band WHERE generation = %s AND board = %s AND level = %s "
                f"AND number IN {sql.placeholders(shrunk)} AND players = 0",
                *(generation, board.key, level, *shrunk),
            )


def ranks_of(generation: int, board: Board, merits: Sequence[int]) -> dict[int, int]:
    """The rank that goes with each merit of a run of lines, best first: 1, 2, 2, 4."""
    if not merits:
        return {}
    exact = Band.objects.filter(
        generation=generation, board=board.key, level=0, number__range=(merits[-1], merits[0])
    )
    ranks, ahead = {}, _ahead_of(generation, board, merits[0])
    for merit, players in exact.order_by("-number").values_list("number", "players"):
        ranks[merit] = ahead + 1
        ahead += players
    return ranks


def size(generation: int, board: Board) -> int:
    widest = Band.objects.filter(generation=generation, board=board.key, level=_TOP)
    return widest.aggregate(all=Sum("players", default=0))["all"]


def _ahead_of(generation: int, board: Board, merit: int) -> int:
    """At each level, the higher bands that lie within the same band of the next level."""
    params: list[int | str] = []
    for level in _LEVELS:
        own = merit // _FAN_OUT**level
        end = _NO_END if level == _TOP else (own // _FAN_OUT + 1) * _FAN_OUT
        params += [generation, board.key, level, own, end]
    one_level = (
        "SELECT COALESCE(SUM(players), 0) FROM scoring_band "
        "WHERE generation = %s AND board = %s AND level = %s AND number > %s AND number < %s"
    )
    return sum(n for (n,) in sql.fetch(" UNION ALL ".join([one_level] * len(_LEVELS)), *params))
