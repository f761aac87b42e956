"""Folding text, and judging whether two answers are the same. Pure: no Django, clock or chance."""

from matching.doubts import doubt
from matching.duplicates import near_duplicates
from matching.folding import articles, caseless, fold, identity, unaccented
from matching.judgement import (
    AnswerRuling,
    Doubt,
    DoubtReason,
    Judgement,
    Pair,
    Rank,
    Reason,
    Ruling,
    Rulings,
)
from matching.judging import is_warm, judge, named, warm_up, word_key
from matching.rudeness import is_rude, is_rude_name

__all__ = [
    "AnswerRuling",
    "Doubt",
    "DoubtReason",
    "Judgement",
    "Pair",
    "Rank",
    "Reason",
    "Ruling",
    "Rulings",
    "articles",
    "caseless",
    "doubt",
    "fold",
    "identity",
    "is_rude",
    "is_rude_name",
    "is_warm",
    "judge",
    "named",
    "near_duplicates",
    "unaccented",
    "warm_up",
    "word_key",
]
