"""Plurals and other forms. The dictionary knows them, but it also files a sister under brother."""

import re

from matching.folding import unaccented
from matching.languages.lexicon import Lexicon

_PLURAL_ENDINGS = {
    "ca": (("s", ""), ("es", "a")),
    "de": (("innen", "in"),),
    "es": (("s", ""), ("es", ""), ("ces", "z")),
    "fr": (("s", ""), ("x", "")),
    "gl": (("s", ""), ("es", "")),
    "it": (("e", "a"), ("che", "ca"), ("ghe", "ga"), ("i", "o")),
    "nl": (("s", ""),),
    "pt": (("s", ""), ("es", "")),
}
_FEMININE_ENDINGS = {
    "ca": re.compile("(a|es)$"),
    "de": re.compile("in(nen)?$"),
    "es": re.compile("(as?|triz|trices)$"),
    "fr": re.compile("es?$"),
    "gl": re.compile("as?$"),
    "it": re.compile("[ae]$"),
    "pt": re.compile("([aãó]s?|triz(es)?)$"),
}
# Their nouns have no cases, so two forms of one headword are often two things: cuenta, cuento.
ROMANCE = frozenset({"ca", "es", "fr", "gl", "it", "pt"})


def bases(word: str, lexicon: Lexicon) -> set[str]:
    """The word, and those that it is only a form of."""
    found = {word, *singulars(word, lexicon)}
    lemma = lexicon.lemma(word)
    if lemma and not _is_another_gender(word, lemma, lexicon.language):
        found.add(lemma)
    return found


def singulars(word: str, lexicon: Lexicon) -> list[str]:
    """What a regular plural is the plural of. A headword is none: French mois is not of moi."""
    if lexicon.lemma(word) == word:
        return []
    endings = _PLURAL_ENDINGS.get(lexicon.language, ())
    stems = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
    known = [stem for stem in stems if len(stem) > 2 and _is_in_use(stem, word, lexicon)]
    return sorted(known, key=lexicon.frequency)[-1:]


def _is_in_use(stem: str, plural: str, lexicon: Lexicon) -> bool:
    frequency = lexicon.frequency(stem)
    if lexicon.lemma(stem):
        return frequency > lexicon.frequency(plural) - 1.5
    return frequency > lexicon.frequency(plural) and not lexicon.lemma(plural)


def _is_another_gender(word: str, lemma: str, language: str) -> bool:
    feminine = _FEMININE_ENDINGS.get(language)
    if not feminine or not feminine.search(word):
        return False
    return not feminine.search(lemma) and unaccented(word) != unaccented(lemma) + "s"
