"""Answers that differ however alike they look, so that no table should be asked."""

from matching.comparing import Words
from matching.english import wordnet
from matching.english.fillers import GRAMMAR
from matching.english.inflection import EVERYDAY, frequency, singular, verb_base
from matching.english.meaning import meaning
from matching.english.reading import Reading, difference
from matching.english.vectors import likeness_of
from matching.english.wordnet import VERB


def are_distinct(one: Reading, other: Reading) -> bool:
    if numbers_differ(one, other):
        return True
    if one.meaning.synonymy(other.meaning) > 0.2:
        return False
    ours, theirs = difference(one.gist, other.gist)
    return (
        (one.negated == other.negated and meaning(*ours).opposition(meaning(*theirs)) > 0.3)
        or _general_and_specific(one.gist, other.gist)
        or _general_and_specific(ours, theirs)
        or _narrowed(*sorted((one.gist, other.gist), key=len))
    )


def numbers_differ(one: Reading, other: Reading) -> bool:
    return bool(one.numbers and other.numbers) and one.numbers != other.numbers


def _general_and_specific(one: Words, other: Words) -> bool:
    """WordNet splits finer than people do, so words used very alike may still be asked about."""
    ours, theirs = meaning(*one), meaning(*other)
    descent = ours.descent(theirs)
    if descent < 0.2 or ours.synonymy(theirs) > 0.2:
        return False
    if descent < 0.45:
        return likeness_of(one, other) < 0.7
    return ours.parenthood(theirs) < 0.1 or likeness_of(one, other) < 0.79


def _narrowed(short: Words, long: Words) -> bool:
    """A word in front picks out one kind: a lamp, a bedside lamp."""
    front, end = long[: -len(short)], long[-len(short) :]
    if not front or list(map(singular, end)) != list(map(singular, short)):
        return False
    return front[-1] not in GRAMMAR and not any(_adds_little(word, short) for word in front)


def _adds_little(word: str, noun: Words) -> bool:
    """A vague adjective, what one does with the thing, or a word that goes without saying."""
    is_verb = wordnet.share_as(VERB, verb_base(word) or word) > 0.25
    return frequency(word) >= EVERYDAY or is_verb or likeness_of((word,), noun) > 0.55
