"""Which of a table's answers have anything in common. Most have not, and no rule need see them.

Whatever `sure` joins or `doubtful` suggests must pass here, so a new rule may need a new clue.
"""

from collections.abc import Sequence
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import OSA

from matching.english.cues import UNRELATED
from matching.english.doubtful import initials
from matching.english.inflection import singular
from matching.english.meaning import meaning
from matching.english.reading import Reading
from matching.english.spelling import RESEMBLING, sound
from matching.english.vectors import likenesses

_ROOT = 3  # letters that a word shares with one derived from it


def related(answers: Sequence[Reading]) -> list[tuple[int, int]]:
    letters = [answer.letters for answer in answers]
    is_close = likenesses([answer.vector for answer in answers]) >= UNRELATED
    is_close |= process.cdist(letters, letters, scorer=OSA.normalized_similarity) >= RESEMBLING
    close, clues = is_close.tolist(), list(map(_clues, answers))
    ends = [singular(answer.gist[-1]) for answer in answers]
    echoing = [answer.gist != answer.core for answer in answers]
    return [
        (a, b)
        for a, b in combinations(range(len(answers)), 2)
        if close[a][b]
        or not clues[a].isdisjoint(clues[b])
        or ends[a].endswith(ends[b])
        or ends[b].endswith(ends[a])
        or echoing[a]
        or echoing[b]
    ]


def _clues(answer: Reading) -> set[str | int]:
    """Its spellings, words, sound and senses; and its initials, or its root."""
    found: set[str | int] = {sound(answer.letters), answer.letters}
    found.update(answer.spellings, answer.stems, answer.meaning.neighbourhood)
    found.update(map(singular, answer.core))
    if len(answer.core) > 1:
        found.update(initials(answer))
    else:
        word, plain = answer.letters, singular(answer.letters)
        found.update((word[:_ROOT], plain[:_ROOT]))
        found.update(meaning(plain).neighbourhood if plain != word else ())
    return found
