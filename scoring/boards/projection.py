"""From the feed's results to the boards."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from msgspec.structs import replace

from eventlog.feed import FeedEntry
from eventlog.rebuilding import DeferringProjection
from games.rules.events import GameFinished, ResultCorrected
from scoring import models
from scoring.boards import history, results
from scoring.boards.board import Board, Counted
from scoring.boards.history import Stale, Step
from scoring.boards.lines import Lines


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    ranked = [
        entry
        for entry in entries
        if isinstance(entry.event, GameFinished | ResultCorrected) and entry.event.result.ranked
    ]
    before = results.load(generation, {entry.stream for entry in ranked})
    news = _latest_results(ranked, before)
    results.save(generation, news)

    by_board: defaultdict[Board, list[Counted]] = defaultdict(list)
    for game in news:
        for board in game.boards:
            by_board[board].append(game)
    for board, games in by_board.items():
        _count(generation, board, games, before)
    if before:
        history.mend(generation)  # which is all that the correction of a recent game needs


def _latest_results(entries: Sequence[FeedEntry], before: dict[UUID, Counted]) -> list[Counted]:
    """Of each game that has a newer one, in order of first finish."""
    news: dict[UUID, Counted] = {}
    for entry in entries:
        game, result = entry.stream, entry.event.result
        known = news.get(game) or before.get(game)
        if known is None:
            news[game] = Counted(game, entry.position, entry.at, _league_of(entry.scope), result)
        elif result.revision > known.result.revision:
            news[game] = replace(known, result=result)
    return list(news.values())


def _league_of(scope: str) -> UUID | None:
    kind, _, id = scope.partition(":")
    return UUID(id) if kind == "league" else None


def _count(
    generation: int, board: Board, games: Sequence[Counted], before: dict[UUID, Counted]
) -> None:
    lines = Lines(generation, board, {player for game in games for player in game.players})
    steps: list[Step] = []
    stale: list[Stale] = []
    for game in games:
        old = before.get(game.game)
        for placing in old.result.placings if old else ():
            lines[placing.player].count(placing, times=-1)
        for placing in game.result.placings:
            lines[placing.player].count(placing)

        if board.rated and old is None:
            for step in history.steps_in(game, board, [lines[p].skill for p in game.players]):
                lines[step.player].skill = step.skill
                steps.append(step)
        elif board.rated and old and old.places != game.places:
            stale.append(Stale(game.position, board.key, game.game))
    lines.save()
    history.record(generation, steps)
    history.mark(generation, stale)


BOARDS = DeferringProjection(
    models.BOARDS,
    [models.RankedGame, models.BoardLine, models.Band, models.RatingStep, models.StaleGame],
    apply,
    backlog=models.StaleGame,
    work_off=history.mend,
)
