"""What the runner needs to know of a game at a table."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from random import Random
from uuid import UUID

from django.utils.translation import gettext_noop

from decks import dealing
from eventlog import clock
from eventlog.events import Event, Value
from eventlog.store import Locked
from games import advice, own_cards, sheets
from games.judge import Hearing
from games.rules import bots, controls, decide, events, evolve, hall, reveal
from games.rules.context import Context, text_of
from games.rules.pieces import AnswerId, PlayerId
from games.rules.questions import Ask, Name
from games.rules.state import Game
from games.runner import Runner, has_handled


class Opinion(Value, frozen=True):
    """On one sealing of a round, under the rulings for every table that were then in force."""

    sealing: tuple[int, tuple[PlayerId, ...]]
    reading: reveal.Reading
    rulings: list[hall.Docketed]
    found: hall.Found


class GameRunner(Runner[Game, Context, Opinion]):
    def context(self, id: UUID) -> Context:
        saved, save = partial(sheets.of_round, id), partial(sheets.save_new, id)
        return Context(clock.now(), has_handled, saved, save, advice.doubts_any, saved)

    def postponed(self, state: Game, delay: timedelta, now: datetime) -> list[Event]:
        return [] if state.on_paper else controls.postpone(state, delay)

    def hear(self, id: UUID, state: Game) -> Hearing[Opinion]:
        round = state.round
        cards, written = own_cards.filled_in(round.cards), sheets.of_round(id, round.number)
        on_cards, in_hall = advice.on_cards(state, cards), advice.in_hall(state.heat, round.number)

        def work(ask: Ask, name: Name) -> Opinion:
            reading = reveal.read(state, cards, written, on_cards, ask)
            found = hall.find(state, round.own, reading.answers, written, in_hall, name)
            return Opinion((round.number, round.sealed), reading, in_hall, found)

        return Hearing(work, state.language, f"round {round.number} of game {id}")

    def revealed(self, state: Game, reading: Opinion, context: Context) -> list[Event]:
        """Whoever rules for every table after this finds the round revealed."""
        number = state.round.number
        in_hall = advice.in_hall(state.heat, number)
        if (reading.sealing, reading.rulings) != ((number, state.round.sealed), in_hall):
            return []
        shown = reveal.record(state, reading.reading, context)
        if not reading.found:
            return shown
        game = evolve.after(state, shown)
        return shown + hall.follow(game, number, in_hall, reading.found, in_hall[-1].note, context)

    def corrected(
        self, state: Game, number: int, reading: Opinion, context: Context
    ) -> list[Event]:
        in_hall = advice.in_hall(state.heat, number)
        return hall.judged_late(state, number, reading.reading, in_hall, reading.found, context)

    def answers(self, id: UUID, state: Game) -> Iterator[tuple[AnswerId, str]]:
        for round in state.rounds:
            written = sheets.of_round(id, round.number) if round.revealed else {}
            yield from ((answer.id, text_of(answer, written)) for answer in round.answers.values())

    def lines_with(self, state: Game, answer: AnswerId) -> Iterator[tuple[int, PlayerId, int]]:
        for round in state.rounds:
            if found := round.answers.get(answer):
                yield round.number, found.player, found.slot

    def let_bots_play(self, locked: Locked[Game], context: Context) -> None:
        if locked.state.has_bots:
            while steps := bots.next_turn(locked.state, context, dealing.examples_for, Random()):
                self.append(locked, steps, context.now)


GAME = GameRunner(
    "game",
    decide.CYCLE,
    events=events.ALL,
    begin=evolve.begin,
    deadline=decide.deadline,
    can_wait=lambda game: game.has_bots,
    missing=gettext_noop("There is no such game."),
)
load, lock, caught_up = GAME.load, GAME.lock, GAME.caught_up
perform, perform_on = GAME.perform, GAME.perform_on
