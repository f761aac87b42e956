"""What can be measured of two answers that no rule is sure of. The fitted score weighs it."""

from functools import lru_cache
from typing import NamedTuple

from matching.comparing import Words
from matching.english import wordnet
from matching.english.fillers import GRAMMAR
from matching.english.inflection import frequency, is_real, singular, stem
from matching.english.meaning import meaning
from matching.english.prompts import Prompt
from matching.english.reading import Reading
from matching.english.spelling import respelling
from matching.english.vectors import has_vector, likeness, likeness_of, weight
from matching.english.wordnet import VERB

_UNRELATED = 0.2  # below this likeness, a closer look is wasted
_WORDS_COMPARED = 6
_USUAL_LIKENESS_TO_A_PROMPT = 0.1
_COMMON = 5  # Zipf


class Cues(NamedTuple):
    """Each is about 0 to 1. After changing one, fit the score again."""

    alike: float  # in use, as wholes
    very_alike: float
    better_covered: float  # how much of one answer the other says too
    worse_covered: float
    shared: float  # how much their common words say

    within: float  # one has all the words of the other, and
    adds_a_kind: float  # dog, guard dog
    adds_an_object: float  # run, run a bath
    adds_a_verb: float  # cards, send cards
    adds_the_obvious: float  # what it adds is like the prompt

    compound: float  # coat, raincoat

    same_start: float  # each has words of its own, and
    same_end: float

    synonyms: float  # by WordNet: the wholes, or the words that differ
    parent_and_child: float
    siblings: float
    neighbours: float
    unlinked: float  # only found together, like a nurse and a hospital

    examples: float  # of a kind that the prompt names
    like_the_prompt: float  # which makes any two answers alike
    things: float  # tables tell things apart more finely than feelings or acts
    single_words: float
    denials: float
    unknown: float  # a word has no vector, so likeness understates what else ties them
    unknown_neighbours: float
    rarer: float
    commoner: float


class _Profile(NamedTuple):
    words: dict[str, str]  # those that say something, by their plain forms
    thing: float
    action: float
    is_an_example: bool
    like_the_prompt: float
    frequency: float  # of its rarest word


def cues(one: Reading, other: Reading) -> Cues | None:
    """None for answers that have nothing to do with each other, as most have."""
    alike, are_near = likeness(one.vector, other.vector), one.meaning.is_near(other.meaning)
    is_compound = _ends_with(one.gist, other.gist) or _ends_with(other.gist, one.gist)
    overlap = is_compound or bool(one.stems & other.stems)
    if alike < _UNRELATED and not (are_near or overlap):
        return None
    are_tied = overlap or (are_near and not one.meaning.siblinghood(other.meaning))
    short, long = sorted((_profile(one), _profile(other)), key=lambda each: len(each.words))
    a, b = short.words, long.words
    ours = tuple(word for plain, word in a.items() if plain not in b)
    theirs = tuple(word for plain, word in b.items() if plain not in a)
    unknown = not all(map(has_vector, ours + theirs))
    if not are_tied and not (_is_known(one) and _is_known(other)):
        return None  # a word with no vector is given a random one, and this likeness is luck
    adds, swaps = bool(theirs and not ours), 0 < len(ours) < len(a)
    same_start, same_end = next(iter(a)) == next(iter(b)), next(reversed(a)) == next(reversed(b))
    this, that = (meaning(*ours), meaning(*theirs)) if swaps else (one.meaning, other.meaning)
    worse, better = sorted(_coverage(tuple(a.values()), tuple(b.values())))
    things = min(short.thing, long.thing)
    return Cues(
        alike=alike,
        very_alike=max(0, alike - 0.5),
        better_covered=better,
        worse_covered=worse,
        shared=min(1, sum(weight(word) for plain, word in a.items() if plain in b) / 10),
        within=not ours,
        adds_a_kind=adds and same_end and things,
        adds_an_object=adds and same_start and long.action,
        adds_a_verb=adds and not same_start and long.action,
        adds_the_obvious=adds and _like_the_prompt(theirs, one.prompt),
        compound=is_compound,
        same_start=swaps and same_start,
        same_end=swaps and same_end,
        synonyms=this.synonymy(that) ** 0.5,
        parent_and_child=this.parenthood(that),
        siblings=this.siblinghood(that),
        neighbours=are_near,
        unlinked=bool(this and that) and not this.is_linked_to(that),
        examples=short.is_an_example and long.is_an_example,
        like_the_prompt=min(short.like_the_prompt, long.like_the_prompt),
        things=things,
        single_words=len(b) == 1,
        denials=one.negated and other.negated,
        unknown=unknown and are_tied,
        unknown_neighbours=unknown and this.is_near(that),
        rarer=min(short.frequency, long.frequency) / _COMMON,
        commoner=max(short.frequency, long.frequency) / _COMMON,
    )


@lru_cache(maxsize=2048)
def _profile(answer: Reading) -> _Profile:
    said = [word for word in answer.gist if word not in GRAMMAR] or answer.gist
    words = {stem(word): word for word in said[:_WORDS_COMPARED]}
    return _Profile(
        words=words,
        thing=(answer.meaning or meaning(answer.gist[-1])).physicality,
        action=wordnet.share_as(VERB, stem(answer.gist[0])),
        is_an_example=answer.is_an_example(),
        like_the_prompt=_like_the_prompt(answer.gist, answer.prompt),
        frequency=min(map(frequency, words.values())),
    )


def _is_known(answer: Reading) -> bool:
    return any(map(has_vector, _profile(answer).words.values()))


def _ends_with(long: Words, short: Words) -> bool:
    word, end = long[-1], short[-1]
    return len(word) - 2 > len(end) > 3 and singular(word).endswith(singular(end))


def _like_the_prompt(words: Words, prompt: Prompt) -> float:
    if not prompt.words:
        return 0
    # Never below 0, or two answers would seem the same for both being beside the point.
    return max(0, likeness_of(words, tuple(sorted(prompt.words))) - _USUAL_LIKENESS_TO_A_PROMPT)


def _coverage(one: Words, other: Words) -> tuple[float, float]:
    """For each, the share of what it says that the other says too."""
    rows = [[_closeness(a, b) if a < b else _closeness(b, a) for b in other] for a in one]
    return _mean(one, list(map(max, rows))), _mean(other, list(map(max, zip(*rows, strict=True))))


def _mean(words: Words, values: list[float]) -> float:
    weights = list(map(weight, words))
    return sum(w * value for w, value in zip(weights, values, strict=True)) / sum(weights)


@lru_cache(maxsize=16_384)
def _closeness(one: str, other: str) -> float:
    if stem(one) == stem(other):
        return 1
    if not (is_real(one) and is_real(other)) and respelling(one, other):
        return 1
    ours, theirs = meaning(one), meaning(other)
    closeness = max(0, likeness_of((one,), (other,)))
    if ours.is_near(theirs):
        closeness += 0.6 * max(ours.synonymy(theirs), ours.kinship(theirs), ours.shared_kin(theirs))
    return min(1, closeness)
