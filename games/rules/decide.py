"""The round cycle that every game shares: what a command does, and what happens by itself."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from eventlog.events import Event
from games.rules import commands as c
from games.rules import (
    controls,
    drawing,
    ending,
    floor,
    guards,
    repairs,
    review,
    rulings,
    table,
    writing,
)
from games.rules import events as e
from games.rules.context import Context
from games.rules.cycle import Cycle, Step
from games.rules.evolve import evolve
from games.rules.pieces import Abandonment
from games.rules.state import Game, Phase, Status

Decider = Callable[[Game, Any, Context], list[Event]]


def _by_the_host(control: Callable[[Game, Any], list[Event]]) -> Decider:
    """A control is given the player that its command names, or else the moment."""

    def decide(game: Game, command: c.Command, context: Context) -> list[Event]:
        guards.require_host(game, command)
        return control(game, getattr(command, "player", context))

    return decide


_DECIDERS: dict[type[c.Command], Decider] = {
    c.Join: table.join,
    c.AddBot: table.add_bot,
    c.Leave: lambda game, command, _: controls.leave(game, command.by),
    c.Remove: _by_the_host(controls.remove),
    c.HandOver: _by_the_host(controls.hand_over),
    c.ClaimTakeover: table.claim_takeover,
    c.DropTakeover: table.drop_takeover,
    c.ChangeSettings: table.change_settings,
    c.IssueSeatLink: _by_the_host(controls.issue_seat_link),
    c.Start: table.start,
    c.Pause: _by_the_host(controls.pause),
    c.Resume: table.resume,
    c.Abandon: _by_the_host(controls.abandon),
    c.CallReferee: table.call_referee,
    c.OfferRematch: table.offer_rematch,
    c.Hold: floor.hold,
    c.Release: floor.release,
    c.Void: lambda game, _, context: controls.void(game, context),
    c.PutOnPaper: floor.put_on_paper,
    c.TakeOffPaper: floor.take_off_paper,
    c.MarkAbsent: floor.mark_absent,
    c.MarkPresent: floor.mark_present,
    c.Reseat: floor.reseat,
    c.Draw: drawing.draw,
    c.SaveSheet: writing.submit,
    c.TypeSheet: repairs.type_sheet,
    c.Extend: repairs.extend,
    c.Skip: repairs.skip,
    c.Amend: repairs.amend,
    c.Readmit: repairs.readmit,
    c.DeclareDitto: review.declare_ditto,
    c.ChallengeDitto: review.challenge_ditto,
    c.ChallengeAnswer: review.challenge_answer,
    c.Vote: review.vote,
    c.MarkReady: review.mark_ready,
    c.Rule: rulings.rule,
    c.EnterResult: rulings.enter_result,
}


def turn(game: Game, command: c.Command, context: Context) -> list[Step]:
    def move(game: Game, context: Context) -> list[Event]:
        return _DECIDERS[type(command)](game, command, context)

    is_a_sheet = isinstance(command, c.SaveSheet | c.TypeSheet)
    return CYCLE.turn(game, command.by, move, context, at_once=is_a_sheet)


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


CYCLE = Cycle(evolve, _what_is_due)
