"""Doubting an answer that is no word or name."""

import lzma
import re
from functools import cache
from itertools import islice
from math import log10
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from matching.caches import recent
from matching.folding import marked_words, unaccented
from matching.languages.alphabets import standard, unelided
from matching.languages.lexicon import FAMILIAR, Lexicon, lexicon
from matching.languages.trigrams import Trigrams

NAMES = Path(__file__).parent / "data/names.txt.xz"

_LONGEST_READ = 200
_LARGEST_ALPHABET = 60  # a script with more has characters that are syllables or words
_LETTERS = re.compile(r"[^\W\d_]+")
_BEGIN_ALIKE = re.compile(r"(..).*\n(?:\1.*\n)*+")
_NUMBERED = re.compile(r"[^\W\d_]{3,}\d+")  # Tree1 is a way to write Tree again
_NEW_WORDS = -2.5  # the log of the share of words that no list has
# The same for names. It is generous to long ones, which random keys seldom spell.
_NEW_NAMES = {2: -2.5, 3: -1.5, 4: -0.7}
_NEW_LONG_NAMES = 0.3
_NAMES_LEARNT = 30_000
_LEAST_ODDS = -0.6
_SHORT_WORD = 2.7  # Zipf
_WORD = 2.5  # Zipf, for four letters or more
_RAREST_CODE = 2.3  # Zipf
_EVERYDAY = 3.8  # Zipf, for any: TV, BMW
_SAYABLE = -7.5
_SAYABLE_A_LETTER = -1.7
_COMPOUNDING = frozenset({"da", "de", "fi", "nb", "nl", "nn", "no", "sv"})
_WELL_KNOWN_PAIRS = frozenset({"ax", "ox", "wc"})
# Word frequencies cannot tell these from any other letter with a number.
_WELL_KNOWN_CODES = re.compile(
    r"a[345]|b(2|6|12|17|52)|c(3po|4)|e17|f(1|14|15|16|35)|g(7|8|20)|h2o|k[29]|m(1|16|25)|o2|p45|u2"
    r"|v[268]|ak47|r2d2|bb8|ps[1-5]|ub40|wd40|[234]d|[345]g|4k|4x4|7up|3m"
    r"|apollo1[13]|area51|blink182|catch22|covid19|iphone\d+|maroon5|route66|sum41|xbox360"
)


@recent(16_384)
def is_nonsense(text: str, language: str) -> bool:
    """Misspellings and rare names mostly pass."""
    known = lexicon(language)
    if not 1 < len(known.trigrams.alphabet) <= _LARGEST_ALPHABET:
        return False
    typed = text[:_LONGEST_READ]
    return all(_is_made_up(each, known) for each in {typed, unelided(typed, language)})


def _is_made_up(text: str, known: Lexicon) -> bool:
    words = [standard(word, known.language) for word in marked_words(text, known.language)]
    runs, whole = _LETTERS.findall(" ".join(words)), "".join(words)
    long = [run for run in runs if len(run) > 2]  # initials may go with a name
    if runs and any(map(str.isdigit, whole)):
        in_words = long and all(_is_plausible(run, known) for run in long)  # Apollo 13
        made_up = any(_NUMBERED.fullmatch(word) and not known.frequency(word) for word in words)
        return (made_up or not in_words) and not _is_known_code(whole, known)
    if not runs or _is_plausible("".join(runs), known):
        return False
    first, *rest = long or runs
    unlisted = (run for run in rest if not (long and known.frequency(run)))  # ingénieur du BTP
    return not all(_is_plausible(run, known) for run in (first, *unlisted))


class Names:
    """A set of words in a tenth of the memory: those that begin alike share a string."""

    def __init__(self, listed: str) -> None:
        self._alike: dict[str, str] = {}
        for run in _BEGIN_ALIKE.finditer(f"{listed}\n"):
            self._alike[run[1]] = self._alike.get(run[1], "\n") + run[0]

    def __contains__(self, word: str) -> bool:
        return f"\n{word}\n" in self._alike.get(word[:2], "")


@cache
def names() -> tuple[Names, Trigrams]:
    """Of people and cities, which are the same in every language, and how such names are spelt."""
    listed = lzma.decompress(NAMES.read_bytes()).decode().strip()
    step = (listed.count("\n") + 1) // _NAMES_LEARNT
    learnt = islice(re.finditer(".+", listed), 0, None, step)
    return Names(listed), Trigrams(name[0] for name in learnt)


def _is_known_code(code: str, known: Lexicon) -> bool:
    """R2D2, MP3 and U2 are, and T31 is not."""
    letters = "".join(_LETTERS.findall(code))
    if known.trigrams.alphabet.isdisjoint(unaccented(letters)) or _WELL_KNOWN_CODES.fullmatch(code):
        return True
    return len(letters) > 1 and "00" not in code and known.frequency(code) >= _RAREST_CODE


@recent(16_384)
def _is_plausible(word: str, known: Lexicon) -> bool:
    """Whether a writer of the language is likelier to have typed it than a cat on the keys."""
    bare, alphabet = unaccented(word), known.trigrams.alphabet
    if alphabet.isdisjoint(bare):
        return True  # another script, of which we know nothing
    if len(set(bare)) == 1:
        return False
    listed, spelling = names()
    if bare in listed or bare in _WELL_KNOWN_PAIRS or _is_in_dictionary(word, known):
        return True
    frequency = max(map(known.frequency, (word, *known.marked_forms(word))))
    if frequency >= (_WORD if len(word) > 3 else _EVERYDAY):
        return True
    if len(word) == 3 and frequency >= _SHORT_WORD and known.trigrams.log_chance(bare) > _SAYABLE:
        return True  # so many triples are abbreviations that the odds would be against a yak
    as_name = _NEW_NAMES.get(len(bare), _NEW_LONG_NAMES) + spelling.log_chance(bare)
    as_new = max(_NEW_WORDS + known.trigrams.log_chance(bare), as_name)
    as_word = max(frequency - 9, as_new) if frequency else as_new
    is_likelier = as_word + len(bare) * log10(len(alphabet)) > _LEAST_ODDS
    return is_likelier or _is_compound(word, known) or _is_misspelt(bare, known)


def _is_in_dictionary(word: str, known: Lexicon) -> bool:
    """It has many abbreviations, so a short word must also be familiar and have a vowel."""
    if len(word) > 3:
        return bool(known.lemma(word))
    is_familiar = known.frequency(word) >= FAMILIAR and not set(unaccented(word)).isdisjoint(
        "aeiou"
    )
    return is_familiar and known.lemma(word) == word


def _is_compound(word: str, known: Lexicon) -> bool:
    """No list has all of a language's that writes them as one word: Babyflasche."""
    halves = ((word[:at], word[at:]) for at in range(3, len(word) - 3))
    return known.language in _COMPOUNDING and any(
        min(known.frequency(first) or known.frequency(first[:-1]), known.frequency(last)) >= _WORD
        for first, last in halves
    )


def _is_misspelt(word: str, known: Lexicon) -> bool:
    """It can be said, and is a slip or two from a familiar word: brocoli, elefant."""
    if len(word) < 5 or known.trigrams.log_chance(word) < _SAYABLE_A_LETTER * (len(word) + 1):
        return False
    familiar, slips = known.familiar.get(word[0], ()), 1 if len(word) < 7 else 2
    return bool(process.extractOne(word, familiar, scorer=OSA.distance, score_cutoff=slips))
