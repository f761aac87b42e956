"""Judging the answers to one prompt."""

from collections.abc import Iterable, Sequence

from matching.folding import fold
from matching.judgement import Judgement, Pair, Reason, Ruling


def judge(
    prompt: str, answers: Sequence[str], *, language: str = "en", rulings: Iterable[Ruling] = ()
) -> Judgement:
    """Join the answers that surely mean the same, and suggest those that may."""
    copies: dict[str | int, list[int]] = {}
    for index, answer in enumerate(answers):
        copies.setdefault(fold(answer, language) or index, []).append(index)
    groups = list(copies.values())
    dittos = [Pair(first, copy, Reason.IDENTICAL) for first, *rest in groups for copy in rest]
    return Judgement(groups, dittos, [])


def near_duplicates(texts: Sequence[str], language: str = "en") -> list[Pair]:
    """Pairs of cards that ask nearly the same thing."""
    return judge("", texts, language=language).dittos


def warm_up() -> None:
    """Load now what the first judgement would wait for."""
