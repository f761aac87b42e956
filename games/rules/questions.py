"""What a judge is asked: one card, its texts and the rulings in force. It knows no table."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from eventlog.events import Value
from games.rules.pieces import AnswerId, Card, Sides
from matching import Judgement, Pair, Reason, Ruling, identity


class Question(Value, frozen=True):
    prompt: str
    texts: tuple[str, ...]
    language: str
    rulings: tuple[Ruling, ...] = ()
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


def on(card: Card, rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
    return tuple(ruling for ruling in rulings if ruling.card == card.id)


def sides_of(
    texts: tuple[str, ...],
    prompt: str,
    written: Mapping[AnswerId, str],
    void: Collection[AnswerId],
    language: str,
    name: Name,
) -> Sides:
    """The answers that each of a ruling's texts names, the very text first.

    A void answer must be the very text: "pple" is a slip for "apple", but begins with P.
    """
    question = Question(prompt, tuple(written.values()), language)
    exactly = dict(zip(written, name_identical(question, texts), strict=True))
    loosely = dict(zip(written, name(question, texts), strict=True))
    ids = sorted(written, key=lambda id: (exactly[id] is None, id in void))
    return tuple(
        tuple(id for id in ids if (exactly if id in void else loosely)[id] == side)
        for side in range(len(texts))
    )
