"""What each language counts as a letter, and which letters its keyboards write in two ways."""

import re
import unicodedata
from functools import cache

from matching.folding import base_language

# Letters in their own right. Any other marked letter is only an accented form of its base.
_OWN_LETTERS = {
    "az": "çəğıöşü",
    "be": "ёйў",
    "bg": "й",
    "bs hr sr": "čćđšž",
    "cs": "čřšž",
    "da nb nn no": "æøå",
    "eo": "ĉĝĥĵŝŭ",
    "es gl": "ñ",
    "et": "šžõäöü",
    "fi sv": "åäö",
    "hu": "öőüű",
    "is": "áðéíóúýþæö",
    "lt": "čšž",
    "lv": "čģķļņšž",
    "pl": "ąćęłńóśźż",
    "ro": "ăâîșț",
    "ru": "й",
    "sk": "äčôšž",
    "sl": "čšž",
    "sq": "çë",
    "tr": "çğıöşü",
    "uk": "їй",
    "vi": "ăâđêôơư",
}
_DIGRAPHS = {
    "bs hr sr": "dž lj nj",
    "cs": "ch",
    "cy": "ch dd ff ng ll ph rh th",
    "es": "ch ll rr",
    "hu": "cs dz dzs gy ly ny sz ty zs",
    "nl": "ij",
    "pl": "ch cz dz dź dż rz sz",
    "sk": "ch dz dž",
    "sq": "dh gj ll nj rr sh th xh zh",
    "vi": "ch gh gi kh ng nh ph qu th tr",
}
_WRITTEN_OUT = {
    "da nb nn no": {"å": "aa", "ø": "oe"},
    "de lb": {"ä": "ae", "ö": "oe", "ü": "ue"},
    "eo": {"ĉ": "cx", "ĝ": "gx", "ĥ": "hx", "ĵ": "jx", "ŝ": "sx", "ŭ": "ux"},
    "bs hr sr": {"đ": "dj"},
    "sv": {"å": "aa", "ä": "ae", "ö": "oe"},
}
_ELIDING = frozenset({"ca", "fr", "it", "pt"})
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_TWINS = str.maketrans(
    {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}  # katakana
    | dict(zip("یىکةۀ", "ييكهه", strict=True))  # Persian and Arabic keyboards
    | dict(zip("۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩", strict=True))
)
_AS_IN_PERSIAN = str.maketrans("يىك", "ییک")
_AS_IN_ARABIC = str.maketrans("یک", "يك")
_CEDILLA_FOR_COMMA = str.maketrans("şţ", "șț")
_TONE_ON_THE_GLIDE = re.compile("([ou])([\u0300\u0301\u0303\u0309\u0323])([aey])$")


def _by_language(table: dict[str, str]) -> dict[str, str]:
    return {code: value for codes, value in table.items() for code in codes.split()}


def own_letters(language: str) -> str:
    return _by_language(_OWN_LETTERS).get(base_language(language), "")


def digraphs(language: str) -> list[str]:
    """Letters that are written with two or three characters."""
    return _by_language(_DIGRAPHS).get(base_language(language), "").split()


def is_digraph_anywhere(letters: str) -> bool:
    return any(letters in listed.split() for listed in _DIGRAPHS.values())


def standard(word: str, language: str) -> str:
    """A word in lower case, with one choice made where keyboards differ and readers see none."""
    match base_language(language):
        case "ro":
            return word.translate(_CEDILLA_FOR_COMMA)
        case "vi":  # hòa and hoà
            moved = _TONE_ON_THE_GLIDE.sub(r"\1\3\2", unicodedata.normalize("NFD", word))
            return unicodedata.normalize("NFC", moved)
        case "fa" | "ur":
            return word.translate(_AS_IN_PERSIAN)
        case "ps" | "sd" | "ug":  # where these are different letters
            return word
    return word.translate(_AS_IN_ARABIC)


def unelided(text: str, language: str) -> str:
    """With a space for the apostrophe of d'envoi, in a language where that parts two words."""
    return re.sub("['’]", " ", text) if base_language(language) in _ELIDING else text


def written_out(word: str, language: str) -> str:
    """The word as another keyboard would write it: Kaese for Käse, ねこ for ネコ."""
    return word.translate(_other_keyboard(base_language(language)))


@cache
def _other_keyboard(language: str) -> dict[int, str]:
    own = next((each for codes, each in _WRITTEN_OUT.items() if language in codes.split()), {})
    return _TWINS | str.maketrans(_LIGATURES | own)
