"""Showing the matcher a round's drafts while people write, so that its reveal has little to do.

The matcher only remembers its work. Nothing comes back, so nothing here can reach a player.
Drafts are read from the database, so any process can do this, whichever one stored them.
"""

import time
from collections import defaultdict
from functools import lru_cache
from itertools import zip_longest
from uuid import UUID

from celery import current_app

from eventlog import broker, intake
from games import changed_sheets, clerk, judge, matcher, own_cards, sheets
from games.rules.round_state import Phase
from games.rules.state import GameOrRoom
from games.runner import runner_of

CHORE = "judging ahead"
_LEAST_REST_SECONDS = 0.2
_AT_A_TIME = 25
_REST_FOR_WORK = 19  # so that it takes a twentieth of this process's core at most

_runner_of = lru_cache(maxsize=4096)(runner_of)


class _Forgetting:
    """So that an erased answer does not stay in memory. It prefers a moment when nobody writes."""

    SOONEST, LATEST, QUIET = 600, 1800, 120  # seconds

    def __init__(self) -> None:
        self._done = self._busy = time.monotonic()

    def if_due(self, now: float, is_busy: bool) -> None:
        self._busy = now if is_busy else self._busy
        if now - self._done >= (self.SOONEST if now - self._busy >= self.QUIET else self.LATEST):
            self._done = now
            judge.forget()


_forgetting = _Forgetting()


def work(is_worker: bool = False) -> float:
    """Whichever process seals a round judges it, so the worker is told to look as well."""
    began, changed = time.thread_time(), changed_sheets.take(_AT_A_TIME)
    if changed and broker.configured() and not is_worker:
        ids = [str(id) for id in changed]
        broker.send_later(lambda: current_app.send_task("games.judge_ahead", [ids], expires=10))
    for id in changed:
        state = _runner_of(id).load(id).state
        # A table's answers are soon judged from cold, so they give way to a busy server.
        is_crowd = len(state.seats) > state.rules.max_players
        if _is_writing(state) and (is_crowd or not intake.is_behind()):
            _prepare(id, state)
    _forgetting.if_due(time.monotonic(), is_busy=bool(changed))
    return max(_LEAST_REST_SECONDS, _REST_FOR_WORK * (time.thread_time() - began))


def _is_writing(state: GameOrRoom) -> bool:
    in_play = bool(state.rounds) and not (state.ended or state.judging)
    return in_play and state.round.phase is Phase.WRITING


def _prepare(id: UUID, state: GameOrRoom) -> None:
    round, rules = state.round, state.rules
    texts: dict[int, set[str]] = defaultdict(set)
    for slot, line in enumerate(zip_longest(*sheets.answers_only(id, round.number), fillvalue="")):
        texts[rules.prompt_of(slot)].update(line)
    cards, settings = own_cards.filled_in(round.cards), state.settings_of(round.number)

    def counts(text: str) -> bool:
        return not rules.mark([text], round.letter, settings, state.language)[0].void

    for prompt, written in texts.items():
        if (drafts := list(filter(counts, written - {""}))) and not clerk.has(id):
            matcher.call(
                *("prepare", cards[prompt].text, drafts),
                language=state.language,
                doubts=rules.answers_can_be_challenged,
            )
