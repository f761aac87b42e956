"""Doubting an answer that is no word or name."""

import re
from functools import lru_cache
from math import log10

from rapidfuzz import process
from rapidfuzz.distance import OSA

from matching.folding import marked_words, unaccented
from matching.languages.lexicon import Lexicon, lexicon

_LONGEST_READ = 200
_LARGEST_ALPHABET = 60  # a script with more has characters that are syllables or words
_LETTERS = re.compile(r"[^\W\d_]+")
_NEW_WORDS = -2.5  # the log of the share of words that no list has
_LEAST_ODDS = -0.6
_SHORT_WORD = 2.7  # Zipf
_SAYABLE = -7.5
_SAYABLE_A_LETTER = -1.7


def is_nonsense(text: str, language: str) -> bool:
    """Misspellings and rare names mostly pass."""
    known = lexicon(language)
    if not 1 < len(known.trigrams.alphabet) <= _LARGEST_ALPHABET:
        return False
    words = marked_words(text[:_LONGEST_READ], language)
    if not words or any(not _LETTERS.fullmatch(word) and len(word) < 6 for word in words):
        return False  # R2D2, U2, 7 Up
    runs = _LETTERS.findall(" ".join(words))
    if not runs or _is_plausible("".join(runs), known):
        return False
    long = [run for run in runs if len(run) > 2] or runs  # initials may go with a name
    return not all(_is_plausible(run, known) for run in long)


@lru_cache(maxsize=16_384)
def _is_plausible(word: str, known: Lexicon) -> bool:
    """Whether a writer of the language is likelier to have typed it than a cat on the keys."""
    bare, alphabet = unaccented(word), known.trigrams.alphabet
    if alphabet.isdisjoint(bare):
        return True  # another script, of which we know nothing
    if len(set(bare)) == 1:
        return False
    if len(word) > 3 and known.lemma(word):
        return True
    frequency = max(map(known.frequency, (word, *known.marked_forms(word))))
    if len(word) == 3 and frequency >= _SHORT_WORD and known.trigrams.log_chance(bare) > _SAYABLE:
        return True  # so many triples are abbreviations that the odds would be against a yak
    as_new = _NEW_WORDS + known.trigrams.log_chance(bare)
    as_word = max(frequency - 9, as_new) if frequency else as_new
    return as_word + len(bare) * log10(len(alphabet)) > _LEAST_ODDS or _is_misspelt(bare, known)


def _is_misspelt(word: str, known: Lexicon) -> bool:
    """It can be said, and is a slip or two from a familiar word: brocoli, elefant."""
    if len(word) < 5 or known.trigrams.log_chance(word) < _SAYABLE_A_LETTER * (len(word) + 1):
        return False
    familiar, slips = known.familiar.get(word[0], ()), 1 if len(word) < 7 else 2
    return bool(process.extractOne(word, familiar, scorer=OSA.distance, score_cutoff=slips))
