"""Word vectors: how alike two texts are in use. They rank and confirm, and never join alone."""

from collections.abc import Sequence
from hashlib import shake_128
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from matching.caches import recent
from matching.english import tables
from matching.english.inflection import frequency, singular, verb_base

# Whole numbers add up the same on every processor, so judgements do too. Ones this small stay
# exact as floats, which multiply faster.
Vector = NDArray[np.float32]

_LENGTH = 1000
_ODD_OR_EVEN = np.array([-10, 10] * 128, np.int8).tobytes()


def has_vector(word: str) -> bool:
    return _row(word) is not None


@recent(16_384)
def weight(word: str) -> int:
    """How much a word says, from 1 for "of" to 10 for "accordion"."""
    return round(min(10, max(1, 4 * (7.2 - frequency(word)))))


def vector(words: tuple[str, ...]) -> Vector:
    return word_vector(words[0]) if len(words) == 1 else _phrase_vector(words)


# Phrases are many and seldom come again, so they have a cache of their own.
@recent(8192)
def word_vector(word: str) -> Vector:
    return _sum((word,))


def _sum(words: tuple[str, ...]) -> Vector:
    total = _weighted(words[0] if words else "")
    for word in words[1:]:
        total += _weighted(word)
    total *= _LENGTH / (sqrt(total.dot(total)) or 1)
    return np.rint(total).astype(np.float32)


_phrase_vector = recent(512)(_sum)


def likeness(one: Vector, other: Vector) -> float:
    """The cosine: about 0 for unrelated texts, and 1 for the same."""
    return int(one.dot(other)) / _LENGTH**2


def likenesses(vectors: Sequence[Vector]) -> NDArray[np.float64]:
    """Of each to each. `@` would start a thread for every core."""
    rows = np.array(vectors)
    products: NDArray[np.float32] = np.vecdot(rows[:, None], rows)
    return products.astype(np.float64) / _LENGTH**2


def likeness_of(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    return likeness(vector(one), vector(other))


def _weighted(word: str) -> NDArray[np.float64]:
    vectors = tables.vectors().vectors
    if (row := _row(word)) is None:
        # A rare word points a way of its own, so that it is like itself and nothing else.
        noise = shake_128(singular(word).encode()).digest(vectors.shape[1])
        plain = np.frombuffer(noise.translate(_ODD_OR_EVEN), np.int8)
    else:
        plain = vectors[row]
    return plain.astype(np.float64) * float(weight(word))


def _row(word: str) -> int | None:
    rows = tables.vectors().rows
    if word in rows:
        return rows[word]
    return rows.get(singular(word), rows.get(verb_base(word) or ""))
