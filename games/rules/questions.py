"""What a judge is asked: one card, its texts and the rulings in force. It knows no table."""

from collections.abc import Callable, Sequence

from eventlog.events import Value
from matching import AnswerRuling, Judgement, Pair, Reason, Ruling, identity

CardRulings = Sequence[Ruling | AnswerRuling]


class Question(Value, frozen=True):
    prompt: str
    texts: tuple[str, ...]
    language: str
    rulings: CardRulings = ()
    doubts: bool = False  # also say which texts look like nonsense


Ask = Callable[[Question], Judgement]
# For each of a question's texts, which of these sides it is a form of, if any.
Name = Callable[[Question, tuple[str, ...]], Sequence[int | None]]


def identical_only(question: Question) -> Judgement:
    """What can be said without the matcher."""
    copies: dict[str | int, list[int]] = {}
    for index, text in enumerate(question.texts):
        copies.setdefault(identity(text, question.language) or index, []).append(index)
    groups = list(copies.values())
    dittos = [Pair(first, other, Reason.IDENTICAL) for first, *rest in groups for other in rest]
    return Judgement(groups, dittos, [])


def name_identical(question: Question, sides: tuple[str, ...]) -> list[int | None]:
    known = {key: n for n, side in enumerate(sides) if (key := identity(side, question.language))}
    return [known.get(identity(text, question.language)) for text in question.texts]
