"""Reading a board, a page at a time. Every query is a short walk along one index."""

from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from eventlog.errors import NotFound
from scoring.boards import ranks
from scoring.boards.board import Board
from scoring.models import IN_RANKING, BoardLine


class Cursor(NamedTuple):
    """A line's place in a board's order. The player makes it unique among level lines."""

    merit: int
    player: UUID

    @classmethod
    def at(cls, line: BoardLine) -> "Cursor":
        return cls(line.merit, line.player)


class BoardPage(NamedTuple):
    lines: list[BoardLine]
    ranks: dict[int, int]  # by merit
    more_above: bool
    more_below: bool
    around: UUID | None = None


class Pages:
    def __init__(self, generation: int, board: Board) -> None:
        self._generation, self._board = generation, board
        self._lines = BoardLine.objects.filter(generation=generation, board=board.key)
        self._ranking = self._lines.filter(IN_RANKING)

    def top(self, limit: int) -> BoardPage:
        return self._page(list(self._ranking.order_by("-merit", "-player")[:limit]))

    def after(self, cursor: Cursor, limit: int) -> BoardPage:
        return self._page(self._below(cursor, limit))

    def before(self, cursor: Cursor, limit: int) -> BoardPage:
        return self._page(self._above(cursor, limit)[::-1])

    def around(self, player: UUID, limit: int) -> BoardPage:
        """With the player in the middle, or as near to it as the board's ends allow."""
        try:
            own = self._lines.get(player=player)
        except BoardLine.DoesNotExist:
            raise NotFound(_("There is no such player on this board.")) from None
        cursor, others = Cursor.at(own), limit - 1
        below = self._below(cursor, others)
        above = self._above(cursor, max(others // 2, others - len(below)))
        return self._page([*above[::-1], own, *below][:limit])._replace(around=player)

    def _page(self, lines: list[BoardLine]) -> BoardPage:
        return BoardPage(
            lines,
            ranks.ranks_of(self._generation, self._board, [line.merit for line in lines]),
            more_above=bool(lines and self._above(Cursor.at(lines[0]), 1)),
            more_below=bool(lines and self._below(Cursor.at(lines[-1]), 1)),
        )

    def _below(self, cursor: Cursor, limit: int) -> list[BoardLine]:
        return self._walk(cursor, limit, "lt", "-merit", "-player")

    def _above(self, cursor: Cursor, limit: int) -> list[BoardLine]:
        return self._walk(cursor, limit, "gt", "merit", "player")

    def _walk(self, cursor: Cursor, limit: int, beyond: str, *order: str) -> list[BoardLine]:
        """Nearest first. Joined by OR, the two parts would scan all who are level."""
        lines = self._ranking.order_by(*order)
        level = lines.filter(merit=cursor.merit, **{f"player__{beyond}": cursor.player})
        found = list(level[:limit])
        further = lines.filter(**{f"merit__{beyond}": cursor.merit})
        return [*found, *further[: limit - len(found)]]
