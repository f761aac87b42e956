"""The round cycle that every game shares: what happens by itself, and when."""

from datetime import datetime

from eventlog.events import Event
from games.rules import (
    controls,
    drawing,
    ending,
    repairs,
    review,
    writing,
)
from games.rules import events as e
from games.rules.context import Context
from games.rules.cycle import Cycle
from games.rules.evolve import evolve
from games.rules.pieces import Abandonment
from games.rules.round_state import Phase
from games.rules.state import Game, Status


def deadline(game: Game) -> datetime | None:
    """When the game must next be looked at, if nobody acts before."""
    if game.ended:
        return None
    claimed = game.takeover.deadline if game.takeover else None
    return min(filter(None, [claimed, _end_of_phase(game)]), default=None)


def _end_of_phase(game: Game) -> datetime | None:
    if game.judging:
        return game.round.retry_at
    if game.on_paper:
        return None
    if game.paused_since or not game.rounds:
        return _idle_at(game)
    if game.round.phase is Phase.WRITING:
        return writing.cutoff(game)
    votes = (vote.deadline for vote in game.round.open_challenges)
    return min(votes, default=None if game.awaits_judge else game.round.deadline)


def _idle_at(game: Game) -> datetime | None:
    """When a lobby or a paused game is given up. A league's night may go on next week."""
    if not game.paused_since:
        return game.expires
    return None if game.scope else game.paused_since + controls.IDLE_LIMIT


def _what_is_due(game: Game, context: Context) -> list[Event]:
    if deserted := ending.if_deserted(game):
        return deserted
    if game.status is not Status.PLAYING:
        idle = _idle_at(game)
        return [e.GameAbandoned(Abandonment.IDLE)] if idle and context.now >= idle else []
    if game.on_paper and game.rounds:
        return []
    match game.round.phase if game.rounds else Phase.CLOSED:
        case Phase.DRAWING:
            return drawing.what_is_due(game, context)
        case Phase.WRITING:
            return writing.what_is_due(game, context)
        case Phase.REVIEW:
            return review.what_is_due(game, context)
        case _:
            return [ending.between_rounds(game, context)]


CYCLE = Cycle(evolve, _what_is_due, at_once=(writing.save, repairs.type_sheet))
