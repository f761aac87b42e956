"""What the matcher knows of English."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from matching.comparing import Comparer, Words
from matching.english import clues, doubtful, sure, vectors
from matching.english.distinct import are_distinct
from matching.english.prompts import read_prompt, topic
from matching.english.reading import read
from matching.english.score import Score, fitted
from matching.judgement import Hunch, Reason


class EnglishComparer(Comparer):
    def __init__(self, prompt: str, score: Score | None = None) -> None:
        self._read = cache(partial(read, prompt=read_prompt(prompt)))
        self._score = score or fitted()

    def sure(self, one: str, other: str) -> Reason | None:
        return sure.reason(self._read(one), self._read(other))

    def hunch(self, one: str, other: str) -> Hunch | None:
        return doubtful.hunch(self._read(one), self._read(other), self._score)

    def distinct(self, one: str, other: str) -> bool:
        return are_distinct(self._read(one), self._read(other))

    def well_spelt(self, text: str) -> bool:
        return self._read(text).well_spelt

    def related(self, texts: Sequence[str]) -> Iterable[tuple[int, int]]:
        return clues.related(list(map(self._read, texts)))

    def likenesses(self, texts: Sequence[str]) -> NDArray[np.float64]:
        return vectors.likenesses([self._read(text).vector for text in texts])

    def topic(self, card: str) -> Words:
        return topic(card)
