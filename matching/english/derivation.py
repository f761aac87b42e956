"""Words that say one thing as two parts of speech: disobey and disobedience, lazy and laziness."""

import re

from rapidfuzz.distance import Prefix

from matching.english import wordnet
from matching.english.inflection import singular, verb_base
from matching.english.meaning import meaning
from matching.english.vectors import likeness_of
from matching.english.wordnet import ADJECTIVE, NOUN

# What is left of each word after the start that they share. Endings that name a person or a
# tool (-er, -ist), or that often make another thing (-al, -ic, -less), are missing.
_NOUN_ENDING = re.compile(
    r".{0,3}(ness|ty|[ae]nc[ey]|ce|cy|ion|ment|age|ure|th|dom|ter|e?ry)|iou?r|sm|y|e|e?r|al|"
)
_OTHER_ENDING = re.compile(r".{0,2}(y|ed|ing|ful|ous|[ae]nt|able)|.{0,3}")


def are_derived(one: str, other: str) -> bool:
    """Under one prompt, a quality or an act is the same answer as its adjective or its verb."""
    return one[:1] == other[:1] and (_names(one, other) or _names(other, one))


def _names(noun: str, word: str) -> bool:
    noun = singular(noun)
    if wordnet.share_as(NOUN, word) > 0.45 or word.endswith(("al", "ic", "ive", "less")):
        return False
    if not wordnet.knows(verb_base(word) or word) or not _is_abstract(noun):
        return False
    kinship, alike = meaning(noun).kinship(meaning(word)), likeness_of((noun,), (word,))
    if not _share_a_root(noun, word):
        return kinship > 0.6 and alike > 0.75  # strong, strength
    if wordnet.share_as(ADJECTIVE, word) > 0.5 and alike > 0.72:
        return True
    # A verb's noun drifts further from it: treat, treatment.
    return kinship > 0.8 or (kinship > 0.38 and kinship + alike > 1.25) or alike > 0.88


def _is_abstract(word: str) -> bool:
    return wordnet.share_as(NOUN, word) > 0.5 and meaning(word).physicality < 0.55


def _share_a_root(noun: str, word: str) -> bool:
    root = Prefix.similarity(noun, word)
    return root > 2 and bool(
        _NOUN_ENDING.fullmatch(noun[root:]) and _OTHER_ENDING.fullmatch(word[root:])
    )
