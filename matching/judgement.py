"""What the matcher says."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from msgspec import Struct


class Reason(StrEnum):
    """Why two answers were joined or suggested."""

    # Events store these codes, so none may change.

    IDENTICAL = "identical"  # equal after folding
    RULING = "ruling"  # a curator or a referee said so
    WORD_FORM = "word_form"  # a plural, or another form of the same words
    SPELLING = "spelling"  # two accepted spellings, or one without its accents
    NUMBER = "number"  # in figures and in words
    FILLER = "filler"  # but for words that add nothing
    PROMPT = "prompt"  # but for words that repeat the prompt
    WORD_ORDER = "word_order"
    TYPO = "typo"
    SOUND_ALIKE = "sound_alike"
    SYNONYM = "synonym"
    PRECEDENT = "precedent"  # earlier tables said so
    ABBREVIATION = "abbreviation"
    PARAPHRASE = "paraphrase"


@cache
def strength(reason: Reason) -> int:
    """The earlier a reason is listed, the surer it is."""
    return -list(Reason).index(reason)


class Hunch(NamedTuple):
    strength: float  # ranks suggestions; not a probability
    reason: Reason


class DoubtReason(StrEnum):
    """Why an answer deserves a second look."""

    NOT_A_WORD = "not_a_word"
    VOTED_DOWN = "voted_down"  # by earlier tables
    RULED_OUT = "ruled_out"  # by a curator, so it scores nothing unless it is restored


class Doubt(Struct, frozen=True):
    """A doubted answer, by its index."""

    answer: int
    reason: DoubtReason


class Pair(Struct, frozen=True):
    """Two texts by their indices, the lower first."""

    a: int
    b: int
    reason: Reason


class Judgement(Struct, frozen=True):
    """How the answers to one prompt fall into groups."""

    groups: list[list[int]]  # every index once; a blank stands alone
    dittos: list[Pair]  # what joins the groups; take one away and its group parts in two
    suggestions: list[Pair]  # between groups, likeliest first, one for a pair of groups
    doubts: list[Doubt] = []
