"""Folding: the differences of typing that never make two answers different."""

import re
import unicodedata
from collections.abc import Callable

from matching.caches import recent

# An article that ends in an apostrophe is written against its noun: l'eau.
_ARTICLES = {
    "ca": "el la els les l' un una uns unes",
    "da": "en et den det de",
    "de": "der die das ein eine",
    "el": "ο η το οι τα ενασ μια ενα ένασ μία ένα",
    "en": "a an the",
    "es": "el la los las un una unos unas",
    "fr": "le la les l' un une des",
    "hu": "a az egy",
    "it": "il lo la i gli le l' un uno una un'",
    "nb": "en ei et den det de",
    "nl": "de het een",
    "no": "en ei et den det de",
    "pt": "o a os as um uma uns umas",
    "sv": "en ett den det de",
}
_ARTICLE_SETS = {language: frozenset(words.split()) for language, words in _ARTICLES.items()}

# Unicode does not split these into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ё": "е", "ـ": ""}
    | dict(zip("łøđðħŧı", "loddhti", strict=True))
)
# In other scripts a mark makes another letter: か and が, क and कि, и and й.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "HEBREW", "ARABIC")
_STRESS_MARKS = "\u0300\u0301"

_DOTLESS_I = frozenset({"az", "tr"})
_TURKISH_LOWER = str.maketrans("Iİ", "ıi")

_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‛ʼʻ`´′", "'") | dict.fromkeys("™®©"))
# Drawn as nothing, though their category does not say so: Hangul's fillers, an empty Braille cell,
# a musical note's missing head, selectors, and what Unicode keeps for more of the kind.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_LEADING_WORD = re.compile(r"[\W_]*([^\W_]+)('|\s)")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_MEANINGFUL_PUNCTUATION = re.compile(
    r"""(
        (?<=\d) [.,:/-] (?=\d)                # 3.5, 1/2 and 3-5 are not 35
      | (?:^|(?<=\s)) [.-] (?=\d)             # -5 and .5 are not 5
      | (?<=\b[^\W\d]) (?:\# | -(?=\s*$))     # C# and B- are not C and B
    )""",
    re.VERBOSE,
)


def fold(text: str, language: str = "en") -> str:
    """The text without its case, accents, spacing, punctuation and leading article.

    An answer of only emoji or symbols stays as typed. Only a blank folds to "".
    Stored keys hold the result, so it must not change.
    """
    return "".join(words(text, language)) or _as_typed(text)


@recent(16_384)
def identity(text: str, language: str = "en") -> str:
    """What identical answers share. Outside English it keeps marks, which can make another word."""
    if base_language(language) == "en":
        return fold(text, language)
    return "".join(marked_words(text, language)) or _as_typed(text)


def words(text: str, language: str = "en") -> list[str]:
    """The folded words of a text; none if it has no letter or digit."""
    return _words(text, language, unaccented)


def marked_words(text: str, language: str) -> list[str]:
    """The same, with their marks."""
    return _words(text, language, lambda typed: caseless(typed, language))


def caseless(text: str, language: str = "") -> str:
    """Like `casefold`, but Maße stays apart from Masse, and in Turkish I is the capital of ı."""
    text = unicodedata.normalize("NFKC", text)
    if base_language(language) in _DOTLESS_I:
        text = text.translate(_TURKISH_LOWER)
    lower = "ß".join(part.casefold() for part in text.lower().split("ß"))
    return unicodedata.normalize("NFC", lower.replace("i\u0307", "i").replace("ـ", ""))


def unaccented(text: str) -> str:
    """The text in lower case without accents. Spacing and punctuation stay."""
    if text.isascii():
        return text.lower()
    lower = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN_LETTERS)
    kept, script = [], ""
    for character in unicodedata.normalize("NFD", lower):
        if not unicodedata.combining(character):
            script = unicodedata.name(character, "")
        elif script.startswith(_SCRIPTS_WITH_ACCENTS) or character in _STRESS_MARKS:
            continue
        kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept)).translate(_PLAIN_LETTERS)


def articles(language: str) -> frozenset[str]:
    """A language's articles, unaccented; none for a language we do not know."""
    return frozenset(map(unaccented, _ARTICLE_SETS.get(base_language(language), ())))


def is_article(word: str, language: str) -> bool:
    """Marks count: Spanish una is an article, and uña a fingernail."""
    return caseless(word) in _ARTICLE_SETS.get(base_language(language), ())


@recent(256)
def base_language(tag: str) -> str:
    """The language of a tag such as "en-GB" or "pt_BR"."""
    return tag.replace("_", "-").partition("-")[0].lower()


def _words(text: str, language: str, lowered: Callable[[str], str]) -> list[str]:
    if text.isascii() and text.replace(" ", "").isalpha():  # most answers, and much quicker
        found = lowered(text).split()
        if found[0] not in _ARTICLE_SETS.get(base_language(language), ()):
            return found
        return _without_article(lowered(text), language).split()
    plain = lowered(text.translate(_APOSTROPHES)).replace("⁄", "/")
    if not any(character.isalnum() for character in plain):
        return []
    plain = _THOUSANDS_COMMA.sub("", _without_article(plain, language))
    pieces = _MEANINGFUL_PUNCTUATION.split(plain)
    pieces[::2] = ["".join(map(_spelled, piece)) for piece in pieces[::2]]
    return "".join(pieces).split()


def _without_article(plain: str, language: str) -> str:
    leading = _LEADING_WORD.match(plain)
    if not leading or not is_article((leading[1] + leading[2]).strip(), language):
        return plain
    rest = plain[leading.end() :]
    has_a_noun = any(character.isalnum() for character in rest)
    is_an_initial = leading[1] == "a" and all(len(word) == 1 for word in rest.split())  # A B C
    return rest if has_a_noun and not is_an_initial else plain


@recent(4096)
def _spelled(character: str) -> str:
    """What a character adds to a word: itself, nothing, or a break."""
    if _is_invisible(character) or character == "'":
        return ""
    category = unicodedata.category(character)
    return " " if category[0] in "PZC" or character in "^~|" else character


def _as_typed(text: str) -> str:
    return "".join(c for c in text if not (c.isspace() or _is_invisible(c)))


def _is_invisible(character: str) -> bool:
    if character.isspace() or "\U000e0020" <= character <= "\U000e007f":  # tags spell a flag
        return False
    is_unprintable = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return is_unprintable or bool(_VARIATION_SELECTORS.match(character))
