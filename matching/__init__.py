"""Folding text, and judging whether two answers are the same. Pure: no Django, clock or chance."""

from matching.duplicates import near_duplicates
from matching.folding import articles, caseless, fold, identity, unaccented
from matching.judgement import Doubt, DoubtReason, Judgement, Pair, Reason
from matching.judging import doubt, forget, is_warm, judge, named, prepare, warm_up, word_key
from matching.rudeness import is_rude, is_rude_name
from matching.rulings import Author, Ruling, Scope, key_of

__all__ = [
    "Author",
    "Doubt",
    "DoubtReason",
    "Judgement",
    "Pair",
    "Reason",
    "Ruling",
    "Scope",
    "articles",
    "caseless",
    "doubt",
    "fold",
    "forget",
    "identity",
    "is_rude",
    "is_rude_name",
    "is_warm",
    "judge",
    "key_of",
    "named",
    "near_duplicates",
    "prepare",
    "unaccented",
    "warm_up",
    "word_key",
]
