"""The family filter's test for rude words."""

import re
from collections.abc import Iterator
from functools import lru_cache

from matching.folding import base_language, unaccented
from matching.languages.alphabets import written_out
from matching.rudeness.disguises import readings, splittings
from matching.rudeness.lists import RudeWords, rude_words

_LONGEST_READ = 400
_LONGEST_PHRASE = 5
_STARRED = re.compile(r"\w[\w*#]*[*#][\w*#]*")
_FULL_NAME = re.compile(r"(?:[A-Z][\w'’.-]+ ){1,2}[A-Z][\w'’.-]+")


def is_rude(text: str, language: str = "en") -> bool:
    """Whether an answer or a card holds a rude word of its language, or a strong English one."""
    return _is_rude(text, base_language(language), bool(_FULL_NAME.fullmatch(text.strip())))


def is_rude_name(name: str, language: str = "en") -> bool:
    """The same for what someone calls themselves: Dick Smith may, and Big Dick may not."""
    return _is_rude(name, base_language(language), True)


@lru_cache(maxsize=16_384)
def _is_rude(text: str, language: str, may_be_a_name: bool) -> bool:
    listed = rude_words(language)
    for words in splittings(text[:_LONGEST_READ], language):
        words = _without_innocent_phrases(words, listed)
        if may_be_a_name and _is_a_full_name(words, listed):
            words = [word for word in words if word not in listed.names]
        if any(phrase in listed.entries for _, _, phrase in _phrases(words)):
            return True
        if any(_is_rude_word(each, listed, language) for word in words for each in readings(word)):
            return True
    return False


def _is_rude_word(word: str, listed: RudeWords, language: str) -> bool:
    bare = unaccented(word)
    forms = {word, written_out(word, language), bare if language == "en" else word}
    if not listed.entries.isdisjoint(forms):
        return True
    if _STARRED.fullmatch(word):
        pattern = re.compile(re.sub("[*#]", ".", word))
        return any(map(pattern.fullmatch, listed.by_length.get(len(word), ())))
    for host in listed.hosts:
        bare = bare.replace(host, " ")
    return any(stem in bare for stem in listed.anywhere)


def _is_a_full_name(words: list[str], listed: RudeWords) -> bool:
    others = [word for word in words if word not in listed.names]
    return any(map(str.isalpha, others)) and listed.affixes.isdisjoint(others)


def _without_innocent_phrases(words: list[str], listed: RudeWords) -> list[str]:
    innocent = {
        at
        for start, end, phrase in _phrases(words)
        if phrase in listed.phrases or phrase.removesuffix("s") in listed.phrases
        for at in range(start, end)
    }
    return [word for at, word in enumerate(words) if at not in innocent]


def _phrases(words: list[str]) -> Iterator[tuple[int, int, str]]:
    for start in range(len(words)):
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(words)) + 1):
            yield start, end, " ".join(words[start:end]).rstrip("!")
