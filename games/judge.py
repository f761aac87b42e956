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
from games.rules.questions import Ask, Name, Question, identical_only, name_identical
from matching import Judgement

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_LOADING_SECONDS = 20


class Hearing(Generic[T]):
    """Does some judging on a thread of its own, starting now.

    If that fails, or takes more than JUDGE_SECONDS, it is logged and done again with identical
    answers only. Python cannot stop the thread, so a late one runs on unheard.
    """

    def __init__(
        self, work: Callable[[Ask, Name], T], language: str, about: str, extra_seconds: int = 0
    ) -> None:
        self._work, self._about = work, about
        self._seconds = settings.JUDGE_SECONDS + extra_seconds
        self._outcome: Future[T] = Future()
        loading = 0 if matching.is_warm(language) else _LONGEST_LOADING_SECONDS
        self._until = time.monotonic() + loading + self._seconds
        threading.Thread(target=self._run, args=[language], name="judge", daemon=True).start()

    def is_over(self, within: float = 0) -> bool:
        wait([self._outcome], min(within, self._until - time.monotonic()))
        return self._outcome.done() or time.monotonic() >= self._until

    def result(self) -> T:
        while not self.is_over(within=0.1):
            pass
        if not self._outcome.done():
            log.error("Judging %s took too long, so only identical answers match", self._about)
        elif error := self._outcome.exception():
            message = "Judging %s failed, so only identical answers match"
            log.error(message, self._about, exc_info=error)
        else:
            return self._outcome.result()
        return self._work(identical_only, name_identical)

    def _run(self, language: str) -> None:
        try:
            if not matching.is_warm(language):
                matching.warm_up(language)
                self._until = time.monotonic() + self._seconds
            self._outcome.set_result(self._work(_ask, _name))
        except Exception as error:
            self._outcome.set_exception(error)


@cache
def warm(language: str) -> None:
    """Start loading a language in this process, once."""
    if not matching.is_warm(language):
        threading.Thread(target=matching.warm_up, args=[language], daemon=True).start()


def warm_everywhere(language: str) -> None:
    """The worker judges the rounds that run to their buzzer."""
    warm(language)
    if broker.configured():
        broker.send_later(lambda: current_app.send_task("games.warm", [language]))


def _ask(question: Question) -> Judgement:
    return matching.judge(
        question.prompt,
        question.texts,
        language=question.language,
        rulings=question.rulings,
        doubts=question.doubts,
    )


@lru_cache(maxsize=2048)  # each new ruling for every table asks again about the earlier ones
def _name(question: Question, sides: tuple[str, ...]) -> Sequence[int | None]:
    return matching.named(sides, question.texts, question.prompt, question.language)
