"""How likely a table is to call two answers the same, when no rule is sure."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from matching.comparing import Words
from matching.english.fillers import GRAMMAR
from matching.english.inflection import is_real, singular, verb_base
from matching.english.meaning import meaning
from matching.english.reading import Reading, difference
from matching.english.spelling import resemble, respelling, sound
from matching.english.vectors import likeness, likeness_of, weight
from matching.judgement import Hunch, Reason

_UNRELATED = 0.28  # below this likeness, comparing word by word is wasted
_WORDS_COMPARED = 6


def hunch(one: Reading, other: Reading) -> Hunch | None:
    """The best case for two answers being the same, if there is any."""
    alike = likeness(one.vector, other.vector)
    strength, reason = max(
        (_abbreviation(one, other, alike), Reason.ABBREVIATION),
        (_weak_typo(one, other), Reason.TYPO),
        (_loose_synonym(one, other, alike), Reason.SYNONYM),
        (_paraphrase(one, other, alike), Reason.PARAPHRASE),
    )
    return Hunch(strength, reason) if strength else None


def _abbreviation(one: Reading, other: Reading, alike: float) -> float:
    """Initials, or a word cut short that is used like the whole."""
    short, long = (one, other) if len(one.letters) < len(other.letters) else (other, one)
    if len(short.core) > 1 or not 2 <= len(short.letters) <= len(long.letters) / 2:
        return 0
    if len(long.core) == 1:
        is_cut = long.letters.startswith(singular(short.letters)) and not verb_base(long.letters)
        return alike + 0.1 if is_cut and alike > 0.4 else 0
    initials = {
        "".join(word[0] for word in long.core),
        "".join(word[0] for word in long.core if word not in GRAMMAR),
    }
    return 0.9 if initials & {short.letters, singular(short.letters)} else 0


def _weak_typo(one: Reading, other: Reading) -> float:
    """Too far off to be sure of, or a real word that sounds like the dictionary's."""
    if not resemble(one.letters, other.letters) and sound(one.letters) != sound(other.letters):
        return 0
    ours, theirs = ("".join(words) for words in difference(one.core, other.core))
    if not (ours.isalpha() and theirs.isalpha()):
        return 0
    similarity = OSA.normalized_similarity(ours, theirs)
    sounds_alike = bool(sound(ours)) and sound(ours) == sound(theirs)
    if one.well_spelt and other.well_spelt:
        is_unlisted = bool(one.meaning) != bool(other.meaning)
        return 0.5 if sounds_alike and is_unlisted and similarity >= 0.4 else 0
    return min(0.85, similarity + (0.2 if sounds_alike else -0.2))


def _loose_synonym(one: Reading, other: Reading, alike: float) -> float:
    """They share a sense, though not the usual one of both; or one is derived from the other."""
    if not one.meaning.is_near(other.meaning):
        return 0
    shared = max(one.meaning.synonymy(other.meaning), one.meaning.kinship(other.meaning) / 3)
    return 0.2 + 0.6 * shared**0.5 + 0.4 * alike if shared > 0.05 else 0


def _paraphrase(one: Reading, other: Reading, alike: float) -> float:
    """Alike as wholes, and each word of one has its counterpart in the other."""
    if alike < _UNRELATED:
        return 0
    less, more = sorted((_covered(one.gist, other.gist), _covered(other.gist, one.gist)))
    strength = 0.5 * alike + 0.3 * less + 0.2 * more
    ours, theirs = difference(one.gist, other.gist)
    if ours and theirs and ours != one.gist:  # a shared word flatters "red car" and "fast car"
        strength = 0.6 * strength + 0.4 * _covered(ours, theirs)
    if 0.3 < strength < 0.65:  # siblings are used alike, only less so than synonyms
        are_two_examples = one.is_an_example() and other.is_an_example()
        strength -= 0.3 * max(meaning(*ours).siblinghood(meaning(*theirs)), are_two_examples / 2)
    if one.meaning and other.meaning and not one.meaning.is_linked_to(other.meaning):
        strength -= 0.1  # only found together, like a nurse and a hospital
    return strength - (0.05 if one.negated != other.negated else 0)


def _covered(words: Words, by: Words) -> float:
    """The share of what these words say that the others say too."""
    words, by = words[:_WORDS_COMPARED], by[:_WORDS_COMPARED]
    found = sum(weight(word) * max(_closeness(*sorted((word, b))) for b in by) for word in words)
    return found / sum(map(weight, words))


@lru_cache(maxsize=16_384)
def _closeness(one: str, other: str) -> float:
    if (verb_base(one) or singular(one)) == (verb_base(other) or singular(other)):
        return 1
    if not (is_real(one) and is_real(other)) and respelling(one, other):
        return 1
    ours, theirs = meaning(one), meaning(other)
    closeness = max(0, likeness_of((one,), (other,)))
    if ours.is_near(theirs):
        closeness += 0.6 * max(ours.synonymy(theirs), ours.kinship(theirs), ours.shared_kin(theirs))
    return min(1, closeness)
