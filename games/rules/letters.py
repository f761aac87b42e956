"""Which letter of the die an answer begins with, in any script."""

import re
import unicodedata

from eventlog.errors import Invalid
from matching import articles, fold, unaccented

# From a letter or digit, so past any opening quote, to the next space, comma, slash or quote.
# Unicode counts the apostrophes ʻ and ʼ as letters.
_WORD = re.compile(r'[^\W_ʻʼ][^\s,/"“”«»]*')
_ELIDED = re.compile(r"(\w+)['’](?=\w)")
_TURKISH_CAPITALS = str.maketrans("iı", "İI")


class Die:
    def __init__(self, faces: str, language: str) -> None:
        self._faces = {_plain(face): face for face in faces}
        self._language = language
        self._articles = articles(language)

    @staticmethod
    def faces_of(typed: str) -> str:
        """A custom die as it is stored: capitals, each once, with no separators."""
        faces = re.sub(r"[\s,;]", "", unicodedata.normalize("NFC", typed))
        if not faces.isalpha():
            raise Invalid("settings.letters", "A die has letters only, and at least one.")
        capitals = (face.upper() if len(face.upper()) == 1 else face for face in faces)
        return "".join({_plain(face): face for face in capitals}.values())

    def key_letter(self, answer: str) -> str | None:
        """The face that its first word begins with. A leading article does not count."""
        words = self._words(answer)
        if len(words) > 1 and self._is_article(words[0]):
            del words[0]
        return self._initial(words[0]) if words else None

    def alliteration(self, answer: str) -> int:
        """How many different words, articles aside, begin with its key letter."""
        letter = self.key_letter(answer)
        words = (word for word in self._words(answer) if not self._is_article(word))
        alike = {fold(word, self._language) for word in words if self._initial(word) == letter}
        return max(len(alike), 1)

    def _words(self, answer: str) -> list[str]:
        return [
            self._unelided(word) for word in _WORD.findall(unicodedata.normalize("NFC", answer))
        ]

    def _unelided(self, word: str) -> str:
        """French l'eau begins with E."""
        elided = _ELIDED.match(word)
        return word[elided.end() :] if elided and self._is_article(f"{elided[1]}'") else word

    def _is_article(self, word: str) -> bool:
        return unaccented(word) in self._articles

    def _initial(self, word: str) -> str | None:
        """An accent is ignored, unless the accented letter has a face of its own."""
        first = word[0].translate(_TURKISH_CAPITALS) if "İ" in self._faces.values() else word[0]
        for form in (first, unaccented(first)[:1], unicodedata.normalize("NFKD", first)[0]):
            if face := self._faces.get(_plain(form)):
                return face
        return None


def _plain(letter: str) -> str:
    return unicodedata.normalize("NFKC", letter).casefold()
