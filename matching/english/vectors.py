"""Word vectors: how alike two texts are in use. They rank and confirm, and never join alone."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from hashlib import shake_128
from math import sqrt
from operator import add

import numpy as np
from numpy.typing import NDArray

from matching.english import tables
from matching.english.inflection import frequency, singular, verb_base

# Whole numbers add up the same on every processor, so judgements do too.
Vector = NDArray[np.int64]

_LENGTH = 1000


def has_vector(word: str) -> bool:
    return _row(word) is not None


@lru_cache(maxsize=16_384)
def weight(word: str) -> int:
    """How much a word says, from 1 for "of" to 10 for "accordion"."""
    return round(min(10, max(1, 4 * (7.2 - frequency(word)))))


@lru_cache(maxsize=4096)
def vector(*words: str) -> Vector:
    total = reduce(add, (weight(word) * _word_vector(word) for word in words or ("",)))
    return (total * (_LENGTH / (sqrt(total.dot(total)) or 1))).round().astype(np.int64)


def likeness(one: Vector, other: Vector) -> float:
    """The cosine: about 0 for unrelated texts, and 1 for the same."""
    return int(one.dot(other)) / _LENGTH**2


def likenesses(vectors: Sequence[Vector]) -> NDArray[np.float64]:
    """Of each to each. Whole numbers this small stay exact as floats, which multiply faster."""
    rows = np.array(vectors, np.float64)
    return np.einsum("ik,jk->ij", rows, rows) / _LENGTH**2


def likeness_of(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    return likeness(vector(*one), vector(*other))


def _word_vector(word: str) -> Vector:
    vectors = tables.vectors().vectors
    if (row := _row(word)) is not None:
        return vectors[row].astype(np.int64)
    # A rare word points a way of its own, so that it is like itself and nothing else.
    noise = shake_128(singular(word).encode()).digest(vectors.shape[1])
    return np.frombuffer(noise, np.uint8).astype(np.int64) % 2 * 20 - 10


def _row(word: str) -> int | None:
    rows = tables.vectors().rows
    if word in rows:
        return rows[word]
    return rows.get(singular(word), rows.get(verb_base(word) or ""))
