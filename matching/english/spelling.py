"""Two spellings of one word: accepted variants, typos and spellings by ear."""

import re

from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel

from matching.caches import recent
from matching.english import wordnet
from matching.english.inflection import frequency, in_dictionary, is_real, singular
from matching.english.meaning import meaning
from matching.judgement import Reason
from matching.slips import is_one_slip, slips, undoubled

_BRITISH_TO_AMERICAN = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=...)our", "or"),  # flavour
        (r"(?<=..[iy])s(?=e|ing|ation)", "z"),  # organise
        (r"(?<=..[tbv])re(?=s?$)", "er"),  # theatre
        (r"amme(?=s?$)", "am"),  # programme
        (r"(?<=..)ll(?=ed|er|ing|or)", "l"),  # traveller
        (r"[ao]e(?=...)", "e"),  # anaemia
        (r"(?<=...)ogue", "og"),  # catalogue
        (r"ough(?=s?$)", "ow"),  # plough
        (r"aught", "aft"),  # draught
        (r"que(?=s?$)", "ck"),  # cheque
        (r"(?<=.)y(?=[^aeiou])", "i"),  # tyre
    )
)
RESEMBLING = 0.5
_SELDOM_SEEN = 2.0  # Zipf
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
    return OSA.normalized_similarity(one, other) >= RESEMBLING


@recent(8192)
def sound(word: str) -> str:
    """The consonants as they are heard."""
    return undoubled(metaphone(word))


def _are_variants(one: str, other: str) -> bool:
    """Both spellings are right: moustache and mustache, flavoured and flavored."""
    synonymy = meaning(one).synonymy(meaning(other))
    is_unlisted = not (wordnet.knows(one) and wordnet.knows(other))
    if not (synonymy or is_unlisted):
        return False
    if _american(one) == _american(other):
        return synonymy > 0 or min(len(one), len(other)) >= 7
    return synonymy > 0.35 and one[-1] == other[-1] and sound(one) == sound(other)


@recent(4096)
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
    if not is_real(meant) and frequency(meant) < frequency(typed) + _MUCH_COMMONER:
        # With no known word to go by, two rare names are as likely as a typo.
        is_slip = any(len(b) >= 7 and _start_alike(a, b) and slips(a, b) <= 1 for a, b in forms)
        return Reason.TYPO if is_slip else None
    if any(_is_slip(a, b) for a, b in forms):
        return Reason.TYPO
    return Reason.SOUND_ALIKE if any(_is_by_ear(a, b) for a, b in forms) else None


def _is_slip(typed: str, meant: str) -> bool:
    """A slip of the finger, or two in a long word. The shorter the word, the less is forgiven."""
    if not _start_alike(typed, meant):
        return False
    return is_one_slip(typed, meant) or _is_two_small_slips(typed, meant)


def _is_two_small_slips(typed: str, meant: str) -> bool:
    """They must leave a long, familiar word sounding much the same, or only misplace letters."""
    if len(meant) < (8 if frequency(typed) else 7) or frequency(meant) < _OFTEN_SEEN:
        return False
    if typed.startswith(meant) or OSA.distance(typed, meant) > 2:  # a longer word, perhaps
        return False
    return OSA.distance(sound(typed), sound(meant)) <= 1 or Indel.distance(typed, meant) <= 2


def _is_by_ear(typed: str, meant: str) -> bool:
    """The same consonants. The fewer they are, and the rarer the word, the less they prove."""
    if len(meant) < 4 or frequency(meant) < _SELDOM_SEEN or sound(typed) != sound(meant):
        return False
    return len(sound(meant)) > 2 or OSA.distance(typed, meant) <= (1 if len(meant) == 4 else 2)


def _start_alike(typed: str, meant: str) -> bool:
    """People seldom get the first sound wrong, and rhymes differ in just that."""
    swapped = typed[1::-1] == meant[:2]
    return typed[0] == meant[0] or swapped or sound(typed)[:1] == sound(meant)[:1]
