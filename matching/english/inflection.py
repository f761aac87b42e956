"""Plurals and verb forms, and whether a string is a word at all."""

from matching.caches import recent
from matching.english import tables, wordnet
from matching.english.wordnet import ADJECTIVE, NOUN, VERB
from matching.languages.lexicon import FAMILIAR

_PLURAL_ENDINGS = (
    *(("s", ""), ("ies", "y"), ("men", "man"), ("ves", "f"), ("ves", "fe")),
    *((f"{ending}es", ending) for ending in ("s", "x", "z", "ch", "sh", "o")),
)
_VERB_ENDINGS = (("ing", "e"), ("ing", ""), ("ed", "e"), ("ed", ""))
_DEGREE_ENDINGS = tuple(
    (start + degree, plain)
    for degree in ("er", "est")
    for start, plain in (("", ""), ("", "e"), ("i", "y"), *((2 * c, c) for c in "dgmnt"))
)
_IRREGULAR_DEGREES = {"better": ["good"], "worse": ["bad"]}
EVERYDAY = 5.5  # Zipf: about the three hundred commonest words


def frequency(word: str) -> float:
    return tables.frequencies().get(word, 0.0)


def in_dictionary(word: str) -> bool:
    return any(map(wordnet.knows, (word, *singulars(word)))) or verb_base(word) is not None


@recent(16_384)
def is_real(word: str) -> bool:
    """Whether someone could have meant to write this, which "3rd" and "сыр" always are."""
    is_english = word.isascii() and word.isalpha()
    if not is_english or frequency(word) >= FAMILIAR:
        return True
    return in_dictionary(word) or word in tables.other_words() or is_name(word)


def is_name(word: str) -> bool:
    return word.title() in tables.other_words()


@recent(16_384)
def singular(word: str) -> str:
    return singulars(word)[0]


@recent(8192)
def singulars(word: str) -> tuple[str, ...]:
    """What a word may be the plural of, likeliest first; or else the word itself."""
    if irregular := _irregular_singular(word):
        return (irregular, *filter(wordnet.knows, _stems(word, _PLURAL_ENDINGS)))
    if not word.endswith(("s", "men")):
        return (word,)
    is_abbreviation = wordnet.knows(word) and set(word).isdisjoint("aeiouy")  # Mrs, GPS
    if word.endswith("ss") or is_abbreviation:
        return (word,)
    stems = sorted(_stems(word, _PLURAL_ENDINGS), key=frequency, reverse=True)
    if wordnet.knows(word):
        stems = [base for base in stems if _is_plain_plural(word, base)]
    else:
        stems = [base for base in stems if wordnet.knows(base)] or stems
    return tuple(stems) or (word,)


@recent(16_384)
def verb_base(word: str) -> str | None:
    """The verb that "running" or "baked" is a form of."""
    if word.endswith(("ing", "ed")) and not wordnet.knows(word, VERB):
        stems = [wordnet.irregular_base(VERB, word), *_stems(word, _VERB_ENDINGS)]
        verbs = [base for base in stems if base and wordnet.knows(base, VERB)]
        return max(verbs, key=lambda verb: sum(wordnet.uses(verb, VERB).values()), default=None)
    return None


@recent(16_384)
def stem(word: str) -> str:
    """The word without the ending of a plural or of a verb."""
    return verb_base(word) or singular(word)


def new_verb_base(word: str) -> str | None:
    """The "text" of "texting", which is younger than the dictionary."""
    stems = _stems(word, _VERB_ENDINGS[:2]) if frequency(word) >= FAMILIAR else []
    commoner = [base for base in stems if len(base) > 3 and frequency(base) > frequency(word)]
    return max(commoner, key=frequency, default=None)


def adjective_base(word: str) -> str | None:
    """The adjective that "bigger" or "easiest" is a degree of."""
    if not word.endswith(("er", "est", "worse")):
        return None
    stems = _IRREGULAR_DEGREES.get(word) or _stems(word, _DEGREE_ENDINGS)
    adjectives = [base for base in stems if wordnet.share_as(ADJECTIVE, base) > 0.3]
    return max(adjectives, key=frequency, default=None)


def _irregular_singular(word: str) -> str | None:
    base = "person" if word == "people" else wordnet.irregular_base(NOUN, word)
    # "Cola" is a plural of "colon", and "opera" of "opus", but nobody means that.
    is_latin = word.endswith("a") and wordnet.knows(word)
    return base if base and base != word and wordnet.knows(base) and not is_latin else None


def _is_plain_plural(word: str, base: str) -> bool:
    """Of two dictionary words: "eggs" is the plural of "egg", but "news" is not of "new"."""
    takes_an_s = wordnet.knows(base, NOUN) or wordnet.knows(base, VERB)
    return takes_an_s and frequency(base) > frequency(word) - 1.7


def _stems(word: str, endings: tuple[tuple[str, str], ...]) -> list[str]:
    stems = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
    return stems and [base for base in stems if len(base) > 1]
