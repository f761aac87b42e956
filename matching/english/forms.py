"""The forms that a phrase can take and still be the same answer."""

from collections.abc import Sequence

from matching.caches import recent
from matching.comparing import Words
from matching.english import wordnet
from matching.english.inflection import (
    adjective_base,
    new_verb_base,
    singular,
    singulars,
    verb_base,
)
from matching.english.meaning import meaning
from matching.english.vectors import likeness_of
from matching.english.wordnet import ADJECTIVE, ADVERB, NOUN, VERB


def forms(words: Words, is_action: bool, is_reason: bool) -> Sequence[str]:
    """The words run together: as they are, in the singular, and with their verbs plain."""
    if words[0] == "not" and words[1:]:
        return [f"not{form}" for form in forms(words[1:], True, is_reason)]
    *body, last = words
    if not body:
        return _of_a_word(last, is_action, is_reason)
    rest = "".join(map(singular, body[1:]))
    starts = {"".join(body), singular(body[0]) + rest}
    starts.add("".join(map(_without_ed, body)))  # iced tea, ice tea
    if verb := _leading_verb(words, is_action):
        starts.add(verb + rest)
    if is_reason and not meaning(*words):  # lower prices, low prices
        starts.add(_plain_degree(body[0], False) + rest)
    return [start + end for start in starts for end in (last, *singulars(last))]


@recent(8192)
def _of_a_word(word: str, is_action: bool, is_reason: bool) -> tuple[str, ...]:
    return (*{word, *singulars(word), _bare(word, is_action), _plain_degree(word, is_reason)},)


def is_act(gerund: str) -> bool:
    """Swimming is something done. A painting is something made."""
    return meaning(gerund).physicality < 0.5


def _bare(word: str, is_action: bool) -> str:
    """Swimming only says "swim", and sadness "sad". Boxing need not say "box"."""
    if word.endswith("ness") and meaning(word).kinship(meaning(word[:-4])) > 0.4:
        return word[:-4]
    if word.endswith("ly") and meaning(word).kinship(meaning(word[:-2])) > 0.6:
        return word[:-2] if wordnet.share_as(ADVERB, word) > 0.9 else word
    if word.endswith("ing") and (verb := verb_base(word)):
        is_plainly_a_verb = wordnet.share_as(VERB, verb) > 0.7 and is_act(word)
        return verb if is_action or is_plainly_a_verb else word
    if wordnet.knows(word):
        return word
    return verb_base(word) or wordnet.irregular_base(VERB, word) or new_verb_base(word) or word


def _plain_degree(word: str, is_reason: bool) -> str:
    """Cheaper only says "cheap". A lighter or a cooler is a thing, unless it is a reason."""
    plain = adjective_base(word)
    if not plain:
        return word
    if not wordnet.knows(word, ADJECTIVE):
        return plain if is_reason or not wordnet.knows(word) else word
    is_a_thing = wordnet.share_as(NOUN, word) > 0.3 and not is_reason
    return word if is_a_thing or likeness_of((word,), (plain,)) < 0.5 else plain


def _without_ed(word: str) -> str:
    if not word.endswith("ed") or len(word) < 4:
        return singular(word)
    return verb_base(word) or (word[:-2] if wordnet.knows(word[:-2]) and len(word) > 5 else word)


def _leading_verb(words: Words, is_action: bool) -> str | None:
    """The "lose" of "losing keys" and "lost keys", but not the "row" of "rowing boat"."""
    verb = verb_base(words[0]) or wordnet.irregular_base(VERB, words[0])
    if not verb or is_action:
        return verb
    is_a_thing = wordnet.knows("".join(words), NOUN)
    return verb if wordnet.share_as(VERB, verb) > 0.3 and not is_a_thing else None
