"""Two spellings of one word: accepted variants, typos and spellings by ear."""

import re
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from matching.english import wordnet
from matching.english.inflection import frequency, in_dictionary, is_real, singular
from matching.english.meaning import meaning
from matching.judgement import Reason

_BRITISH_TO_AMERICAN = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=...)our", "or"),  # flavour
        (r"(?<=..[iy])s(?=e|ing|ation)", "z"),  # organise
        (r"(?<=..[tb])re(?=s?$)", "er"),  # theatre
        (r"(?<=..)ll(?=ed|er|ing|or)", "l"),  # traveller
        (r"[ao]e(?=...)", "e"),  # anaemia
        (r"(?<=...)ogue", "og"),  # catalogue
    )
)
_DOUBLED = re.compile(r"(.)\1+")
_OFTEN_SEEN = 2.5  # Zipf
_MUCH_COMMONER = 1.0  # Zipf: ten times as often


def respelling(one: str, other: str) -> Reason | None:
    """Why two different strings are surely one word, if they are."""
    if not (one + other).isalpha() or not resemble(one, other):
        return None
    if _are_variants(one, other):
        return Reason.SPELLING
    for typed, meant in ((one, other), (other, one)):
        if _may_stand_for(typed, meant) and (reason := _mistake(typed, meant)):
            return reason
    return None


def resemble(one: str, other: str) -> bool:
    """A cheap test that every respelling passes."""
    return OSA.normalized_similarity(one, other) >= 0.5


@lru_cache(maxsize=4096)
def sound(word: str) -> str:
    """The consonants as they are heard."""
    return _DOUBLED.sub(r"\1", metaphone(word))


def _are_variants(one: str, other: str) -> bool:
    """Both spellings are right: grey and gray, flavoured and flavored."""
    synonymy = meaning(one).synonymy(meaning(other))
    if _american(one) == _american(other):
        return synonymy > 0 or not (wordnet.knows(one) and wordnet.knows(other))
    return synonymy > 0.5 and one[-1] == other[-1] and sound(one) == sound(other)


def _american(word: str) -> str:
    for british, american in _BRITISH_TO_AMERICAN:
        word = british.sub(american, word)
    return singular(word)


def _may_stand_for(typed: str, meant: str) -> bool:
    """A real word is never a typo, and of two unknown words either may be right."""
    if is_real(typed):
        return False
    lead = max(frequency(meant), frequency(singular(meant))) - frequency(typed)
    if frequency(typed) >= _OFTEN_SEEN:  # a rare name, unless the word is a hundred times commoner
        return lead > 2.1
    return not frequency(typed) or lead >= (0.3 if in_dictionary(meant) else _MUCH_COMMONER)


def _mistake(typed: str, meant: str) -> Reason | None:
    forms = {(a, b) for a in (typed, singular(typed)) for b in (meant, singular(meant))}
    is_known = is_real(meant) or frequency(meant) > frequency(typed) + _MUCH_COMMONER
    if any(_is_slip(a, b, is_known) for a, b in forms):
        return Reason.TYPO
    if is_known and any(_is_by_ear(a, b) for a, b in forms):
        return Reason.SOUND_ALIKE
    return None


def _is_slip(typed: str, meant: str, is_known: bool) -> bool:
    """A slip of the finger, or two in a long word. The shorter the word, the less is forgiven."""
    if sound(typed)[:1] != sound(meant)[:1] and sorted(typed) != sorted(meant):
        return False  # people seldom get the first sound wrong, and rhymes differ in just that
    if len(meant) < (5 if is_known else 7):
        is_reshuffled = set(typed) == set(meant) and len(meant) > 2
        return is_known and is_reshuffled and OSA.distance(typed, meant) == 1
    slips = OSA.distance(_DOUBLED.sub(r"\1", typed), _DOUBLED.sub(r"\1", meant))
    is_long = is_known and len(meant) >= 8 and not typed.startswith(meant)
    return min(slips, OSA.distance(typed, meant)) <= (2 if is_long else 1)


def _is_by_ear(typed: str, meant: str) -> bool:
    if len(meant) < 5:
        return len(meant) == 4 and sound(typed) == sound(meant) and OSA.distance(typed, meant) == 1
    return sound(typed) == sound(meant) and (
        len(sound(meant)) > 2 or OSA.distance(typed, meant) <= 2
    )
