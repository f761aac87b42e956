"""What the matcher knows of languages other than English."""

from collections.abc import Iterable
from functools import cache, partial

from matching.caches import recent
from matching.comparing import Comparer, Words
from matching.folding import identity, marked_words
from matching.judgement import Hunch, Reason, strength
from matching.languages import pairs
from matching.languages.framing import FRAMING
from matching.languages.lexicon import Lexicon, lexicon
from matching.languages.words import Word, read

_MOST_WORDS = 12


@recent(16_384)
def _headword(word: str, known: Lexicon) -> str:
    """Rougher than `read`, and quick enough for every word of a large deck."""
    return known.lemma(word) or word


class LanguageComparer(Comparer):
    """Compares answers word by word. It knows spellings and forms, and nothing of meaning."""

    def __init__(self, language: str) -> None:
        self._lexicon = lexicon(language)
        self._language = self._lexicon.language
        self._words = cache(partial(_read, known=self._lexicon))
        self._whole = cache(partial(_read_as_one, known=self._lexicon))

    def sure(self, one: str, other: str) -> Reason | None:
        reasons = []
        for ours, theirs in self._differences(one, other):
            if not (reason := pairs.reason(ours, theirs, self._language)):
                return None
            reasons.append(reason)
        return min(reasons, key=strength, default=Reason.SPELLING)

    def hunch(self, one: str, other: str) -> Hunch | None:
        ours, theirs = self._words(one), self._words(other)
        if len(ours) > 1 and sorted(w.key for w in ours) == sorted(w.key for w in theirs):
            return Hunch(0.6, Reason.WORD_ORDER)
        hunches = []
        for a, b in self._differences(one, other):
            if pairs.reason(a, b, self._language):
                continue
            if not (hunch := pairs.hunch(a, b, self._language, in_a_phrase=len(ours) > 1)):
                return None
            hunches.append(hunch)
        return min(hunches, default=None)

    def well_spelt(self, text: str) -> bool:
        return all(word.is_known and word.meant == (word.typed,) for word in self._words(text))

    def keys(self, text: str) -> Iterable[str]:
        *first, last = self._words(text)
        start = "".join(word.key for word in first)
        return [start + end for end in (last.key, *last.base_keys)]

    def topic(self, card: str) -> Words:
        framing = FRAMING.get(self._language, ())
        words = marked_words(card.replace("'", " ").replace("’", " "), self._language)
        return tuple(_headword(word, self._lexicon) for word in words if word not in framing)

    def key(self, text: str) -> str:
        return "".join(word.key for word in self._words(text))

    def _differences(self, one: str, other: str) -> list[tuple[Word, Word]]:
        ours, theirs = self._words(one), self._words(other)
        if len(ours) != len(theirs):
            return [(self._whole(one), self._whole(other))]
        return [(a, b) for a, b in zip(ours, theirs, strict=True) if a.typed != b.typed]


def _read(text: str, known: Lexicon) -> list[Word]:
    words = marked_words(text, known.language)
    if not 0 < len(words) <= _MOST_WORDS:
        return [_read_as_one(text, known)]
    return [read(word, known) for word in words]


def _read_as_one(text: str, known: Lexicon) -> Word:
    return read(identity(text, known.language), known)
