"""Carrying out commands: lock the game, ask the rules, and store what they say happened."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from uuid import UUID

from decks import dealing
from eventlog import clock, intake, store
from eventlog.aggregates import Aggregate
from eventlog.store import Loaded, Locked
from eventlog.transactions import transaction
from games import dealer, directory, sheets
from games.rules import bots, decide, events, evolve, writing
from games.rules.commands import Command, SaveSheet
from games.rules.context import Context
from games.rules.pieces import Deal
from games.rules.state import Game


def load(game: UUID) -> Loaded[Game]:
    return store.load(GAME, game)


def lock(game: UUID) -> Locked[Game]:
    return store.lock(GAME, game)


def perform(game: UUID, command: Command) -> Locked[Game]:
    with transaction():
        return perform_on(lock(game), command)


def perform_on(
    game: Locked[Game], command: Command, deal: Callable[[Game], Deal] = dealer.deal_for
) -> Locked[Game]:
    """A refusal is raised before anything is written, so a caller may catch it and go on."""
    context = _context(game.id, deal)
    _take_turn(game, command, context)
    _let_bots_play(game, context)
    return game


def wake(id: UUID) -> None:
    with transaction():
        game = lock(id)
        context = _context(id, dealer.deal_for)
        _record(game, [(decide.settle(game.state, context)[1], None)], context)
        _let_bots_play(game, context)


def _record(game: Locked[Game], steps: Sequence[decide.Step], context: Context) -> None:
    for happened, actor in steps:
        before = game.state
        game.append(happened, actor=actor, at=context.now)
        directory.update(game.id, before, game.state, happened, context.now)


def _take_turn(game: Locked[Game], command: Command, context: Context) -> None:
    if isinstance(command, SaveSheet):
        in_hand = sheets.of_round(game.id, len(game.state.rounds))
        sheet = writing.revise(game.state, command, in_hand.get(command.by))
        sheets.save(game.id, command.round, command.by, sheet)
    _record(game, decide.turn(game.state, command, context), context)


def _let_bots_play(game: Locked[Game], context: Context) -> None:
    if game.state.has_bots:
        while move := bots.next_move(game.state, context.now, dealing.examples_for, Random()):
            _take_turn(game, move, context)


def _context(game: UUID, deal: Callable[[Game], Deal]) -> Context:
    return Context(clock.now(), partial(sheets.of_round, game), deal, intake.has_handled)


GAME = Aggregate[Game](
    kind="game",
    events=events.ALL,
    begin=evolve.begin,
    evolve=evolve.evolve,
    scope=lambda game: game.scope,
    deadline=decide.deadline,
    wake=wake,
)
