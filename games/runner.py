"""Running games and rooms: lock the stream, ask its rules, and store what they say happened."""

import dataclasses
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from random import uniform
from typing import Any, Generic, TypeVar, cast
from uuid import UUID

from cachetools import TTLCache
from django.conf import settings
from django.db.transaction import on_commit
from django.utils.translation import gettext as _
from msgspec.structs import replace

from eventlog import clock, intake, store
from eventlog.aggregates import AGGREGATES, Aggregate
from eventlog.errors import NotFound, Unreadable
from eventlog.events import Event
from eventlog.models import Note
from eventlog.store import Loaded, Locked
from eventlog.transactions import in_transaction, transaction
from games import clerk, directory, judge, sheets
from games.models import Listing
from games.rules import late_judgement
from games.rules.context import Authority, Moment
from games.rules.cycle import Args, C, Cycle, Move, S, Step
from games.rules.events import CardDrawn, CardSkipped, SheetsSealed
from games.rules.pieces import AnswerId, PlayerId
from games.rules.round_state import Phase
from games.rules.state import GameOrRoom, Status

R = TypeVar("R")  # what the judge makes of a round

_NOTICED_AFTER = timedelta(seconds=2)
_PUT_OFF_SECONDS = 5, 30  # a spread, so that the tables do not all come back at once

# By stream and round. Another process may record the round first, so they expire.
_overdue: TTLCache[tuple[UUID, int], judge.Hearing[Any]] = TTLCache(maxsize=10_000, ttl=3600)
_overdue_lock = threading.Lock()


class Runner(Aggregate[S], ABC, Generic[S, C, R]):
    """A subclass supplies the rules, and what they may consult."""

    def __init__(self, kind: str, cycle: Cycle[S, C], **rules: Any) -> None:
        rules |= {"wake": self._wake, "postpone": self._postpone}
        rules["deadline"] = partial(self._deadline, rules["deadline"])
        super().__init__(kind, evolve=cycle.evolve, scope=lambda s: s.scope, **rules)
        self.cycle = cycle

    @abstractmethod
    def context(self, id: UUID) -> C: ...

    @abstractmethod
    def postponed(self, state: S, delay: timedelta, now: datetime) -> Sequence[Event]: ...

    @abstractmethod
    def hear(self, id: UUID, state: S) -> judge.Hearing[R]:
        """The middle step of a reveal: gathering what the judge needs, with no lock held."""

    @abstractmethod
    def revealed(self, state: S, reading: R, context: C) -> Sequence[Event]:
        """Under the lock. Nothing, if the reading is out of date."""

    @abstractmethod
    def corrected(self, state: S, number: int, reading: R, context: C) -> Sequence[Event]:
        """Under the lock, for a reading that has come after its round's reveal."""

    @abstractmethod
    def answers(self, id: UUID, state: S) -> Iterator[tuple[AnswerId, str]]:
        """The text of each revealed answer."""

    @abstractmethod
    def lines_with(self, state: S, answer: AnswerId) -> Iterator[tuple[int, PlayerId, int]]:
        """The round, writer and slot of each line that a revealed answer stands for."""

    def let_bots_play(self, locked: Locked[S], context: C) -> None:
        """After every move."""

    def create(self, id: UUID, created: Event, own: Sequence[Note], by: PlayerId) -> Locked[S]:
        now = clock.now()
        locked = store.create(self, id, created, actor=by, at=now)
        Note.objects.bulk_create(own)
        directory.add(id, locked.state, now, self.kind)
        on_commit(partial(judge.warm_for, locked.state))
        return locked

    def load(self, id: UUID) -> Loaded[S]:
        return store.load(self, id)

    def lock(self, id: UUID) -> Locked[S]:
        return store.lock(self, id)

    def perform(
        self, id: UUID, by: PlayerId | None, move: Move[S, C, *Args], *args: *Args
    ) -> Locked[S]:
        with transaction():
            return self.perform_on(self.lock(id), by, move, *args)

    def perform_on(
        self,
        locked: Locked[S],
        by: PlayerId | None,
        move: Move[S, C, *Args],
        *args: *Args,
        authority: Authority = Authority.NONE,
    ) -> Locked[S]:
        """A refusal is raised before any event is written, so a caller may catch it and go on."""
        context = dataclasses.replace(self.context(locked.id), actor=by, authority=authority)
        self.append(locked, self.cycle.turn(locked.state, context, move, *args), context.now)
        self.let_bots_play(locked, context)
        return locked

    def append(self, locked: Locked[S], steps: Sequence[Step], now: datetime) -> None:
        for events, actor in (step for step in steps if step[0]):
            before = locked.state
            locked.append(events, actor=actor, at=now)
            directory.update(locked.id, before, state := locked.state, now)
            if state.skips and _clears_sheets(state, events):
                sheets.discard(locked.id, state.skips[-1].round)
            if clerk.on_duty() and any(isinstance(event, SheetsSealed) for event in events):
                on_commit(partial(self.reveal, locked))
            if state.deal is not before.deal:
                on_commit(partial(judge.warm_everywhere, state))
            elif len(state.rounds) > len(before.rounds):
                on_commit(partial(judge.warm_for, state))

    def settle(self, id: UUID) -> Locked[S]:
        """Let whatever is overdue happen."""
        return self.perform(id, None, lambda state, context: [])

    def reveal(self, play: Loaded[S]) -> Future[None]:
        """Have its sealed sheets judged and shown. Call it with no transaction open."""
        case = partial(self._case, play.id)
        return clerk.submit(play.id, case, can_wait=self.can_wait(play.state))

    def caught_up(self, play: Loaded[S]) -> Loaded[S]:
        """Where no clerk runs, whoever finds sealed sheets has them revealed."""
        if play.state.judging and not (clerk.on_duty() or in_transaction()):
            self.reveal(play)
            return self.load(play.id)
        return play

    def _deadline(self, of_the_rules: Callable[[S], datetime | None], state: S) -> datetime | None:
        return min(filter(None, [of_the_rules(state), _rejudge_at(state)]), default=None)

    def _wake(self, id: UUID) -> None:
        if clerk.has(id) or (intake.is_behind() and self._puts_off_its_draw(id)):
            return
        with transaction():
            woken = self.lock(id)
            is_being_judged = _is_being_judged(woken.state)
            self.perform_on(woken, None, lambda state, context: [])
        if (due := _rejudge_at(woken.state)) and due <= clock.now():
            for number in woken.state.unjudged:
                self._judge_late(id, number)
            woken = self.perform(id, None, _wait_longer)
        if woken.state.judging and not is_being_judged:
            self.reveal(woken)

    def _puts_off_its_draw(self, id: UUID) -> bool:
        """While other phones are still being served, these would get the card late."""
        state = self.load(id).state
        playing = state.status is Status.PLAYING and state.rounds
        if not (playing and state.round.phase is Phase.DRAWING) or intake.lets_a_clock_start():
            return False
        overdue = clock.now() - (state.round.deadline or clock.now())
        if overdue > _NOTICED_AFTER:
            # Phones poll once a deadline has passed, which would keep the server behind for good.
            self._postpone(id, overdue + timedelta(seconds=uniform(*_PUT_OFF_SECONDS)))
        return True

    def _postpone(self, id: UUID, delay: timedelta) -> None:
        with transaction():
            locked, now = self.lock(id), clock.now()
            self.append(locked, [(self.postponed(locked.state, delay, now), None)], now)
            if delay < timedelta():
                sheets.backdate(id, delay)

    def _case(self, id: UUID) -> clerk.Case | None:
        state = self.load(id).state
        if not state.judging:
            return None
        hearing = self.hear(id, state)
        return clerk.Case(hearing, partial(self._record, id, state.round.number, hearing))

    def _record(self, id: UUID, number: int, hearing: judge.Hearing[R]) -> bool:
        """At own pace this seals the next card, and so the case is opened again."""
        heard = hearing.heard()
        reading = hearing.stand_in() if heard is None else heard

        def record(state: S, context: C) -> Sequence[Event]:
            events = self.revealed(state, reading, context) if state.judging else []
            if events and heard is None:
                return [*events, late_judgement.delayed(state, number, context)]
            return events

        state = self.perform(id, None, record).state
        if heard is None and number in state.unjudged:
            self._await(id, number, hearing)
        return not state.judging

    def _await(self, id: UUID, number: int, hearing: judge.Hearing[R]) -> judge.Hearing[R]:
        """A process with no clerk looks again at `rejudge_at`."""
        with _overdue_lock:
            _overdue[id, number] = hearing
        if clerk.on_duty():
            apply = partial(self._apply_late, id, number, hearing)
            hearing.outcome.add_done_callback(lambda done: clerk.submit((id, number), apply))
        return hearing

    def _judge_late(self, id: UUID, number: int) -> None:
        """It starts again if it failed, or if the process that had it is gone."""
        with _overdue_lock:
            hearing = _overdue.get((id, number))
        if hearing is None or (hearing.outcome.done() and hearing.heard() is None):
            state = self.load(id).state
            as_sealed = replace(state, rounds=state.rounds[:number])
            hearing = self._await(id, number, self.hear(id, as_sealed))
            hearing.is_over(within=0 if clerk.on_duty() else settings.JUDGE_SECONDS)
        self._apply_late(id, number, hearing)

    def _apply_late(self, id: UUID, number: int, hearing: judge.Hearing[R]) -> None:
        if (reading := hearing.heard()) is None:
            return

        def correct(state: S, context: C) -> Sequence[Event]:
            wanted = number in state.unjudged and not state.ended
            return self.corrected(state, number, reading, context) if wanted else []

        self.perform(id, None, correct)
        with _overdue_lock:
            _overdue.pop((id, number), None)


def _clears_sheets(state: GameOrRoom, events: Sequence[Event]) -> bool:
    """At the new draw too: a room's sheet takes no lock, so one may have slipped past the skip."""
    number = state.skips[-1].round
    return any(isinstance(x, CardSkipped | CardDrawn) and x.round == number for x in events)


def _is_being_judged(state: GameOrRoom) -> bool:
    """By whichever process sealed the sheets, until its time is up."""
    return state.judging and clock.now() < (state.round.retry_at or clock.now())


def _rejudge_at(state: GameOrRoom) -> datetime | None:
    return state.rejudge_at if state.unjudged and not state.ended else None


def _wait_longer(state: GameOrRoom, context: Moment) -> list[Event]:
    due = (at := _rejudge_at(state)) and at <= context.now
    return [late_judgement.delayed(state, state.unjudged[0], context)] if due else []


def runner_of(id: UUID) -> Runner[Any, Any, Any]:
    """For the id of a game or a room."""
    for kind in Listing.objects.filter(id=id).values_list("aggregate", flat=True):
        return cast(Runner[Any, Any, Any], AGGREGATES[kind])
    raise NotFound(_("There is no such game."))


def has_handled(cutoff: datetime) -> bool:
    return not intake.holds_back(cutoff)


def warm_running() -> None:
    """At start-up, so that no play in hand waits for its language."""
    for listing in directory.running():
        with suppress(Unreadable):
            judge.warm_for(store.load(AGGREGATES[listing.aggregate], listing.id).state)
