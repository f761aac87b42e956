"""Folding text, and judging whether two answers are the same. Pure: no Django, clock or chance."""

from matching.duplicates import near_duplicates
from matching.folding import articles, fold, unaccented
from matching.judgement import Judgement, Pair, Reason, Ruling
from matching.judging import judge, warm_up

__all__ = [
    "Judgement",
    "Pair",
    "Reason",
    "Ruling",
    "articles",
    "fold",
    "judge",
    "near_duplicates",
    "unaccented",
    "warm_up",
]
