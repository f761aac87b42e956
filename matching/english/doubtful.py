"""How likely a table is to call two answers the same, when no rule is sure."""

from rapidfuzz.distance import OSA

from matching.comparing import WORTH_ASKING
from matching.english.cues import cues
from matching.english.fillers import GRAMMAR
from matching.english.inflection import singular, verb_base
from matching.english.reading import Reading, difference
from matching.english.score import Score
from matching.english.spelling import resemble, sound
from matching.english.vectors import likeness
from matching.judgement import Hunch, Reason

_ASKED = -2.6  # log odds: one in fourteen, which gives under one suggestion a round for six
_TO_STRENGTH = 0.1
_STRONGEST = 0.85


def hunch(one: Reading, other: Reading, score: Score) -> Hunch | None:
    """The best case for two answers being the same, if there is any."""
    meant = _same_meaning(one, other, score)
    shortened, mistyped = _abbreviation(one, other), _weak_typo(one, other)
    if shortened < WORTH_ASKING and mistyped < WORTH_ASKING:
        return meant
    spelt = max(Hunch(shortened, Reason.ABBREVIATION), Hunch(mistyped, Reason.TYPO))
    return spelt._replace(strength=max(spelt, meant or spelt).strength)


def _same_meaning(one: Reading, other: Reading, score: Score) -> Hunch | None:
    measured = cues(one, other, lambda quick: score.log_odds(quick) < _ASKED)
    if not measured or (odds := score.log_odds(measured)) < _ASKED:
        return None
    strength = min(_STRONGEST, WORTH_ASKING + _TO_STRENGTH * (odds - _ASKED))
    if difference(one.gist, other.gist) == ((), ()):
        return Hunch(strength, Reason.PROMPT)
    are_synonyms = one.meaning.synonymy(other.meaning) > 0.05
    return Hunch(strength, Reason.SYNONYM if are_synonyms else Reason.PARAPHRASE)


def _abbreviation(one: Reading, other: Reading) -> float:
    """Initials, or a word cut short that is used like the whole."""
    short, long = (one, other) if len(one.letters) < len(other.letters) else (other, one)
    if len(short.core) > 1 or not 2 <= len(short.letters) <= len(long.letters) / 2:
        return 0
    if len(long.core) == 1:
        is_cut = long.letters.startswith(singular(short.letters)) and not verb_base(long.letters)
        if short.meaning and long.meaning and not short.meaning.synonymy(long.meaning):
            return 0  # a word of its own, which the vectors take for the start: pen, pencil
        alike = likeness(one.vector, other.vector) if is_cut else 0
        return alike + 0.1 if alike > 0.4 else 0
    return 0 if initials(long).isdisjoint((short.letters, singular(short.letters))) else 0.9


def initials(answer: Reading) -> set[str]:
    return {
        "".join([word[0] for word in answer.core]),
        "".join([word[0] for word in answer.core if word not in GRAMMAR]),
    }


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
    return min(_STRONGEST, similarity + (0.2 if sounds_alike else -0.2))
