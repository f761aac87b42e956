"""The round cycle that every game shares: what a command does, and what happens by itself."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from eventlog.events import Event
from games.rules import commands as c
from games.rules import drawing, ending, floor, review, rulings, table, writing
from games.rules import events as e
from games.rules.context import Context
from games.rules.evolve import after
from games.rules.pieces import Abandonment, PlayerId
from games.rules.state import Game, Phase, Status

_DECIDERS: dict[type[c.Command], Callable[[Game, Any, Context], list[Event]]] = {
    c.Join: table.join,
    c.AddBot: table.add_bot,
    c.Leave: table.leave,
    c.Remove: table.remove,
    c.HandOver: table.hand_over,
    c.ClaimTakeover: table.claim_takeover,
    c.DropTakeover: table.drop_takeover,
    c.ChangeSettings: table.change_settings,
    c.IssueSeatLink: table.issue_seat_link,
    c.Start: table.start,
    c.Pause: table.pause,
    c.Resume: table.resume,
    c.Abandon: table.abandon,
    c.CallReferee: table.call_referee,
    c.OfferRematch: table.offer_rematch,
    c.EraseText: table.erase_text,
    c.Hold: floor.hold,
    c.Release: floor.release,
    c.Void: floor.void,
    c.PutOnPaper: floor.put_on_paper,
    c.TakeOffPaper: floor.take_off_paper,
    c.MarkAbsent: floor.mark_absent,
    c.MarkPresent: floor.mark_present,
    c.Reseat: floor.reseat,
    c.Draw: drawing.draw,
    c.SaveSheet: writing.submit,
    c.DeclareDitto: review.declare_ditto,
    c.ChallengeDitto: review.challenge_ditto,
    c.ChallengeAnswer: review.challenge_answer,
    c.Vote: review.vote,
    c.MarkReady: review.mark_ready,
    c.RuleOnDitto: rulings.rule_on_ditto,
    c.RuleOnAnswer: rulings.rule_on_answer,
    c.RuleOnPair: rulings.rule_on_pair,
    c.EnterResult: rulings.enter_result,
}

# Events, and who caused them. None: the clock, or the rules themselves.
Step = tuple[list[Event], PlayerId | None]


def decide(game: Game, command: c.Command, context: Context) -> list[Event]:
    return _DECIDERS[type(command)](game, command, context)


def turn(game: Game, command: c.Command, context: Context) -> list[Step]:
    """Whatever was overdue, then the command, then whatever follows from it."""
    overdue: list[Event] = []
    # A sheet goes first, because it is judged by when it arrived.
    if not isinstance(command, c.SaveSheet):
        game, overdue = settle(game, context)
    events = decide(game, command, context)
    game = after(game, events)
    # A sign of life. A draft, which an unattended phone saves too, makes no event and is none.
    if game.takeover and command.by == game.host and events:
        events = [*events, e.TakeoverDropped()]
        game = after(game, events[-1:])
    return [(overdue, None), (events, command.by), (settle(game, context)[1], None)]


def settle(game: Game, context: Context) -> tuple[Game, list[Event]]:
    """Go on until the game has to wait for a player, the clock or the judge.

    Each phase's clock starts now, however late that is, so an outage skips nobody's turn.
    """
    happened: list[Event] = []
    while due := _what_is_due(game, context):
        happened += due
        game = after(game, due)
    return game, happened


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
    return min((vote.deadline for vote in game.round.open_challenges), default=game.round.deadline)


def _idle_at(game: Game) -> datetime:
    """When a paused game, or a lobby, is given up."""
    return game.paused_since + table.IDLE_LIMIT if game.paused_since else game.expires


def _what_is_due(game: Game, context: Context) -> list[Event]:
    if game.ended:
        return []
    if deserted := ending.if_deserted(game):
        return deserted
    if game.takeover and context.now >= game.takeover.deadline:
        return [e.HostChanged(game.takeover.by)]
    if game.status is not Status.PLAYING:
        return [e.GameAbandoned(Abandonment.IDLE)] if context.now >= _idle_at(game) else []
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
