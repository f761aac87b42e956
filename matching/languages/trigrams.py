"""How much a string looks like a word of a language, by its runs of three letters."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise
from math import log10

from matching.folding import unaccented

_WORDS_LEARNT = 40_000
_SHORTEST_LEARNT = 4  # shorter words are largely abbreviations
_SMOOTHING = 5
_SELDOM_USED = 0.0005  # of all letters


class Trigrams:
    def __init__(self, commonest_first: Iterable[str]) -> None:
        words = (word for word in commonest_first if len(word) >= _SHORTEST_LEARNT)
        text = "  " + "  ".join(filter(str.isalpha, islice(words, _WORDS_LEARNT))) + " "
        text = text.translate({ord(letter): unaccented(letter) for letter in set(text)})
        self._ones = Counter(text)
        self._twos = Counter(map("".join, pairwise(text)))
        self._threes = Counter(map("".join, zip(text, text[1:], text[2:], strict=False)))
        self._total = len(text)
        self.alphabet = {
            letter for letter, n in self._ones.items() if n > _SELDOM_USED * self._total
        } - {" "}

    def log_chance(self, word: str) -> float:
        """Of a new word being spelt just so, without accents."""
        padded = f"  {word} "
        return sum(log10(self._chance(padded[at : at + 3])) for at in range(len(word) + 1))

    def _chance(self, run: str) -> float:
        """Of its last letter after the other two. A rare run falls back on a shorter one."""
        chance = (self._ones[run[2]] + 1) / (self._total + 1)
        chance = (self._twos[run[1:]] + _SMOOTHING * chance) / (self._ones[run[1]] + _SMOOTHING)
        return (self._threes[run] + _SMOOTHING * chance) / (self._twos[run[:2]] + _SMOOTHING)
