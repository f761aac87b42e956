"""Numbers, however they are written."""

import re
from collections.abc import Sequence
from itertools import groupby

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_CARDINALS = (
    {word: value for value, word in enumerate(_UNITS.split())}
    | {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
    | {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
)
_ODD_ORDINALS = {
    1: "first",
    2: "second",
    3: "third",
    5: "fifth",
    8: "eighth",
    9: "ninth",
    12: "twelfth",
}
_ORDINALS = {
    _ODD_ORDINALS.get(value, re.sub("y$", "ie", word) + "th"): value
    for word, value in _CARDINALS.items()
}
_ROMAN_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_ROMAN = {word: str(value) for value, word in enumerate(_ROMAN_NUMERALS.split(), start=1)}
_NUMBER_WORDS = {*_CARDINALS, *_ORDINALS, *_ROMAN}

_FIGURES = re.compile(r"[-.]?\d(?:[\d.,:/-]*\d)?")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd)$")


def in_figures(words: Sequence[str]) -> tuple[str, ...]:
    """The words with their numbers in figures: "twenty first" and "21st" are both "21th"."""
    if "".join(words).isalpha() and _NUMBER_WORDS.isdisjoint(words):
        return tuple(words)
    written: list[str] = []
    for is_number, neighbours in groupby(_without_and(words), _is_number_word):
        run = list(neighbours)
        if is_number and _CARDINALS.get(run[0], 0) >= 100 and written and _is_small(written[-1]):
            written += _figures(run, [int(written.pop())])  # 3 million
        else:
            written += _figures(run, []) if is_number else run
    match written := [_ORDINAL_ENDING.sub("th", word) for word in written]:
        case [_, *_, numeral] if numeral in _ROMAN:  # Henry VIII
            written[-1] = _ROMAN[numeral]
        case [_, *_, "the", ordinal] if ordinal.removesuffix("th").isdecimal():  # Henry the 8th
            written[-2:] = [ordinal.removesuffix("th")]
    return tuple(written)


def numbers_in(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(_FIGURES.findall(" ".join(words))))


def _is_number_word(word: str) -> bool:
    return word in _CARDINALS or word in _ORDINALS


def _without_and(words: Sequence[str]) -> list[str]:
    """The "and" of "two hundred and five" parts nothing."""
    before, after = ["", *words], [*words[1:], ""]
    return [
        word
        for previous, word, following in zip(before, words, after, strict=False)
        if not (word == "and" and _CARDINALS.get(previous, 0) >= 100 and _is_number_word(following))
    ]


def _is_small(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3


def _figures(run: list[str], values: list[int]) -> list[str]:
    for word in run:
        _add(values, _CARDINALS[word] if word in _CARDINALS else _ORDINALS[word])
    if len(values) == 2 and values[0] in range(13, 21) and values[1] in range(10, 100):
        values = [100 * values[0] + values[1]]  # a year: nineteen eighty-four
    figures = [str(value) for value in values]
    if run[-1] in _ORDINALS:
        figures[-1] += "th"
    return figures


def _add(values: list[int], value: int) -> None:
    """Let the next word multiply the last number, fill its zeros, or begin another."""
    last = values[-1] if values else 0
    if value >= 100 and last % value:
        values[-1] += last % value * (value - 1)
    elif value and last >= 20 and last % 10 ** len(str(value)) == 0:
        values[-1] += value
    else:
        values.append(value)
