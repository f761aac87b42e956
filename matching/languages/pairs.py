"""When two words are one, or may be, in a language other than English."""

import re

from rapidfuzz.distance import OSA

from matching.folding import unaccented
from matching.judgement import Hunch, Reason
from matching.languages.alphabets import own_letters
from matching.languages.inflection import ROMANCE
from matching.languages.words import Word, has_marks_of
from matching.slips import is_one_slip

_MUCH_COMMONER = 1.0  # Zipf: ten times as often
_SOUND_THE_SAME = ("bv", "fv", "gj", "csz", "ckq", "iyj")
_ALPHABETIC = re.compile("[a-z\u0370-\u052f]+")  # elsewhere one character is a syllable, or a word


def reason(one: Word, other: Word, language: str) -> Reason | None:
    if _are_spellings(one, other):
        return Reason.SPELLING
    if _are_forms(one, other, language):
        return Reason.WORD_FORM
    if _is_typo(one, other) or _is_typo(other, one):
        return Reason.TYPO
    return None


def hunch(one: Word, other: Word, language: str, in_a_phrase: bool) -> Hunch | None:
    if one.bare & other.bare:
        is_likely = _may_have_lost_marks(one, other, "" if in_a_phrase else own_letters(language))
        return Hunch(0.6, Reason.SPELLING) if is_likely else None
    if one.lemmas & other.lemmas:
        return Hunch(0.5, Reason.WORD_FORM)
    if one.is_known and other.is_known:
        return None
    ours, theirs = min(one.bare), min(other.bare)
    similarity = OSA.normalized_similarity(ours, theirs)
    is_close = similarity >= 0.7 and (ours + theirs).isalpha()
    return Hunch(similarity - 0.2, Reason.TYPO) if is_close else None


def _are_spellings(one: Word, other: Word) -> bool:
    """A mark is forgiven unless it makes another word."""
    if one.key == other.key or one.typed in other.meant or other.typed in one.meant:
        return True
    if one.bare.isdisjoint(other.bare):
        return False
    return any(
        not lazy.is_own and has_marks_of(full.typed, lazy.typed)
        for lazy, full in ((one, other), (other, one))
    ) or not set(one.meant).isdisjoint(other.meant)


def _are_forms(one: Word, other: Word, language: str) -> bool:
    if language not in ROMANCE:
        return not one.base_keys.isdisjoint(other.base_keys)
    if one.bare & other.bare:  # avó is no form of avô
        return False
    if one.key in other.base_keys or other.key in one.base_keys:
        return True
    return not (one.bases.isdisjoint(other.meant) and other.bases.isdisjoint(one.meant))


def _is_typo(typed: Word, meant: Word) -> bool:
    """A real word or name is never a typo."""
    if typed.is_known or not meant.is_known or meant.frequency < typed.frequency + _MUCH_COMMONER:
        return False
    return any(
        _start_alike(a, b) and is_one_slip(a, b) and _ALPHABETIC.fullmatch(a + b)
        for a in typed.bare
        for b in meant.bare | set(map(unaccented, meant.bases))
    )


def _start_alike(typed: str, meant: str) -> bool:
    """People seldom get the first sound wrong, and rhymes differ in just that."""
    a, b = typed.removeprefix("h")[:1], meant.removeprefix("h")[:1]
    swapped = typed[1::-1] == meant[:2]
    return a == b or swapped or any(a in letters and b in letters for letters in _SOUND_THE_SAME)


def _may_have_lost_marks(one: Word, other: Word, always_typed: str) -> bool:
    """Both are words, but one has no mark at all: papa for papá. Nobody types ano for año."""
    return any(
        lazy.typed in lazy.bare and set(full.typed).isdisjoint(always_typed)
        for lazy, full in ((one, other), (other, one))
    )
