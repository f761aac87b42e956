"""What the runner needs to know of a room."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from random import Random
from uuid import UUID

from decks import dealing
from eventlog import clock
from eventlog.events import Event
from eventlog.store import Loaded, Locked
from eventlog.transactions import in_transaction
from eventlog.translation import gettext_noop
from games import advice, clerk, judge, own_cards, sheets
from games.rules import bots, controls, seals
from games.rules.context import Sheet
from games.rules.cycle import Step
from games.rules.pieces import AnswerId, PlayerId
from games.runner import Runner, has_handled
from rooms import jurors
from rooms.rules import course, disputes, events, evolve, jury_bots, own_pace, reveal, sittings
from rooms.rules.context import Context
from rooms.rules.jury import Tally
from rooms.rules.state import Room
from rooms.texts import Texts


class RoomRunner(Runner[Room, Context, events.AnswersRevealed]):
    def context(self, id: UUID) -> Context:
        return Context(
            clock.now(),
            has_handled,
            partial(_seal, id),
            partial(all_in, id),
            partial(jurors.unlogged, id),
        )

    def append(self, locked: Locked[Room], steps: Sequence[Step], now: datetime) -> None:
        before = locked.state
        super().append(locked, steps, now)
        jurors.follow(locked.id, before, locked.state)

    def count_verdicts(self, id: UUID) -> bool:
        """Put in the log what jurors have said since the last count. False if they said nothing."""
        waiting = jurors.awaiting_count(id)
        for number, rows in waiting.items():
            counted = self.perform(id, None, _count, number).state
            jurors.mark_counted(rows)
            if sittings.cut_short(counted, self.context(id)):  # slow, so first asked with no lock
                self.perform(id, None, sittings.cut_short)
        return bool(waiting)

    def caught_up(self, play: Loaded[Room]) -> Loaded[Room]:
        """Where no clerk runs, no chore counts the verdicts either."""
        unattended = not (clerk.on_duty() or in_transaction()) and sittings.in_session(play.state)
        if unattended and self.count_verdicts(play.id):
            play = self.load(play.id)
        return super().caught_up(play)

    def let_bots_play(self, locked: Locked[Room], context: Context) -> None:
        for number in sittings.in_session(locked.state) if locked.state.has_bots else ():
            tally = Tally(locked.state, number)
            known = dealing.examples_for(card.id for card in tally.round.cards)
            if new := jury_bots.verdicts(tally, known, Texts(locked.id, number, tally.pool).all()):
                given = events.VerdictsGiven(number, new)
                following = disputes.rescored(evolve.evolve(locked.state, given), number)
                self.append(locked, [([given, *following], None)], context.now)

    def postponed(self, state: Room, delay: timedelta, now: datetime) -> list[Event]:
        if state.own_pace:
            return own_pace.postpone(state, delay, now)
        return controls.postpone(state, delay)

    def hear(self, id: UUID, state: Room) -> judge.Hearing[events.AnswersRevealed]:
        round = state.round
        cards, written = own_cards.filled_in(round.cards), sheets.of_round(id, round.number)
        rulings = advice.on_cards(state, cards)
        return judge.Hearing(
            lambda ask, name: reveal.read(state, cards, written, rulings, ask),
            state.language,
            f"card {round.number} of room {id}",
            reveal.extra_seconds(state, len(round.sealed)),
        )

    def revealed(
        self, state: Room, reading: events.AnswersRevealed, context: Context
    ) -> list[Event]:
        in_hand = state.round.number == reading.round
        return reveal.record(state, reading, context) if in_hand else []

    def corrected(
        self, state: Room, number: int, reading: events.AnswersRevealed, context: Context
    ) -> list[Event]:
        return reveal.judged_late(state, reading)

    def answers(self, id: UUID, state: Room) -> Iterator[tuple[AnswerId, str]]:
        for round in state.rounds:
            yield from Texts(id, round.number, round.pool).all().items() if round.pool else ()

    def lines_with(self, state: Room, answer: AnswerId) -> Iterator[tuple[int, PlayerId, int]]:
        for round in state.rounds:
            if round.pool and answer in round.pool.round.answers:
                yield from ((round.number, *line) for line in round.pool.copies(answer))


ROOM = RoomRunner(
    "room",
    course.CYCLE,
    events=events.ALL,
    begin=evolve.begin,
    missing=gettext_noop("There is no such room."),
    deadline=course.deadline,
    can_wait=lambda room: room.own_pace or not room.board.people,
)
load, lock, perform, caught_up = ROOM.load, ROOM.lock, ROOM.perform, ROOM.caught_up


def all_in(id: UUID, room: Room) -> bool:
    """A host who rehearses with bots alone still wants to see the clock run."""
    people, number = room.board.people, room.round.number
    if room.own_pace or not people or sheets.count_final(id, number) < len(people):
        return False
    saved = sheets.of_round(id, number)
    return all(player in saved and saved[player].final for player in people)


def _count(room: Room, context: Context, number: int) -> list[Event]:
    return disputes.count_verdicts(room, number, context)


def _seal(id: UUID, room: Room) -> dict[PlayerId, str]:
    round, chance = room.round, Random()
    known = dealing.examples_for(card.id for card in round.cards) if room.has_bots else {}
    for n, bot in enumerate(player for player in room.board.active if room.seats[player].bot):
        examples = jury_bots.examples_for(room, n, known)
        answers = bots.sheet_for(room, round.cards, round.letter, examples, chance)
        sheets.save_new(id, round.number, bot, Sheet(answers, 1, True, clock.now()))
    sheets.make_final(id, round.number)
    saved = sheets.of_round(id, round.number)
    counted = (p for p in room.seats if p in saved and p not in room.board.removed)
    return {player: seals.digest(saved[player]) for player in counted if saved[player].final}
