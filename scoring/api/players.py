from collections.abc import Sequence
from functools import partial
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.models import Player
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from eventlog.events import Time
from games.api.games import KindName
from games.rules.kinds import KINDS
from leagues import privacy
from leagues.access import SEE_PLAYER
from scoring.api.leaderboards import InLeague, board_for, record_on
from scoring.api.seasons import Titled
from scoring.boards import ranks, results
from scoring.boards.board import Board
from scoring.boards.projection import BOARDS
from scoring.models import BoardLine, RatingStep
from scoring.names import overall_names
from scoring.reading import current
from scoring.rules.ratings import Skill
from tournaments.models import TableGame

_RECENT_GAMES = 10


class PlayerRating(Struct):
    """A player's line on one leaderboard."""

    kind: KindName
    league: Annotated[Titled | None, Meta(description="Null: the overall board.")]
    rank: int
    players: Annotated[int, Meta(description="How many are on that board.")]
    rating: int
    mu: Annotated[float, Meta(description="openskill's estimate.")]
    sigma: Annotated[float, Meta(description="Its doubt.")]
    games: int
    wins: int
    points: int


class PlayerResult(Struct):
    """One ranked game. Of a casual game, only this player's own line is public."""

    kind: KindName
    finished: Time
    score: int
    place: int
    players: Annotated[int, Meta(description="How many were at the table.")]
    rating: Annotated[int, Meta(description="After this game.")]
    change: int
    tournament: Titled | None
    game: Annotated[UUID | None, Meta(description="Null for a casual game.")]


class PlayerProfile(Struct):
    id: UUID
    name: str
    ratings: list[PlayerRating]
    recent: Annotated[list[PlayerResult], Meta(description="Newest first, with overall ratings.")]


class OnBoard(Paged):
    league: InLeague | None = None


class Profile(Endpoint):
    @operation("get_player", needs=SEE_PLAYER, confined=True)
    def get(self, caller: Caller | None, player: Player) -> PlayerProfile:
        """A player's public page: totals, ratings and recent ranked results."""
        name = overall_names([player.id], caller, own_leagues=True)[player.id]
        with current(BOARDS) as generation:
            steps = [
                step
                for kind in KINDS
                for step in _steps(generation, player.id, Board(kind))[:_RECENT_GAMES]
            ]
            steps.sort(key=lambda step: step.position, reverse=True)
            recent = _results(generation, steps[:_RECENT_GAMES])
            return PlayerProfile(player.id, name, _ratings(generation, player.id, caller), recent)


class RatingHistory(Endpoint):
    @operation("list_rating_history", needs=SEE_PLAYER, confined=True)
    def get(
        self,
        request: HttpRequest,
        caller: Caller | None,
        player: UUID,
        kind: KindName,
        query: OnBoard,
    ) -> Page[PlayerResult]:
        """A player's ranked games, newest first, with their rating after each."""
        board = board_for(caller, kind, query.league)
        with current(BOARDS) as generation:
            steps = _steps(generation, record_on(board, player), board)
            return page_of(request, query, steps, partial(_results, generation))


def _steps(generation: int, player: UUID, board: Board) -> QuerySet[RatingStep]:
    steps = RatingStep.objects.filter(generation=generation, player=player, board=board.key)
    return steps.order_by("-position")


def _ratings(generation: int, player: UUID, caller: Caller | None) -> list[PlayerRating]:
    rated = BoardLine.objects.filter(generation=generation, player=player, mu__isnull=False)
    lines = {Board.with_key(line.board): line for line in rated}
    leagues = privacy.readable_leagues(caller).filter(
        id__in=[board.league for board in lines if board.league]
    )
    titles = {league.id: Titled(league.id, league.name) for league in leagues}
    ratings = [
        PlayerRating(
            board.kind,
            titles[board.league] if board.league else None,
            ranks.ranks_of(generation, board, [line.merit])[line.merit],
            ranks.size(generation, board),
            line.merit,
            *_skill(line).in_openskill,
            games=line.games,
            wins=line.wins,
            points=line.points,
        )
        for board, line in lines.items()
        if board.league is None or board.league in titles
    ]
    return sorted(ratings, key=lambda r: (r.league.name if r.league else "", r.kind))


def _results(generation: int, steps: Sequence[RatingStep]) -> list[PlayerResult]:
    games = results.load(generation, [step.game for step in steps])
    tables = TableGame.objects.filter(game__in=games)
    listed = tables.values_list("game", "tournament", "tournament__name")
    tournaments = {game: Titled(id, name) for game, id, name in listed}
    shown = []
    for step in steps:
        game = games[step.game]
        own = game.placings[game.players.index(step.player)]
        shown.append(
            PlayerResult(
                kind=game.result.kind,
                finished=game.finished,
                score=own.score,
                place=own.place,
                players=len(game.players),
                rating=_skill(step).rating,
                change=step.change,
                tournament=tournaments.get(step.game),
                game=step.game if step.game in tournaments else None,
            )
        )
    return shown


def _skill(row: BoardLine | RatingStep) -> Skill:
    assert row.mu is not None
    assert row.sigma is not None
    return Skill(row.mu, row.sigma)
