"""From the feed's results to the boards."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Event
from eventlog.feed import FeedEntry
from eventlog.rebuilding import DeferringProjection
from games.rules.events import GameAbandoned, GameFinished, ResultCorrected
from games.rules.pieces import Abandonment
from leagues.aggregate import LEAGUE
from leagues.rules.events import SeasonAdjusted, SeasonAdjustmentTakenBack
from leagues.rules.scopes import id_in
from scoring import models
from scoring.boards import history, results
from scoring.boards.board import Board, Counted
from scoring.boards.history import Step
from scoring.boards.lines import Lines

_GAMES_AT_ONCE = 200


class Change(NamedTuple):
    old: Counted | None  # None: the boards have never heard of it, so it is their latest
    new: Counted


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    for of_leagues, run in groupby(entries, lambda entry: entry.kind == LEAGUE.kind):
        (_follow_leagues if of_leagues else _follow_results)(list(run), generation)


def _follow_results(entries: Sequence[FeedEntry], generation: int) -> None:
    entries = [entry for entry in entries if _bears_on_boards(entry.event)]
    before = results.load(generation, {entry.stream for entry in entries})
    ids = {entry.scope: id_in(entry.scope) for entry in entries if entry.scope}
    leagues = results.leagues_among(generation, ids.values())
    news: dict[UUID, Counted] = {}  # in order of first finish
    for entry in entries:
        game, event = entry.stream, entry.event
        known = news.get(game) or before.get(game)
        if isinstance(event, GameAbandoned):
            if known:
                news[game] = replace(known, result=replace(known.result, placings=()))
        elif known is None:
            league = leagues[ids[entry.scope]] if entry.scope else None
            news[game] = Counted(game, entry.position, entry.at, league, event.result)
        elif event.result.revision > known.result.revision:
            news[game] = replace(known, result=event.result)
    results.save(generation, news.values())
    _count_all(generation, [Change(before.get(id), game) for id, game in news.items()])
    if before:
        history.mend(generation)  # which is all that the correction of a recent game needs


def _bears_on_boards(event: Event) -> bool:
    if isinstance(event, GameAbandoned):
        return event.cause is Abandonment.VOIDED
    return isinstance(event, GameFinished | ResultCorrected) and event.result.ranked


def _follow_leagues(entries: Sequence[FeedEntry], generation: int) -> None:
    """A change of privacy, time zone or members holds for the games already played."""
    for entry in entries:
        if isinstance(entry.event, SeasonAdjusted | SeasonAdjustmentTakenBack):
            continue
        was = results.leagues_among(generation, [entry.stream])[entry.stream]
        now = LEAGUE.evolve(was, entry.event)
        played = models.RankedGame.objects.filter(generation=generation, league=entry.stream)
        ids = list(played.order_by("position").values_list("game", flat=True))
        for start in range(0, len(ids), _GAMES_AT_ONCE):
            games = results.load(generation, ids[start : start + _GAMES_AT_ONCE]).values()
            _count_all(generation, [Change(game, replace(game, league=now)) for game in games])
        results.save_league(generation, now)
    history.mend(generation)


def _count_all(generation: int, changes: Sequence[Change]) -> None:
    by_board: defaultdict[Board, list[Change]] = defaultdict(list)
    for change in changes:
        old, new = change
        for board in dict.fromkeys([*new.boards, *(old.boards if old else ())]):
            if old is None or old.on(board) != new.on(board):
                by_board[board].append(change)
    for board, on_board in by_board.items():
        _count(generation, board, on_board)


def _count(generation: int, board: Board, changes: Sequence[Change]) -> None:
    games = [game for change in changes for game in change if game]
    lines = Lines(generation, board, {each.player for game in games for each in game.on(board)})
    for old, new in changes:
        for placing in old.on(board) if old else ():
            lines[placing.player].count(placing, times=-1)
        for placing in new.on(board):
            lines[placing.player].count(placing)
    if board.rated:
        _rate(generation, board, changes, lines)
    lines.save()


def _rate(generation: int, board: Board, changes: Sequence[Change], lines: Lines) -> None:
    for old, new in changes:
        for player, skill in history.revise(generation, board, old, new).items() if old else ():
            lines[player].skill = skill
    steps: list[Step] = []
    for game in (new for old, new in changes if old is None):
        for step in history.steps_in(game, board, [lines[p].skill for p in game.players]):
            lines[step.player].skill = step.skill
            steps.append(step)
    history.record(generation, steps)


BOARDS = DeferringProjection(
    models.BOARDS,
    [
        *(models.RankedGame, models.LeagueRecord, models.BoardLine, models.Band),
        *(models.RatingStep, models.StaleGame),
    ],
    apply,
    backlog=models.StaleGame,
    work_off=history.mend,
    edition=2,
)
