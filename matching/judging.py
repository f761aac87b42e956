"""Judging the answers to one prompt."""

from collections.abc import Iterator, Sequence

from matching import caches
from matching.comparing import Comparer
from matching.doubts import is_nonsense, names
from matching.folding import base_language, identity, words
from matching.grouping import Grouping
from matching.judgement import Doubt, DoubtReason, Judgement, Pair, Reason
from matching.languages import LanguageComparer
from matching.languages.lexicon import lexicon
from matching.memory import Memory, Notes
from matching.rulings import Ruling, Scope, Sides, ruled

LONGEST_COMPARED = 200  # characters, once folded. A longer answer is only folded

_warm: set[str] = set()
_memory = Memory()


def judge(
    prompt: str,
    answers: Sequence[str],
    *,
    language: str = "en",
    rulings: Sequence[Ruling] = (),
    doubts: bool = False,
) -> Judgement:
    """Join the answers that surely mean the same, suggest those that may, and doubt if asked."""
    if not (notes := _memory.recall(key := (prompt, language))):
        return judge_with(comparer_for(prompt, language), answers, language, rulings, doubts)
    judgement = judge_with(notes.comparer, answers, language, rulings, doubts)
    notes.met([*answers, *(text for ruling in rulings for text in ruling.texts)])
    if _memory.recall(key) is notes:  # or they have been forgotten meanwhile
        _memory.keep(key, notes)
    return judgement


def prepare(
    prompt: str,
    drafts: Sequence[str],
    *,
    language: str = "en",
    rulings: Sequence[Ruling] = (),
    doubts: bool = False,
) -> None:
    """Read and compare all the drafts so far, so that `judge` has only what is new left to do.

    It changes no judgement. What it works out stays in this process, within a fixed size.
    """
    if not _memory.recall(key := (prompt, language)):
        _memory.keep(key, Notes(comparer_for(prompt, language)))
    judge(prompt, drafts, language=language, rulings=rulings, doubts=doubts)


def judge_with(
    comparer: Comparer,
    answers: Sequence[str],
    language: str = "en",
    rulings: Sequence[Ruling] = (),
    doubts: bool = False,
) -> Judgement:
    copies, texts = _copies(answers, language)
    grouping = Grouping(texts, comparer, ruled(rulings, texts, comparer, language, size=2))
    joins = list(grouping.join())
    identical = [Pair(first, i, Reason.IDENTICAL) for first in copies for i in copies[first][1:]]
    groups = {grouping.group_of.get(first, (first,)) for first in copies}
    doubted = _doubted(texts, rulings, comparer, language) if doubts else ()
    reasons = {index: reason for first, reason in doubted for index in copies[first]}
    return Judgement(
        groups=sorted(sorted(i for first in group for i in copies[first]) for group in groups),
        dittos=identical + joins,
        suggestions=list(grouping.suggestions()),
        doubts=[Doubt(index, reasons[index]) for index in sorted(reasons)],
    )


def forget() -> None:
    """Drop all that this process remembers of anyone's answers. The languages stay loaded."""
    _memory.clear()
    caches.clear()


def doubt(text: str, language: str = "en", rulings: Sequence[Ruling] = ()) -> DoubtReason | None:
    """A quick word on one answer. `judge` also knows the plurals and misspellings of a ruling."""
    return dict(_doubted({0: text}, rulings, Comparer(), language)).get(0)


def named(
    sides: Sequence[str], answers: Sequence[str], prompt: str = "", language: str = "en"
) -> list[int | None]:
    """For each answer, the index of the side that it is a copy, a form or a misspelling of."""
    known = Sides(sides, comparer_for(prompt, language), language)
    indices = {known.key(side): index for index, side in reversed(list(enumerate(sides)))}
    found = (known.named_by(text) if _is_compared(text, language) else None for text in answers)
    return [indices[side] if side else None for side in found]


def word_key(text: str, language: str = "en") -> str:
    """What two spellings of the same words share: camión and camion, but not año and ano.

    It rests on the language's dictionary, which may change, so it is not for storing.
    """
    if base_language(language) == "en":
        return identity(text, language)
    return LanguageComparer(language).key(text)


def warm_up(language: str = "en") -> None:
    """Load now what the first judgement in this language would wait for."""
    if base_language(language) == "en":
        from matching.english import score, tables

        tables.load()
        score.fitted()
    lexicon(language)
    names()
    _warm.add(base_language(language))


def is_warm(language: str = "en") -> bool:
    return base_language(language) in _warm


def comparer_for(prompt: str, language: str) -> Comparer:
    if base_language(language) != "en":
        return LanguageComparer(language)
    from matching.english import EnglishComparer  # brings NumPy: too slow for `import matching`

    return EnglishComparer(prompt[:LONGEST_COMPARED])


def _doubted(
    texts: dict[int, str], rulings: Sequence[Ruling], comparer: Comparer, language: str
) -> Iterator[tuple[int, DoubtReason]]:
    said = ruled(rulings, texts, comparer, language, size=1)
    for index, text in texts.items():
        if word := said.get((index,)):
            if not word.holds:
                is_firm = word.scope is Scope.DECK
                yield index, DoubtReason.RULED_OUT if is_firm else DoubtReason.VOTED_DOWN
        elif is_nonsense(text, language):
            yield index, DoubtReason.NOT_A_WORD


def _is_compared(answer: str, language: str) -> bool:
    return 0 < len(identity(answer, language)) <= LONGEST_COMPARED


def _copies(answers: Sequence[str], language: str) -> tuple[dict[int, list[int]], dict[int, str]]:
    """Under the index of the first: the identical answers, and the text to compare for them.

    Each blank is on its own.
    """
    identities = {answer: identity(answer, language) for answer in set(answers)}
    copies: dict[str | int, list[int]] = {}
    for index, answer in enumerate(answers):
        copies.setdefault(identities[answer] or index, []).append(index)
    texts = {
        indices[0]: _clearest({answers[index] for index in indices})
        for folded, indices in copies.items()
        if isinstance(folded, str) and len(folded) <= LONGEST_COMPARED
    }
    return {indices[0]: indices for indices in copies.values()}, texts


def _clearest(copies: set[str]) -> str:
    """The copy that speaks for the rest, whoever wrote first: the one that shows its words best."""
    if len(copies) == 1:
        return copies.pop()
    return max(copies, key=lambda text: ("," in text, len(words(text)), -len(text), text))
