"""Finding cards in a deck that ask nearly the same thing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from matching.comparing import Words
from matching.folding import identity
from matching.judgement import Pair, Reason
from matching.judging import LONGEST_COMPARED, comparer_for

_WORDS_VARIED = 8  # a card with more is found only when all its words agree
_COMPARISONS = 50_000  # of single words, for a whole deck

_Word = tuple[str, int]


def near_duplicates(texts: Sequence[str], language: str = "en", *, known: int = 0) -> list[Pair]:
    """Each card that repeats an earlier one, paired with that one.

    Cards are looked up by their words, not compared each with each, so a big deck is no trouble.
    The first `known` of them are not compared with each other.
    """
    comparer = comparer_for("", language)
    folds: dict[str, int] = {}
    topics: dict[Words, int] = {}
    found: dict[int, Pair] = {}
    for index, text in enumerate(texts):
        if not (folded := identity(text, language)):
            continue
        topic = comparer.topic(text[:LONGEST_COMPARED]) or (folded,)
        if (first := folds.setdefault(folded, index)) != index:
            found[index] = Pair(first, index, Reason.IDENTICAL)
        elif (first := topics.setdefault(topic, index)) != index:
            found[index] = Pair(first, index, Reason.PARAPHRASE)
    for (one, a), (other, b) in islice(_one_word_apart(topics, known), _COMPARISONS):
        if max(a, b) not in found and (reason := comparer.sure(one, other)):
            found[max(a, b)] = Pair(min(a, b), max(a, b), reason)
    return [found[index] for index in sorted(found) if index >= known]


def _one_word_apart(topics: dict[Words, int], known: int) -> Iterator[tuple[_Word, _Word]]:
    """Pairs of cards that differ in a single word, each card as that word and its index."""
    frames: dict[tuple[Words, Words], list[_Word]] = defaultdict(list)
    for topic, index in topics.items():
        if len(topic) <= _WORDS_VARIED:
            for at, word in enumerate(topic):
                frames[topic[:at], topic[at + 1 :]].append((word, index))
    crowds = [
        sorted(cards) for cards in frames.values() if len(cards) > 1 and cards[-1][1] >= known
    ]
    # Neighbours in the alphabet go first: in a crowd, that is where a typo is.
    new = [(cards, at) for cards in crowds for at, card in enumerate(cards) if card[1] >= known]
    step = 1
    while new := [(cards, at) for cards, at in new if at >= step or at + step < len(cards)]:
        for cards, at in new:
            if at + step < len(cards):
                yield cards[at], cards[at + step]
            if at >= step and cards[at - step][1] < known:
                yield cards[at - step], cards[at]
        step += 1
