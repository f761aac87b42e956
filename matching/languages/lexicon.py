"""A language's words: how common each is, and what it is a form of. Loaded when first needed."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from threading import Lock

from matching.folding import base_language, caseless, unaccented
from matching.languages.alphabets import standard, written_out
from matching.languages.trigrams import Trigrams

FAMILIAR = 3.0  # Zipf. Names and brands are commoner than this; nearly all misspellings are rarer

_WORDFREQ_CODES = {"no": "nb", "nn": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}
_SIMPLEMMA_CODES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs", "fil": "tl"}
_CAPITAL_NOUNS = frozenset({"de", "lb"})
_RAREST = 2.0  # Zipf
_RAREST_IN_ENGLISH = 1.5


class Lexicon:
    """Words are in lower case. Either source may be empty, for a language that it lacks."""

    def __init__(
        self, language: str, frequencies: dict[str, float], lemmas: Mapping[str, str]
    ) -> None:
        self.language = language
        self.frequencies = frequencies
        self.has_dictionary = bool(lemmas)
        self.trigrams = Trigrams(frequencies)
        self._lemmas = lemmas
        self._marked: dict[str, list[str]] = defaultdict(list)
        self.familiar: dict[str, list[str]] = defaultdict(list)  # by first letter
        for word, zipf in frequencies.items():
            if zipf >= FAMILIAR:
                self.familiar[word[0]].append(word)
            if not word.isascii() and _may_have_marks(word):
                for bare in self.bare_forms(word) - {word}:
                    self._marked[bare].append(standard(word, language))

    def frequency(self, word: str) -> float:
        """On the Zipf scale: 3 is once in a million words, and each step is ten times as often."""
        return self.frequencies.get(word.replace("ß", "ss"), 0.0)

    def lemma(self, word: str) -> str | None:
        """The dictionary's headword for a word. Of a noun and a verb, an answer is the noun."""
        noun = self._lemmas.get(word.capitalize()) if self.language in _CAPITAL_NOUNS else None
        found = noun or self._lemmas.get(word) or self._lemmas.get(word.replace("σ", "ς"))
        return found and caseless(found, self.language)

    def bare_forms(self, word: str) -> set[str]:
        """How a word is typed without its marks: Käse is Kase, or Kaese."""
        return {unaccented(word), unaccented(written_out(word, self.language))}

    def marked_forms(self, word: str) -> list[str]:
        """The other words in use that differ from this one only in marks, commonest first."""
        found = {each for bare in self.bare_forms(word) for each in self._marked.get(bare, ())}
        if self.language == "de":  # wordfreq spells every ß as ss
            sharp = {each.replace("ss", "ß") for each in (word, *found) if "ss" in each}
            found |= set(filter(self.lemma, sharp))
        return sorted(found - {word}, key=lambda each: (-self.frequency(each), len(each), each))


_loaded: dict[str, Lexicon] = {}
_locks: dict[str, Lock] = {}


def lexicon(language: str) -> Lexicon:
    """Threads that arrive during the load wait for it. Other languages do not."""
    code = base_language(language)
    if code not in _loaded:
        with _locks.setdefault(code, Lock()):
            if code not in _loaded:
                rarest = _RAREST_IN_ENGLISH if code == "en" else _RAREST
                _loaded[code] = Lexicon(code, frequencies_in(code, rarest), _lemmas(code))
    return _loaded[code]


def frequencies_in(code: str, rarest: float) -> dict[str, float]:
    import wordfreq

    if not (path := wordfreq.available_languages().get(_WORDFREQ_CODES.get(code, code))):
        return {}
    # Read directly, because wordfreq's own look-ups would keep a second copy in memory.
    bands = wordfreq.read_cBpack(path)[: 900 - round(100 * rarest)]
    zipfs = ((900 - centibels) / 100 for centibels in range(len(bands)))
    return {word: zipf for zipf, band in zip(zipfs, bands, strict=True) for word in band}


def _lemmas(code: str) -> Mapping[str, str]:
    if code == "en":  # which has WordNet
        return {}
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    try:
        return StreamDictionaryFactory().get_dictionary(_SIMPLEMMA_CODES.get(code, code))
    except ValueError:  # not one of its languages
        return {}


def _may_have_marks(word: str) -> bool:
    """Spares most words of other scripts a slow look."""
    return word[0] < "\u0250" or not unicodedata.is_normalized("NFD", word)
