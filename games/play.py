"""Carrying out commands: lock the game, ask the rules, and store what they say happened."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from random import Random, uniform
from uuid import UUID

from django.db.transaction import on_commit

from decks import dealing
from eventlog import clock, intake, store
from eventlog.aggregates import AGGREGATES, Aggregate
from eventlog.errors import Unreadable
from eventlog.events import Event
from eventlog.store import Loaded, Locked
from eventlog.transactions import in_transaction, transaction
from games import clerk, dealer, directory, judge, reveals, sheets
from games.rules import bots, decide, events, evolve, table, writing
from games.rules.commands import Command, SaveSheet
from games.rules.context import Context
from games.rules.pieces import Deal, PlayerId
from games.rules.state import Game, Phase, Status

_NOTICED_AFTER = timedelta(seconds=2)
_PUT_OFF_SECONDS = 5, 30  # a spread, so that the tables do not all come back at once


def load(game: UUID) -> Loaded[Game]:
    return store.load(GAME, game)


def lock(game: UUID) -> Locked[Game]:
    return store.lock(GAME, game)


def perform(game: UUID, command: Command) -> Loaded[Game]:
    with transaction():
        locked = perform_on(lock(game), command)
    return locked if in_transaction() else caught_up(locked)


def perform_on(
    game: Locked[Game], command: Command, deal: Callable[[Game], Deal] = dealer.deal_for
) -> Locked[Game]:
    """A refusal is raised before anything is written, so a caller may catch it and go on."""
    context = context_of(game.id, deal)
    _take_turn(game, command, context)
    _let_bots_play(game, context)
    return game


def record(
    game: Locked[Game], happened: Sequence[Event], actor: PlayerId | None, context: Context
) -> None:
    """Store events that were decided without a command, and whatever follows from them."""
    _store(game, [(list(happened), actor)], context)
    _store(game, [(decide.settle(game.state, context)[1], None)], context)
    _let_bots_play(game, context)


def wake(id: UUID) -> None:
    if clerk.has(id):
        return
    if intake.is_behind() and _puts_off_its_draw(id):
        return
    with transaction():
        game = lock(id)
        record(game, [], None, context_of(id))
    if game.state.judging:
        reveal(game)


def postpone(id: UUID, delay: timedelta) -> None:
    with transaction():
        game = lock(id)
        _store(game, [(table.postpone(game.state, delay), None)], context_of(id))
        if delay < timedelta():
            sheets.backdate(id, len(game.state.rounds), delay)


def reveal(game: Loaded[Game]) -> Future[None]:
    """Have its sealed sheets judged and shown. Call it with no transaction open."""
    return clerk.submit(game.id, partial(_case, game.id), can_wait=game.state.has_bots)


def caught_up(game: Loaded[Game]) -> Loaded[Game]:
    """Where no clerk runs, whoever finds sealed sheets has them revealed."""
    if game.state.judging and not clerk.on_duty():
        reveal(game)
        return load(game.id)
    return game


def context_of(game: UUID, deal: Callable[[Game], Deal] = dealer.deal_for) -> Context:
    def has_handled(cutoff: datetime) -> bool:
        return not intake.holds_back(cutoff)

    return Context(clock.now(), partial(sheets.of_round, game), deal, has_handled)


def _puts_off_its_draw(id: UUID) -> bool:
    """While other phones are still being served, this table's would get the card late."""
    game = load(id).state
    if game.status is not Status.PLAYING or game.round.phase is not Phase.DRAWING:
        return False
    if intake.lets_a_clock_start():
        return False
    overdue = clock.now() - (game.round.deadline or clock.now())
    if overdue > _NOTICED_AFTER:
        # Phones poll once a deadline has passed, which would keep the server behind for good.
        postpone(id, overdue + timedelta(seconds=uniform(*_PUT_OFF_SECONDS)))
    return True


def _case(id: UUID) -> clerk.Case[reveals.Opinion] | None:
    game = load(id).state
    return clerk.Case(reveals.hear(id, game), partial(_record_reveal, id)) if game.judging else None


def _record_reveal(id: UUID, opinion: reveals.Opinion) -> bool:
    with transaction():
        game, context = lock(id), context_of(id)
        if game.state.judging and reveals.still_holds(opinion, game.state):
            record(game, reveals.events_of(opinion, game.state, context), None, context)
    return not game.state.judging


def _store(game: Locked[Game], steps: Sequence[decide.Step], context: Context) -> None:
    for happened, actor in steps:
        before = game.state
        game.append(happened, actor=actor, at=context.now)
        directory.update(game.id, before, game.state, context.now)
        for event in happened:
            if isinstance(event, events.SheetsSealed) and clerk.on_duty():
                on_commit(partial(reveal, game))
            elif isinstance(event, events.GameStarted):
                on_commit(partial(judge.warm_everywhere, game.state.language))
            elif isinstance(event, events.RoundStarted):
                on_commit(partial(judge.warm, game.state.language))


def _take_turn(game: Locked[Game], command: Command, context: Context) -> None:
    if isinstance(command, SaveSheet):
        in_hand = sheets.of_round(game.id, len(game.state.rounds))
        sheet = writing.revise(game.state, command, in_hand.get(command.by))
        sheets.save(game.id, command.round, command.by, sheets.salted(sheet))
    _store(game, decide.turn(game.state, command, context), context)


def _let_bots_play(game: Locked[Game], context: Context) -> None:
    if game.state.has_bots:
        while move := bots.next_move(game.state, context.now, dealing.examples_for, Random()):
            _take_turn(game, move, context)


def warm_running_games() -> None:
    """At start-up, so that no game in hand waits for its language."""
    for listing in directory.running():
        with suppress(Unreadable):
            judge.warm(store.load(AGGREGATES[listing.aggregate], listing.id).state.language)


GAME = Aggregate[Game](
    kind="game",
    events=events.ALL,
    begin=evolve.begin,
    evolve=evolve.evolve,
    scope=lambda game: game.scope,
    deadline=decide.deadline,
    wake=wake,
    can_wait=lambda game: game.has_bots,
    postpone=postpone,
)
