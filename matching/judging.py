"""Judging the answers to one prompt."""

from collections.abc import Iterable, Sequence

from matching.comparing import Comparer
from matching.folding import base_language, fold, words
from matching.grouping import Grouping
from matching.judgement import Judgement, Pair, Reason, Ruling
from matching.rulings import ruled_pairs

LONGEST_COMPARED = 200  # characters, once folded. A longer answer is only folded


def judge(
    prompt: str, answers: Sequence[str], *, language: str = "en", rulings: Iterable[Ruling] = ()
) -> Judgement:
    """Join the answers that surely mean the same, and suggest those that may."""
    copies = _copies(answers, language)
    texts = {
        first: _clearest([answers[index] for index in indices])
        for first, indices in copies.items()
        if 0 < len(fold(answers[first], language)) <= LONGEST_COMPARED
    }
    comparer = comparer_for(prompt, language)
    grouping = Grouping(texts, comparer, ruled_pairs(rulings, texts, comparer, language))
    joins = list(grouping.join())
    identical = [Pair(first, i, Reason.IDENTICAL) for first in copies for i in copies[first][1:]]
    groups = {grouping.group_of.get(first, (first,)) for first in copies}
    return Judgement(
        groups=sorted(sorted(i for first in group for i in copies[first]) for group in groups),
        dittos=identical + joins,
        suggestions=list(grouping.suggestions()),
    )


def warm_up() -> None:
    """Load now what the first judgement would wait for."""
    from matching.english import tables

    tables.load()


def comparer_for(prompt: str, language: str) -> Comparer:
    if base_language(language) != "en":
        return Comparer()
    from matching.english import EnglishComparer  # brings NumPy: too slow for `import matching`

    return EnglishComparer(prompt[:LONGEST_COMPARED])


def _copies(answers: Sequence[str], language: str) -> dict[int, list[int]]:
    """The answers that fold alike, under the index of the first. Each blank is on its own."""
    copies: dict[str | int, list[int]] = {}
    for index, answer in enumerate(answers):
        copies.setdefault(fold(answer, language) or index, []).append(index)
    return {indices[0]: indices for indices in copies.values()}


def _clearest(copies: list[str]) -> str:
    """The copy that speaks for the rest, whoever wrote first: the one that shows its words best."""
    if len(copies) == 1:
        return copies[0]
    return max(copies, key=lambda text: ("," in text, len(words(text)), -len(text), text))
