from typing import Annotated
from urllib.parse import urlencode
from uuid import UUID
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import Limit, Page
from common.http.parsing import Query
from eventlog import clock
from eventlog.errors import Invalid, NotFound
from games.api.games import KindName
from games.rules.kinds import KINDS
from leagues import access, merges
from leagues.rules.scopes import league_scope
from scoring.boards.board import ALL_TIME, Board
from scoring.boards.pages import BoardPage, Cursor, Pages
from scoring.boards.projection import BOARDS
from scoring.models import BoardLine
from scoring.names import overall_names
from scoring.reading import current
from scoring.rules import periods

InLeague = Annotated[UUID, Meta(description="Count only this league's tournaments.")]
Period = Annotated[
    str,
    Meta(
        pattern=periods.PATTERN,
        description="A year, month or ISO week, such as 2026, 2026-03 or 2026-W10; or `year`, "
        "`month` or `week` for the present one. It is in the league's time zone, or else UTC. "
        "Such a board is ordered by points.",
    ),
]
Bookmark = Annotated[
    str, Meta(pattern=r"^-?[0-9]{1,18}_[0-9a-f]{32}$", description="From `next` or `previous`.")
]


class WhichBoard(Query):
    league: InLeague | None = None
    period: Period | None = None
    limit: Limit = 50


class WhichPage(WhichBoard):
    after: Bookmark | None = None
    before: Bookmark | None = None
    around: Annotated[UUID, Meta(description="Centre the page on this player.")] | None = None


class LeaderboardRow(Struct):
    rank: Annotated[int, Meta(description="Level players share one: 1, 2, 2, 4.")]
    player: Named
    rating: Annotated[int | None, Meta(description="Null on a period's board.")]
    games: int
    wins: Annotated[int, Meta(description="A shared first counts.")]
    points: Annotated[int, Meta(description="The sum of the player's scores.")]


class LeaderboardRowPage(Page[LeaderboardRow]):
    """Follow `next` until it is null."""

    around: Annotated[
        UUID | None, Meta(description="Whose row it is centred on. A merge may change the id.")
    ] = None


class Leaderboard(Endpoint):
    @operation("get_leaderboard", confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, kind: KindName, query: WhichPage
    ) -> LeaderboardRowPage:
        """A leaderboard, best first.

        Abandoned and unranked games count on none, and a private league's only on its own.
        """
        if sum(start is not None for start in (query.after, query.before, query.around)) > 1:
            raise Invalid("around", _("Give only one of after, before and around."))
        board = board_for(caller, kind, query.league, query.period)
        with current(BOARDS) as generation:
            pages = Pages(generation, board)
            if query.around:
                page = pages.around(record_on(board, query.around), query.limit)
            elif query.after:
                page = pages.after(_cursor(query.after), query.limit)
            elif query.before:
                page = pages.before(_cursor(query.before), query.limit)
            else:
                page = pages.top(query.limit)
        return _shown(page, board, caller, request.build_absolute_uri(request.path), query.limit)


class AroundMe(Endpoint):
    @operation("get_leaderboard_around_me", confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, kind: KindName, query: WhichBoard
    ) -> LeaderboardRowPage:
        """The page of a leaderboard that is centred on the caller.

        404 until they have finished a game that counts on it.
        """
        board = board_for(caller, kind, query.league, query.period)
        with current(BOARDS) as generation:
            page = Pages(generation, board).around(record_on(board, caller.id), query.limit)
        url = request.build_absolute_uri(request.path.removesuffix("/me"))
        return _shown(page, board, caller, url, query.limit)


def board_for(
    caller: Caller | None, kind: str, league: UUID | None, period: str | None = None
) -> Board:
    if kind not in KINDS:
        raise NotFound(_("There is no such kind of game."))
    zone = ZoneInfo(gate.admit(caller, access.SEE, league).time_zone if league else "UTC")
    period = period.strip() if period else ALL_TIME
    return Board(kind, league, periods.periods_of(clock.now().astimezone(zone)).get(period, period))


def record_on(board: Board, player: UUID) -> UUID:
    """A merged member's results are under the record that was kept."""
    return merges.records_of(board.league, player)[0] if board.league else merges.successor(player)


def _cursor(bookmark: str) -> Cursor:
    merit, player = bookmark.strip().split("_")
    return Cursor(int(merit), UUID(player))


def _shown(
    page: BoardPage, board: Board, caller: Caller | None, url: str, limit: int
) -> LeaderboardRowPage:
    def link(side: str, line: BoardLine) -> str:
        # The period goes by its name, so that paging past midnight stays on one board.
        query = {"league": board.league, "period": board.period, "limit": limit}
        query[side] = f"{line.merit}_{line.player.hex}"
        return f"{url}?{urlencode({name: value for name, value in query.items() if value})}"

    players = [line.player for line in page.lines]
    if board.league:
        names = names_of(players, league_scope(board.league))
    else:
        names = overall_names(players, caller)
    rows = [
        LeaderboardRow(
            rank=page.ranks[line.merit],
            player=Named(line.player, names[line.player]),
            rating=line.merit if board.rated else None,
            games=line.games,
            wins=line.wins,
            points=line.points,
        )
        for line in page.lines
    ]
    return LeaderboardRowPage(
        rows,
        next=link("after", page.lines[-1]) if page.more_below else None,
        previous=link("before", page.lines[0]) if page.more_above else None,
        around=page.around,
    )
