"""Look-ups that a read repeats, made once. A write could change their answers, so it keeps none."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

_answers: ContextVar[dict[Any, Any] | None] = ContextVar("answers", default=None)


@contextmanager
def reading() -> Iterator[None]:
    outer = _answers.set({})
    try:
        yield
    finally:
        _answers.reset(outer)


def once_per_read(look_up: Callable[[K], T]) -> Callable[[K], T]:
    @wraps(look_up)
    def remembered(key: K) -> T:
        if (answers := _answers.get()) is None:
            return look_up(key)
        if (look_up, key) not in answers:
            answers[look_up, key] = look_up(key)
        return answers[look_up, key]

    return remembered
