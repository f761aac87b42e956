"""The tables behind the English rules, each read once, when first needed."""

import lzma
import re
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache, wraps
from importlib.resources import files
from itertools import accumulate
from threading import Lock
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from matching.languages.lexicon import lexicon

T = TypeVar("T")

_DATA = files("matching.english") / "data"


class WordNetTable(NamedTuple):
    """Rows stay text until they are asked for, which keeps loading quick and small."""

    synsets: str  # a line each: part of speech, "name" or nothing, parents, kin, opposites
    starts: Sequence[int]  # of those lines, and the end of the last
    parts: str  # of speech, a letter for each synset
    senses: dict[str, str]  # folded word -> "synset:uses ...", commonest first
    irregular: dict[str, str]  # "n geese" -> "goose"


class VectorTable(NamedTuple):
    rows: dict[str, int]
    vectors: NDArray[np.int8]


def _once(read: Callable[[], T]) -> Callable[[], T]:
    """Threads that arrive during the read wait for it, instead of reading too."""
    lock, cached = Lock(), cache(read)

    @cache
    @wraps(read)
    def table() -> T:
        with lock:
            return cached()

    return table


def _unpacked(name: str) -> str:
    return lzma.decompress((_DATA / name).read_bytes()).decode()


@_once
def wordnet() -> WordNetTable:
    synsets, senses, irregular = _unpacked("wordnet.txt.xz").split("\n\n")
    return WordNetTable(
        synsets,
        array("I", accumulate((len(line) + 1 for line in _lines(synsets)), initial=0)),
        "".join(line[0] for line in _lines(synsets)),
        dict(line.split("\t") for line in _lines(senses)),
        dict(line.split("\t") for line in _lines(irregular)),
    )


def _lines(text: str) -> Iterator[str]:
    """One at a time: the process would keep the memory that a list of them all had taken."""
    return (line[0] for line in re.finditer(".+", text))


@_once
def vectors() -> VectorTable:
    with (_DATA / "vectors.npz").open("rb") as file, np.load(file) as arrays:
        words = arrays["words"].item().decode().split()
        return VectorTable({word: row for row, word in enumerate(words)}, arrays["vectors"])


@cache
def frequencies() -> dict[str, float]:
    """Zipf frequencies: 3 is once in a million words, and each step is ten times as often."""
    return lexicon("en").frequencies


@_once
def other_words() -> frozenset[str]:
    """Words that WordNet lacks; and names, which have a capital."""
    return frozenset(_unpacked("words.txt.xz").split())


def load() -> None:
    frequencies()  # first, so that the others can use the memory that reading it took
    other_words()
    wordnet()
    vectors()
