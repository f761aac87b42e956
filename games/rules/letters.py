"""The die, and which of its faces an answer begins with, in any language."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from eventlog.errors import Invalid
from eventlog.translation import gettext as _
from matching import caseless, identity, unaccented
from matching.folding import base_language, is_article
from matching.languages.alphabets import digraphs, is_digraph_anywhere, own_letters, standard
from matching.languages.names import is_name_with_article

RULEBOOK_DIE = "ABCDEFGHIJKLMNOPRSTW"
# The alphabet without the letters that few words begin with. `tools/derive_dice.py` gives the
# first four.
_DICE = {
    "de": "ABCDEFGHIJKLMNOPRSTUVWZ",
    "es": "ABCDEFGHIJLMNOPRSTV",
    "fr": "ABCDEFGHIJLMNOPRSTV",
    "pt": "ABCDEFGHIJLMNOPRSTV",
    "ar": "أبتجحخدرزسشصطعفقكلمنهو",
    "bg": "АБВГДЕЗИКЛМНОПРСТУФХЧ",
    "el": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΟΠΡΣΤΦΧ",
    "fa": "ابپتجچخدرزسشفقکگلمنه",
    "he": "אבגדהזחטיכלמנסעפצקרשת",
    "hi": "अकखगचजतदनपफबभमरलवशसह",
    "ja": "あいうおかきくこさしすたちとなはひふまみ",
    "ko": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ",
    "ru": "АБВГДЖЗИКЛМНОПРСТУФХЧШ",
    "uk": "АБВГДЖЗІКЛМНОПРСТУФХЧШ",
}

# From a letter or digit, so past any opening quote, to the next space, comma, slash or quote.
# Unicode counts the apostrophes ʻ and ʼ as letters.
_WORD = re.compile(r'[^\W_ʻʼ][^\s,/"“”«»]*')
_ELIDED = re.compile(r"(\w+)['’](?=\w)")
_SEPARATORS = re.compile(r"[\s,;]+")
_TURKISH_CAPITALS = str.maketrans("iı", "İI")
_KANA = re.compile("[ぁ-ゖ]")
_KANJI = re.compile("[\u4e00-\u9fff]")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_ARABIC_ARTICLE = re.compile(r"ال(?=\w\w)")


def default_die(language: str) -> str:
    return _DICE.get(base_language(language), RULEBOOK_DIE)


def split_faces(stored: str) -> list[str]:
    return stored.split() if " " in stored else list(stored)


def join_faces(faces: Iterable[str]) -> str:
    """Faces as they are stored: run together, or each before a space if any has two characters."""
    faces = list(faces)
    if all(len(face) == 1 for face in faces):
        return "".join(faces)
    return " ".join(faces) if len(faces) > 1 else f"{faces[0]} "


class Die:
    def __init__(self, faces: str, language: str) -> None:
        listed = split_faces(faces)
        self._language = language
        self._casing = "tr" if "İ" in listed else language
        self._own_letters = own_letters(language)
        self._faces = {self._plain(face): face for face in listed}

    @staticmethod
    def faces_of(typed: str, language: str = "") -> str:
        """A custom die as it is stored: capitals, each once."""
        typed = unicodedata.normalize("NFC", typed).replace("ĳ", " ij ").replace("Ĳ", " IJ ")
        pieces = [piece for piece in _SEPARATORS.split(typed) if piece]
        if not "".join(pieces).isalpha():
            raise Invalid("settings.letters", _("A die has letters only, and at least one."))
        casing = "tr" if "ı" in typed or "İ" in typed else language
        capitals = (_capital(face, casing) for face in _faces_in(pieces, language))
        once = {standard(caseless(face, casing), language): face for face in capitals}
        return join_faces(once.values())

    def without(self, skipped: str) -> list[str]:
        """The faces that may be rolled for a list that never rolls these, stored as a die is."""
        never = set(map(self._plain, split_faces(skipped)))
        return [face for plain, face in self._faces.items() if plain not in never]

    def fits(self, answer: str, face: str | None) -> bool:
        """Whether an answer begins with this face. A name may begin with its article, or after."""
        if face is None:
            return False
        if _KANA.match(self._plain(face)) and _KANJI.match(answer.strip()):
            return True  # its reading is for the table to judge
        return face in (self.key_letter(answer), self._other_key_letter(answer))

    def key_letter(self, answer: str) -> str | None:
        """The face that its first word begins with. A leading article does not count."""
        words = self._words(answer)
        if len(words) > 1 and is_article(words[0], self._language):
            del words[0]
        return self._initial(words[0]) if words else None

    def alliteration(self, answer: str, face: str | None = None) -> int:
        """How many different words, articles aside, begin with its key letter."""
        face = face or self.key_letter(answer)
        words = [word for word in self._words(answer) if not is_article(word, self._language)]
        alike = {identity(word, self._language) for word in words if self._initial(word) == face}
        article_counts = face != self.key_letter(answer) and face == self._other_key_letter(answer)
        return max(len(alike) + article_counts, 1)

    def _other_key_letter(self, answer: str) -> str | None:
        if not (first := _WORD.search(unicodedata.normalize("NFC", answer))):
            return None
        if article := _ARABIC_ARTICLE.match(first[0]):  # or the start of the word itself
            return self._initial(first[0][article.end() :])
        return self._initial(first[0]) if is_name_with_article(answer, self._language) else None

    def _words(self, answer: str) -> list[str]:
        return [
            self._unelided(word) for word in _WORD.findall(unicodedata.normalize("NFC", answer))
        ]

    def _unelided(self, word: str) -> str:
        """French l'eau begins with E."""
        elided = _ELIDED.match(word)
        is_elided = elided and is_article(f"{elided[1]}'", self._language)
        return word[elided.end() :] if elided and is_elided else word

    def _initial(self, word: str) -> str | None:
        """The longest face that it begins with; or else the one that differs only by an accent."""
        plain = self._plain(word)
        for length in (3, 2, 1):
            if face := self._faces.get(plain[:length]):
                return face
        base = self._base(plain[:1])
        alike = (face for key, face in self._faces.items() if self._base(key) == base)
        return self._faces.get(base) or next(alike, None)

    def _base(self, letter: str) -> str:
        """É is an E, and か is the base of が. A letter of the language's alphabet is itself."""
        if len(letter) != 1 or letter in self._own_letters:
            return letter
        parts = unicodedata.normalize("NFKD", letter)
        marked = unicodedata.normalize("NFC", parts[:2])  # Vietnamese ấ is an â
        if marked in self._own_letters:
            return marked
        return unicodedata.normalize("NFKD", unaccented(letter) or letter)[0]

    def _plain(self, text: str) -> str:
        return standard(caseless(text, self._casing), self._language).translate(_HIRAGANA)


def _faces_in(pieces: list[str], language: str) -> Iterator[str]:
    """A, B, CH are three faces, and AB CD are four."""
    own = digraphs(language)
    listed = [len(piece) == 1 or is_digraph_anywhere(caseless(piece)) for piece in pieces]
    is_short = all(len(piece) <= 2 for piece in pieces)
    one_each = len(pieces) > 1 and (all(listed) or (is_short and 2 * sum(listed) > len(pieces) + 1))
    for piece in pieces:
        if one_each or caseless(piece) in own:
            yield piece
        else:
            yield from _run_together(piece, own)


def _run_together(letters: str, own: list[str]) -> Iterator[str]:
    """In BCCHD, the second C can only begin CH. In HIJK, nothing says that IJ is one face."""
    at = 0
    while at < len(letters):
        is_again = caseless(letters[at]) in caseless(letters[:at])
        fitting = [len(face) for face in own if caseless(letters[at:]).startswith(face)]
        length = max(fitting) if is_again and fitting else 1
        yield letters[at : at + length]
        at += length


def _capital(face: str, language: str) -> str:
    if caseless("I", language) == "ı":
        face = face.translate(_TURKISH_CAPITALS)
    return face.upper() if len(face.upper()) == len(face) else face
