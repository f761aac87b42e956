"""The family filter's test for rude words."""

import re
from collections.abc import Iterator

from matching.caches import recent
from matching.doubts import names
from matching.folding import base_language, unaccented
from matching.languages.alphabets import written_out
from matching.rudeness.disguises import readings, splittings
from matching.rudeness.lists import RudeWords, covered_languages, rude_words
from matching.rudeness.vocabulary import RARE, is_sentence, is_word, may_be_name, stands_alone

__all__ = ["covered_languages", "is_rude", "is_rude_name"]

_LONGEST_READ = 400
_LONGEST_PHRASE = 5
_LONGEST_RUN_TOGETHER = 40
_SHORTEST_SPLIT = 6  # but for the worst words: "Ana L" is a pupil
_STARRED = re.compile(r"\w[\w*#]*[*#][\w*#]*")
_FOR_ANY_LETTER = re.compile(r"(?<=[a-z])[\d@$!€](?=[a-z]{2})")
_DOUBLED = re.compile(r"(\w)\1")
_PARTICLES = frozenset(["van", "von", "de", "der", "den", "du", "la", "le", "mc"])
_FULL_NAME = re.compile(r"(?:[A-Z][\w'’.-]+ ){1,2}[A-Z][\w'’.-]+")


def is_rude(text: str, language: str = "en") -> bool:
    """Whether an answer or a card holds a rude word of its language, or an English one."""
    return _is_rude(text, base_language(language), bool(_FULL_NAME.fullmatch(text.strip())))


def is_rude_name(name: str, language: str = "en") -> bool:
    """The same for what someone calls themselves: Dick Smith may, and Big Dick may not."""
    return _is_rude(name, base_language(language), True)


@recent(16_384)
def _is_rude(text: str, language: str, may_be_a_name: bool) -> bool:
    listed = rude_words(language)
    for words in splittings(text[:_LONGEST_READ], language):
        words = _without_innocent_phrases(words, listed)
        if may_be_a_name:
            words = _without_real_names(words, listed, language)
        if any(_is_rude_phrase(phrase, listed, language) for _, _, phrase in _phrases(words)):
            return True
        if any(_hides_a_rude_word(word, language) for word in words):
            return True
    return False


@recent(4096)
def _hides_a_rude_word(word: str, language: str) -> bool:
    """The V of a real word stands for no U: a vassoura is a broom."""
    listed = rude_words(language)
    rude = (each for each in readings(word) if _is_rude_word(each, listed, language))
    return any(
        each.count("v") == word.count("v") or not is_word(word, language, RARE) for each in rude
    )


def _is_rude_phrase(phrase: str, listed: RudeWords, language: str) -> bool:
    """Or one word with a gap in it. "The pen is red" has none."""
    if phrase in listed.entries:
        return True
    joined = phrase.replace(" ", "")
    is_plain = len(joined) >= _SHORTEST_SPLIT or joined in listed.stems or joined in listed.anywhere
    if not (is_plain and joined in listed.entries):
        return False
    return not all(stands_alone(word, language) for word in phrase.split())


def _is_rude_word(word: str, listed: RudeWords, language: str) -> bool:
    bare = unaccented(word)
    forms = {word, written_out(word, language), bare if language == "en" else word}
    if not listed.entries.isdisjoint(forms):
        return True
    if _STARRED.fullmatch(starred := _FOR_ANY_LETTER.sub("*", word, count=1)):
        pattern = re.compile(re.sub("[*#]", ".", starred))
        return any(map(pattern.fullmatch, listed.by_length.get(len(word), ())))
    for host in listed.hosts:
        bare = bare.replace(unaccented(host) if host in word else host, " ")
    has_root = bare.startswith(listed.roots) and unaccented(word) not in names()[0]
    if has_root or any(stem in bare for stem in listed.anywhere):
        return True
    is_disguise = _is_drawn_out(bare, listed) or _is_run_together(bare, listed)
    return is_disguise and not is_word(word, language, RARE)


def _is_drawn_out(word: str, listed: RudeWords) -> bool:
    undoubled = (word[: at.start()] + word[at.start() + 1 :] for at in _DOUBLED.finditer(word))
    return any(each in listed.stems or each in listed.anywhere for each in undoubled)


def _is_run_together(word: str, listed: RudeWords) -> bool:
    """Such as thisisshit, and not Yamashita."""
    if len(word) > _LONGEST_RUN_TOGETHER:
        return False
    sides = (word.rpartition(stem)[::2] for stem in listed.stems if stem in word)
    return any(
        len(one + other) > 3 and len(other) != 1 and is_sentence(one) and is_sentence(other)
        for one, other in sides
    )


def _without_real_names(words: list[str], listed: RudeWords, language: str) -> list[str]:
    """Dick Smith and Ann van Dyke lose their rude word. "Jack is a dick" and Big Dick do not."""
    parts = [word for word in words if word not in _PARTICLES]
    if not 2 <= len(parts) <= 3 or not listed.affixes.isdisjoint(parts):
        return words
    first, *middle, last = parts
    if first in listed.given_names:
        others, which = [*middle, last], "family"
    elif last in listed.surnames:
        others, which = [first, *middle], "given"
    else:
        return words
    initials = {word for word in others if len(word) == 1 and word.isalpha()} - {"a", "i", "u"}
    if all(word in initials or may_be_name(word, which, language) for word in others):
        return others
    return words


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
