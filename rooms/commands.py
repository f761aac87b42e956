"""Carrying out commands: lock the room, ask the rules, and store what they say happened."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import timedelta
from functools import partial
from random import Random
from uuid import UUID

from django.db.transaction import on_commit

from decks import dealing
from eventlog import clock, intake, store
from eventlog.aggregates import Aggregate
from eventlog.events import Event
from eventlog.store import Loaded, Locked
from eventlog.transactions import in_transaction, transaction
from games import advice, clerk, directory, judge, own_cards, sheets
from games.rules import bots, seals
from games.rules.context import Sheet
from games.rules.events import SheetsSealed
from games.rules.pieces import PlayerId
from games.rules.state import Phase, Status
from rooms.rules import course, events, evolve, reveal
from rooms.rules.context import Context
from rooms.rules.state import Room

Decide = Callable[[Room, Context], Sequence[Event]]


def load(room: UUID) -> Loaded[Room]:
    return store.load(ROOM, room)


def lock(room: UUID) -> Locked[Room]:
    return store.lock(ROOM, room)


def perform(id: UUID, by: PlayerId | None, decide: Decide) -> Loaded[Room]:
    """Whatever was overdue, then the command, then whatever follows from it."""
    with transaction():
        room, context = lock(id), _context(id)
        _store(room, course.settle(room.state, context), None, context)
        if happened := decide(room.state, context):
            _store(room, happened, by, context)
            _store(room, course.settle(room.state, context), None, context)
    return room


def wake(id: UUID) -> None:
    if clerk.has(id):
        return
    room = load(id).state
    drawing = room.status is Status.PLAYING and room.rounds and room.round.phase is Phase.DRAWING
    if drawing and not intake.lets_a_clock_start():
        return  # its phones are still being served, and would get the card late
    if (woken := perform(id, None, lambda room, context: [])).state.judging:
        submit(woken)


def postpone(id: UUID, delay: timedelta) -> None:
    with transaction():
        room, context = lock(id), _context(id)
        _store(room, course.postpone(room.state, delay, context.now), None, context)
        if delay < timedelta():
            for number in range(1, room.state.rounds_total + 1):
                sheets.backdate(id, number, delay)


def submit(room: Loaded[Room]) -> Future[None]:
    """Have its sealed sheets judged and shown. Call it with no transaction open."""
    return clerk.submit(room.id, partial(_case, room.id), can_wait=_can_wait(room.state))


def caught_up(room: Loaded[Room]) -> Loaded[Room]:
    """Where no clerk runs, whoever finds sealed sheets has them revealed."""
    if room.state.judging and not (clerk.on_duty() or in_transaction()):
        submit(room)
        return load(room.id)
    return room


def _context(id: UUID) -> Context:
    def seal(room: Room) -> dict[PlayerId, str]:
        _write_for_bots(id, room)
        sheets.make_final(id, room.round.number)
        saved = sheets.of_round(id, room.round.number)
        counted = (p for p in room.seats if p in saved and p not in room.board.removed)
        return {player: seals.digest(saved[player]) for player in counted if saved[player].final}

    return Context(clock.now(), seal, partial(all_in, id), lambda at: not intake.holds_back(at))


def all_in(id: UUID, room: Room) -> bool:
    """A host who rehearses with bots alone still wants to see the clock run."""
    people, number = room.board.people, room.round.number
    if room.own_pace or not people or sheets.count_final(id, number) < len(people):
        return False
    saved = sheets.of_round(id, number)
    return all(player in saved and saved[player].final for player in people)


def _write_for_bots(id: UUID, room: Room) -> None:
    round, chance = room.round, Random()
    known = dealing.examples_for(card.id for card in round.cards) if room.has_bots else {}
    for bot in (player for player in room.board.active if room.seats[player].bot):
        answers = bots.sheet_for(room, round.cards, round.letter, known, chance)
        sheets.save(id, round.number, bot, sheets.salted(Sheet(answers, 1, True, clock.now())))


def _store(
    room: Locked[Room], happened: Sequence[Event], by: PlayerId | None, context: Context
) -> None:
    if not happened:
        return
    before = room.state
    room.append(happened, actor=by, at=context.now)
    directory.update(room.id, before, room.state, context.now)
    for event in happened:
        if isinstance(event, SheetsSealed) and clerk.on_duty():
            on_commit(partial(submit, room))
        elif isinstance(event, events.RoomStarted | events.RoomClosed):
            on_commit(partial(judge.warm_everywhere, room.state.language))


def _case(id: UUID) -> clerk.Case[events.AnswersRevealed] | None:
    """The middle step of a reveal: gathering what the judge needs, with no lock held."""
    room = load(id).state
    if not room.judging:
        return None
    round = room.round
    cards, written = own_cards.filled_in(round.cards), sheets.of_round(id, round.number)
    ids = [] if room.own_cards else [card.id for card in cards]
    in_force = advice.on_cards(room.scope, room.heat, room.language, ids) if ids else {}
    hearing = judge.Hearing(
        lambda ask, name: reveal.read(room, cards, written, in_force, ask),
        room.language,
        f"card {round.number} of room {id}",
        reveal.extra_seconds(room, len(round.sealed)),
    )
    return clerk.Case(hearing, partial(_record_reveal, id))


def _record_reveal(id: UUID, revealed: events.AnswersRevealed) -> bool:
    """At own pace this seals the next card, and so the case is opened again."""

    def record(room: Room, context: Context) -> list[Event]:
        still_sealed = room.judging and room.round.number == revealed.round
        return [reveal.record(room, revealed, context)] if still_sealed else []

    return not perform(id, None, record).state.judging


def _can_wait(room: Room) -> bool:
    return room.own_pace or not room.board.people


ROOM = Aggregate[Room](
    kind="room",
    events=events.ALL,
    begin=evolve.begin,
    evolve=evolve.evolve,
    scope=lambda room: room.scope,
    deadline=course.deadline,
    wake=wake,
    can_wait=_can_wait,
    postpone=postpone,
)
