"""Asking the matcher so that it can hold nobody up, and loading its languages ahead of need.

Nothing here touches the database or knows a table.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import cache, lru_cache
from typing import Generic, TypeVar

from celery import current_app
from django.conf import settings

import matching
from eventlog import broker
from games import matcher
from games.rules.questions import Ask, Name, Question, identical_only, name_identical
from games.rules.state import GameOrRoom
from matching import Judgement

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_LOADING_SECONDS = 20


class Hearing(Generic[T]):
    """Does some judging on a thread of its own, starting now.

    A reveal waits JUDGE_SECONDS for it, and then makes do with a stand-in until it is done.
    """

    def __init__(
        self, work: Callable[[Ask, Name], T], language: str, about: str, extra_seconds: int = 0
    ) -> None:
        self._work, self._about = work, about
        self._seconds = settings.JUDGE_SECONDS + extra_seconds
        self.outcome: Future[T] = Future()
        loading = 0 if matcher.is_warm(language) else _LONGEST_LOADING_SECONDS
        self._until = time.monotonic() + loading + self._seconds
        threading.Thread(target=self._run, args=[language], name="judge", daemon=True).start()

    def is_over(self, within: float = 0) -> bool:
        wait([self.outcome], min(within, self._until - time.monotonic()))
        return self.outcome.done() or time.monotonic() >= self._until

    def result(self) -> T:
        """However long it takes."""
        return self.outcome.result()

    def heard(self) -> T | None:
        """None while it runs, and if it failed."""
        return (
            self.outcome.result() if self.outcome.done() and not self.outcome.exception() else None
        )

    def stand_in(self) -> T:
        log.warning("Judging %s is not finished, so for now only copies match", self._about)
        return self._work(identical_only, name_identical)

    def _run(self, language: str) -> None:
        try:
            if not matcher.is_warm(language):
                matcher.warm_up(language)
                self._until = time.monotonic() + self._seconds
            self.outcome.set_result(self._work(_ask, _name))
        except Exception as error:
            log.exception("Judging %s failed", self._about)
            self.outcome.set_exception(error)


@cache
def warm(language: str) -> None:
    """Start loading a language in this process, once."""
    if not matcher.is_warm(language):
        threading.Thread(target=matcher.warm_up, args=[language], daemon=True).start()


def warm_for(play: GameOrRoom) -> None:
    warm(play.language)
    if play.rules.answers_can_be_challenged:
        matcher.can_doubt(play.language)


def warm_everywhere(play: GameOrRoom) -> None:
    """The worker judges the rounds that run to their buzzer."""
    warm_for(play)
    if broker.configured():
        broker.send_later(lambda: current_app.send_task("games.warm", [play.language]))


def forget() -> None:
    """Drop what is remembered of answers: here, and wherever the matcher runs."""
    _name.cache_clear()
    matching.forget()
    matcher.call("forget")


def _ask(question: Question) -> Judgement:
    return matcher.call(
        "judge",
        question.prompt,
        question.texts,
        language=question.language,
        rulings=question.rulings,
        doubts=question.doubts,
    )


@lru_cache(maxsize=2048)  # each new ruling for every table asks again about the earlier ones
def _name(question: Question, sides: tuple[str, ...]) -> Sequence[int | None]:
    return matcher.call("named", sides, question.texts, question.prompt, language=question.language)
