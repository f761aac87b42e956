"""Answers that differ however alike they look, so that no table should be asked."""

from matching.comparing import Words
from matching.doubts import names
from matching.english import wordnet
from matching.english.fillers import GRAMMAR, NEGATIONS, word_set
from matching.english.inflection import (
    EVERYDAY,
    frequency,
    in_dictionary,
    is_name,
    singular,
    verb_base,
)
from matching.english.meaning import meaning
from matching.english.reading import Reading, difference
from matching.english.spelling import resemble, sound
from matching.english.vectors import likeness_of
from matching.english.wordnet import VERB
from matching.languages.lexicon import FAMILIAR

_SAYS_NOTHING = word_set("a an the and or as of at to for with from that which than if")


def are_distinct(one: Reading, other: Reading) -> bool:
    if numbers_differ(one, other):
        return True
    if one.meaning.synonymy(other.meaning) > 0.2:
        return False
    ours, theirs = difference(one.gist, other.gist)
    return (
        (_is_name(one) and _is_name(other))
        or _are_two_people(one, other)
        or (all(map(_is_a_lone_name, (one, other))) and sound(one.letters) != sound(other.letters))
        or any(_SAYS_NOTHING.issuperset(answer.gist) for answer in (one, other))
        or meaning(*ours).opposition(meaning(*theirs)) > 0.3
        or _are_lettered(ours, theirs)
        or (not one.prompt.words and _differ_by_themselves(one, other))
    )


def numbers_differ(one: Reading, other: Reading) -> bool:
    return bool(one.numbers and other.numbers) and one.numbers != other.numbers


def _differ_by_themselves(one: Reading, other: Reading) -> bool:
    """Only a prompt can make these the same: of things that start a car, keys are car keys."""
    ours, theirs = difference(one.gist, other.gist)
    return (
        (len(ours + theirs) == 1 and NEGATIONS.issuperset(ours + theirs))
        or _general_and_specific(one.gist, other.gist)
        or _general_and_specific(ours, theirs)
        or _narrowed(*sorted((one.gist, other.gist), key=len))
        or one.meaning.siblinghood(other.meaning) > 0.3
    )


def _is_name(answer: Reading) -> bool:
    return answer.meaning.is_name or all(map(is_name, answer.gist))


def _is_a_lone_name(answer: Reading) -> bool:
    """One that is also a word, as Jack and Ruby are, is a name where the prompt asks for names."""
    word = " ".join(answer.gist)
    if word not in names()[0] or frequency(word) < FAMILIAR:
        return False
    return answer.prompt.asks_for_name or not in_dictionary(word)


def _are_two_people(one: Reading, other: Reading) -> bool:
    """All names are used alike, so only a shared surname, or one within the other, is a clue."""
    if not (_may_be_a_person(one) and _may_be_a_person(other)):
        return False
    short, long = sorted((one.gist, other.gist), key=len)
    return not (set(short) <= set(long) or resemble(short[-1], long[-1]))


def _may_be_a_person(answer: Reading) -> bool:
    first, *rest = answer.gist
    if _is_name(answer) or answer.meaning or len(rest) > 2:
        return _is_name(answer)
    is_first_name = is_name(first) or meaning(first).is_name
    return first in names()[0] and (is_first_name or not in_dictionary(answer.gist[-1]))


def _are_lettered(one: Words, other: Words) -> bool:
    """Letters tell things apart as numbers do: plan A, plan B."""
    return len("".join(one)) == len("".join(other)) == 1


def _general_and_specific(one: Words, other: Words) -> bool:
    """WordNet splits finer than people do, so words used very alike may still be asked about."""
    ours, theirs = meaning(*one), meaning(*other)
    descent = ours.descent(theirs)
    if descent < 0.2 or ours.synonymy(theirs) > 0.2:
        return False
    return likeness_of(one, other) < (0.58 if descent < 0.4 else 0.8)


def _narrowed(short: Words, long: Words) -> bool:
    """A word in front picks out one kind: a lamp, a bedside lamp."""
    front, end = long[: -len(short)], long[-len(short) :]
    if not front or list(map(singular, end)) != list(map(singular, short)):
        return False
    if front[-1] in GRAMMAR or meaning(*front).synonymy(meaning(*long)):  # a mobile, a mobile phone
        return False
    return not any(_adds_little(word, short) for word in front)


def _adds_little(word: str, noun: Words) -> bool:
    """A vague adjective, what one does with the thing, or a word that goes without saying."""
    is_verb = wordnet.share_as(VERB, verb_base(word) or word) > 0.25
    return frequency(word) >= EVERYDAY or is_verb or likeness_of((word,), noun) > 0.55
