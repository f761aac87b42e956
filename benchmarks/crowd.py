"""The made-up players and games that `benchmarks.boards` measures, and the pages that it reads."""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.transaction import atomic

from eventlog import consumers, feed, rebuilding, sql
from eventlog.transactions import transaction
from games.tables import state_of
from scoring.boards.board import Board
from scoring.boards.pages import BoardPage, Cursor, Pages
from scoring.boards.projection import BOARDS
from scoring.models import IN_RANKING, BoardLine
from scoring.names import overall_names
from scoring.reading import current
from tests.support import results

REGULARS = 200
WHEN = datetime(2026, 3, 2, tzinfo=UTC)
PAGE = 50


class Crowd:
    """Everyone plays twice, at a table of six. One seat of each goes to a regular, and the
    regulars link the games together, so that a correction reaches far."""

    def __init__(self) -> None:
        self.random = Random(1)
        self.regulars = results.new_players(REGULARS)
        self.players = REGULARS
        self.games: list[UUID] = []

    def grow_to(self, players: int) -> None:
        newcomers = results.new_players(players - self.players)
        self.players = players
        for _ in range(2):
            self.random.shuffle(newcomers)
            tables = [newcomers[n : n + 5] for n in range(0, len(newcomers), 5)]
            for start in range(0, len(tables), 500):
                with transaction():
                    self.games += map(self._play, tables[start : start + 500])
        catch_up(BOARDS)

    def reverse_first_game(self) -> None:
        """And wait until every rating is right."""
        game = self.games[0]
        results.correct(game, {p: 40 - score for p, score in state_of(game).result.scores.items()})
        consumers.advance(BOARDS, consumers.live_checkpoint(BOARDS).id, feed.head(), live=True)
        rebuilding.settle(BOARDS)

    def _play(self, newcomers: list[UUID]) -> UUID:
        seated = [*newcomers, self.random.choice(self.regulars)]
        return results.finish({p: self.random.randint(5, 30) for p in seated}, at=WHEN)


def catch_up(*behind: consumers.Consumer) -> None:
    # Nobody else is writing, so on SQLite it need not pause between batches.
    with atomic() if connection.vendor == "sqlite" else nullcontext():
        for consumer in behind:
            live = consumers.live_checkpoint(consumer)
            consumers.advance(consumer, live.id, feed.head(), live=True)
    if connection.vendor == "postgresql":
        sql.execute("VACUUM ANALYZE")  # as autovacuum would have, had this taken years


def readings() -> dict[str, Callable[[], None]]:
    """A month's board has only some fifty different totals, so thousands share each rank."""
    boards = {"rated": Board("double_ditto"), "month": Board("double_ditto", period="2026-03")}
    found: dict[str, Callable[[], None]] = {}
    for name, board in boards.items():
        worst_first = (
            BoardLine.live().filter(IN_RANKING, board=board.key).order_by("merit", "player")
        )
        last, middle = worst_first[0].player, Cursor.at(worst_first[worst_first.count() // 2])
        found |= {
            f"{name}, first page": partial(_read, board, Pages.top),
            f"{name}, middle page": partial(_read, board, Pages.after, middle),
            f"{name}, back from there": partial(_read, board, Pages.before, middle),
            f"{name}, around the last": partial(_read, board, Pages.around, last),
        }
    return found


def work_of(read: Callable[[], None]) -> tuple[int, str]:
    """What the database itself counts for the queries, which no other load can blur."""
    if connection.vendor == "sqlite":
        steps: list[None] = []
        connection.connection.set_progress_handler(partial(steps.append, None), 1)
        read()
        connection.connection.set_progress_handler(None, 1)
        return len(steps), "steps"

    queries = []  # all but the lookup of names, which is prepared and bypasses the wrapper

    def note(execute: Callable[..., Any], statement: str, params: Any, *rest: Any) -> Any:
        queries.append((statement, params))
        return execute(statement, params, *rest)

    with connection.execute_wrapper(note):
        read()
    explain = "EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON)"
    plans = [
        sql.fetch(f"{explain} {statement}", *params)[0][0][0]["Plan"]
        for statement, params in queries
        if statement.startswith("SELECT")
    ]
    return sum(p["Shared Hit Blocks"] + p["Shared Read Blocks"] for p in plans), "blocks"


def _read(board: Board, page: Callable[..., BoardPage], *start: Any) -> None:
    """Every query that the route makes."""
    with current(BOARDS) as generation:
        lines = page(Pages(generation, board), *start, PAGE).lines
    assert len(overall_names([line.player for line in lines], None)) == PAGE
