"""What can be measured of two answers that no rule is sure of. The fitted score weighs it."""

from collections.abc import Callable
from typing import NamedTuple

from matching.caches import recent
from matching.comparing import Words
from matching.english import wordnet
from matching.english.fillers import GRAMMAR
from matching.english.inflection import frequency, is_real, singular, stem
from matching.english.meaning import meaning
from matching.english.prompts import Prompt
from matching.english.reading import Reading
from matching.english.spelling import respelling
from matching.english.vectors import has_vector, likeness, likeness_of, weight, word_vector
from matching.english.wordnet import VERB

UNRELATED = 0.2  # below this likeness, a closer look is wasted
_WORDS_COMPARED = 6
_USUAL_LIKENESS_TO_A_PROMPT = 0.1
_COMMON = 5  # Zipf


class Cues(NamedTuple):
    """Each is about 0 to 1. After changing one, fit the score again."""

    alike: float = 0  # in use, as wholes
    very_alike: float = 0
    better_covered: float = 0  # how much of one answer the other says too
    worse_covered: float = 0
    shared: float = 0  # how much their common words say

    within: float = 0  # one has all the words of the other, and
    adds_a_kind: float = 0  # dog, guard dog
    adds_an_object: float = 0  # run, run a bath
    adds_a_verb: float = 0  # cards, send cards
    adds_the_obvious: float = 0  # what it adds is like the prompt

    compound: float = 0  # coat, raincoat

    same_start: float = 0  # each has words of its own, and
    same_end: float = 0

    synonyms: float = 0  # by WordNet: the wholes, or the words that differ
    parent_and_child: float = 0
    siblings: float = 0
    neighbours: float = 0
    unlinked: float = 0  # only found together, like a nurse and a hospital

    examples: float = 0  # of a kind that the prompt names
    like_the_prompt: float = 0  # which makes any two answers alike
    things: float = 0  # tables tell things apart more finely than feelings or acts
    single_words: float = 0
    denials: float = 0
    unknown: float = 0  # a word has no vector, so likeness understates what else ties them
    unknown_neighbours: float = 0
    rarer: float = 0
    commoner: float = 0


class _Said(NamedTuple):
    words: dict[str, str]  # those that say something, by their plain forms
    frequency: float  # of the rarest
    is_known: bool  # one of them has a vector


class _Profile(NamedTuple):
    thing: float
    action: float
    is_an_example: bool
    like_the_prompt: float


def cues(
    one: Reading, other: Reading, is_hopeless: Callable[[Cues], bool] = lambda _: False
) -> Cues | None:
    """None for answers that have nothing to do with each other, as most have.

    Of answers that are only used alike, `is_hopeless` sees the cues that are quick to measure.
    The rest could only count against them.
    """
    alike, are_near = likeness(one.vector, other.vector), one.meaning.is_near(other.meaning)
    is_compound = _ends_with(one.gist, other.gist) or _ends_with(other.gist, one.gist)
    overlap = is_compound or not one.stems.isdisjoint(other.stems)
    if alike < UNRELATED and not (are_near or overlap):
        return None
    are_tied = overlap or (are_near and not one.meaning.siblinghood(other.meaning))
    ours, theirs = _said(one), _said(other)
    if not are_tied and not (ours.is_known and theirs.is_known):
        return None  # a word with no vector is given a random one, and this likeness is luck
    is_shorter = len(ours.words) <= len(theirs.words)
    a, b = (ours.words, theirs.words) if is_shorter else (theirs.words, ours.words)
    worse, better = sorted(_coverage(tuple(a.values()), tuple(b.values())))
    quick = Cues(
        alike=alike,
        very_alike=max(0, alike - 0.5),
        better_covered=better,
        worse_covered=worse,
        compound=is_compound,
        neighbours=are_near,
        single_words=len(b) == 1,
        denials=one.negated and other.negated,
        rarer=min(ours.frequency, theirs.frequency) / _COMMON,
        commoner=max(ours.frequency, theirs.frequency) / _COMMON,
    )
    if not (are_near or overlap) and a.keys().isdisjoint(b) and is_hopeless(quick):
        return None
    return _in_full(quick, one, other, is_shorter, are_tied)


def _in_full(quick: Cues, one: Reading, other: Reading, is_shorter: bool, are_tied: bool) -> Cues:
    in_order = (one, other) if is_shorter else (other, one)
    short, long = map(_profile, in_order)
    a, b = (_said(answer).words for answer in in_order)
    ours = tuple(word for plain, word in a.items() if plain not in b)
    theirs = tuple(word for plain, word in b.items() if plain not in a)
    unknown = not all(map(has_vector, ours + theirs))
    adds, swaps = bool(theirs and not ours), 0 < len(ours) < len(a)
    same_start, same_end = next(iter(a)) == next(iter(b)), next(reversed(a)) == next(reversed(b))
    this, that = (meaning(*ours), meaning(*theirs)) if swaps else (one.meaning, other.meaning)
    things = min(short.thing, long.thing)
    return quick._replace(
        shared=min(1, sum(weight(word) for plain, word in a.items() if plain in b) / 10),
        within=not ours,
        adds_a_kind=adds and same_end and things,
        adds_an_object=adds and same_start and long.action,
        adds_a_verb=adds and not same_start and long.action,
        adds_the_obvious=adds and _like_the_prompt(theirs, one.prompt),
        same_start=swaps and same_start,
        same_end=swaps and same_end,
        synonyms=this.synonymy(that) ** 0.5,
        parent_and_child=this.parenthood(that),
        siblings=this.siblinghood(that),
        unlinked=bool(this and that) and not this.is_linked_to(that),
        examples=short.is_an_example and long.is_an_example,
        like_the_prompt=min(short.like_the_prompt, long.like_the_prompt),
        things=things,
        unknown=unknown and are_tied,
        unknown_neighbours=unknown and this.is_near(that),
    )


@recent(1024)
def _said(answer: Reading) -> _Said:
    said = [word for word in answer.gist if word not in GRAMMAR] or answer.gist
    words = {stem(word): word for word in said[:_WORDS_COMPARED]}
    return _Said(words, min(map(frequency, words.values())), any(map(has_vector, words.values())))


@recent(1024)
def _profile(answer: Reading) -> _Profile:
    return _Profile(
        thing=(answer.meaning or meaning(answer.gist[-1])).physicality,
        action=wordnet.share_as(VERB, stem(answer.gist[0])),
        is_an_example=answer.is_an_example(),
        like_the_prompt=_like_the_prompt(answer.gist, answer.prompt),
    )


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
    closeness = [_closeness(a, b) if a < b else _closeness(b, a) for a in one for b in other]
    ours, theirs, width = 0.0, 0.0, len(other)
    for at, word in enumerate(one):
        ours += weight(word) * max(closeness[at * width : (at + 1) * width])
    for at, word in enumerate(other):
        theirs += weight(word) * max(closeness[at::width])
    return ours / sum(map(weight, one)), theirs / sum(map(weight, other))


@recent(2048)
def _closeness(one: str, other: str) -> float:
    if stem(one) == stem(other):
        return 1
    if not (is_real(one) and is_real(other)) and respelling(one, other):
        return 1
    ours, theirs = meaning(one), meaning(other)
    closeness = max(0, likeness(word_vector(one), word_vector(other)))
    if ours.is_near(theirs):
        closeness += 0.6 * max(ours.synonymy(theirs), ours.kinship(theirs), ours.shared_kin(theirs))
    return min(1, closeness)
