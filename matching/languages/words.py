"""What a typed word may stand for, in a language other than English."""

import unicodedata
from dataclasses import dataclass

from matching.caches import recent
from matching.folding import unaccented
from matching.languages.alphabets import standard, written_out
from matching.languages.inflection import bases, singulars
from matching.languages.lexicon import FAMILIAR, Lexicon
from matching.languages.spellings import one_spelling

_AS_COMMON = 0.4  # Zipf. A word is typed without its marks less often than this below it
_NEARLY_AS_COMMON = 1.0


@dataclass(frozen=True)
class Word:
    typed: str
    bare: frozenset[str]  # without its marks, in each way that people drop them
    is_own: bool  # a word as it stands, and not another that has lost its marks
    meant: tuple[str, ...]  # itself, or the words that it is typed for, commonest first
    key: str  # what it shares with its other spellings
    bases: frozenset[str]  # what it means, and the singular or plain form of that
    base_keys: frozenset[str]  # what those share with their other spellings
    lemmas: frozenset[str]  # looser: across genders, too
    frequency: float
    is_known: bool  # someone could have meant to write it


@recent(16_384)
def read(typed: str, lexicon: Lexicon) -> Word:
    typed = standard(typed, lexicon.language)
    is_own = _is_own_word(typed, lexicon)
    others = () if is_own else tuple(_typed_for(typed, lexicon))
    meant = others or (typed,)
    frequency = max(map(lexicon.frequency, meant))
    is_listed = any(lexicon.lemma(each) or singulars(each, lexicon) for each in meant)
    plain = frozenset(base for each in meant for base in bases(each, lexicon))
    return Word(
        typed=typed,
        bare=frozenset(lexicon.bare_forms(typed)),
        is_own=is_own,
        meant=meant,
        key=_key(meant[0], lexicon) if is_own or others else _key_of_unknown(typed, lexicon),
        bases=plain,
        base_keys=frozenset(_key(base, lexicon) for base in plain),
        lemmas=frozenset(lexicon.lemma(each) or each for each in meant),
        frequency=frequency,
        is_known=is_listed or frequency >= FAMILIAR or not typed.isalpha(),
    )


def _is_own_word(word: str, lexicon: Lexicon) -> bool:
    lemma, frequency = lexicon.lemma(word), lexicon.frequency(word)
    if lemma == word:
        return True
    rivals = lexicon.marked_forms(word)
    lead = max(map(lexicon.frequency, rivals), default=0) - frequency
    if word != unaccented(word):  # nobody adds a mark out of haste
        is_common = frequency >= FAMILIAR and lead < _NEARLY_AS_COMMON
        return bool(lemma) or is_common or (frequency > 0 and not lexicon.has_dictionary)
    if not lexicon.has_dictionary:
        return frequency > 0 and lead < _NEARLY_AS_COMMON
    if not lemma:
        return frequency >= FAMILIAR and not rivals
    # Nearly any Spanish noun without its accent is some form of a rare verb: musica, numero.
    is_in_use = lead < _AS_COMMON and lexicon.frequency(lemma) > frequency - _NEARLY_AS_COMMON
    return not rivals or is_in_use or lemma in singulars(word, lexicon)


def _typed_for(typed: str, lexicon: Lexicon) -> list[str]:
    """The words that have all its marks; or failing those, the words with other marks."""
    words = [word for word in lexicon.marked_forms(typed) if _is_own_word(word, lexicon)]
    fuller = [word for word in words if has_marks_of(word, typed)]
    return fuller or (words if lexicon.has_dictionary else [])


def has_marks_of(word: str, other: str) -> bool:
    """Whether the other is this word with some of its marks left off."""
    letters = iter(unicodedata.normalize("NFD", word))
    in_order = all(letter in letters for letter in unicodedata.normalize("NFD", other))
    return in_order or other == unaccented(other)


def _key(word: str, lexicon: Lexicon) -> str:
    """Fußball is Fussball. Maße is not Masse, and only their headwords show it."""
    key = written_out(word, lexicon.language)
    lemma = lexicon.lemma(word) if "ß" in word else None
    plain = lemma and lexicon.lemma(key)
    if lemma and plain == key != written_out(lemma, lexicon.language):
        return word
    return one_spelling(word, lexicon.language)


def _key_of_unknown(word: str, lexicon: Lexicon) -> str:
    key = one_spelling(word, lexicon.language)
    return unaccented(key) if lexicon.has_dictionary and not lexicon.lemma(key) else key
