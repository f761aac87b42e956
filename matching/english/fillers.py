"""Words that pad an answer without changing it."""

from matching.english import wordnet
from matching.english.inflection import singular, verb_base
from matching.english.wordnet import NOUN


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Dropped wherever they stand, except last: the "a" of "vitamin A" stays.
_DETERMINERS = _set("a an the some my your his her its our their ones someones own")
_INTENSIFIERS = _set("very really too so just")
_IDLE = _DETERMINERS | _INTENSIFIERS | {"of"}
# Dropped only from the start: "because they are late", "to have a nap".
_OPENERS = _set(
    """because cause cuz if when for to maybe probably um uh
    i im you youre he hes she shes it its we they theyre
    am is are was were be being been"""
)
_LIGHT_VERBS = _set(
    "get gets getting got have has having had take takes taking use using do doing go goes going"
)
# After a light verb these make another verb of it: "take off", "get out".
_PARTICLES = _set("up down in out on off over away back by along around through apart it")
_AFTERTHOUGHTS = _set("something stuff etc lol")

NEGATIONS = _set("no not non never without dont doesnt didnt cant cannot wont isnt arent")
GRAMMAR = (
    _DETERMINERS
    | _INTENSIFIERS
    | _OPENERS
    | _PARTICLES
    | NEGATIONS
    | _set("and or of at with from that which who what than as might would could something")
)
# What cards say to ask for anything at all.
FRAMING = _DETERMINERS | _set(
    """list type kind sort variety example thing item something stuff of that which is are
    you person might would could can may find found"""
)


def without_fillers(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words that carry an answer; always at least one."""
    while len(words) > 1 and not _is_set_phrase(words) and _opens_idly(*words[:2]):
        words = words[1:]
    if len(words) < 2 or _is_set_phrase(words):
        return words
    *body, last = words
    kept = tuple(word for word in body if word not in _IDLE)
    is_afterthought = last in _AFTERTHOUGHTS and kept and _may_act(kept[-1])
    return kept if is_afterthought else (*kept, last)


def _opens_idly(first: str, second: str) -> bool:
    if first in _LIGHT_VERBS:
        return second not in _PARTICLES
    return first in _OPENERS or first in _IDLE


def _is_set_phrase(words: tuple[str, ...]) -> bool:
    """A he-man is not a man, nor a go-kart a kart."""
    return wordnet.knows("".join(words[:-1]) + singular(words[-1]), NOUN)


def _may_act(word: str) -> bool:
    return wordnet.share_as(NOUN, verb_base(word) or word) < 0.9
