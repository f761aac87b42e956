"""Scattergories: a list of categories, one letter, and points for thinking differently."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from eventlog.errors import Invalid
from eventlog.translation import gettext as _
from eventlog.translation import gettext_noop
from games.rules.kinds.base import Kind, Mark
from games.rules.letters import RULEBOOK_DIE, Die, default_die, join_faces, split_faces
from games.rules.pieces import Answer, Card, Deal, Outcome
from games.rules.settings import ChosenSettings, Settings
from matching import caches, word_key

_ROUNDS = 3
_MOST_FOR_ALLITERATION = 3
_SECONDS_TO_HEAR_STOP = 2  # and for a phone to send what was typed before it


class Scattergories(Kind):
    name = "scattergories"
    english_title = gettext_noop("Scattergories")
    defaults = Settings(rounds=_ROUNDS, write_seconds=180, letters=RULEBOOK_DIE)

    min_players = 2
    max_players = 12
    min_tournament_table = 3
    tournament_rounds = _ROUNDS

    prompts = 12
    list_sizes = (3, 20)
    answers_per_prompt = 1
    answers_can_be_challenged = True

    when_shared = Outcome.DUPLICATE
    when_alone = scoring_outcome = Outcome.UNIQUE

    def rounds_for(self, players: int) -> int:
        return _ROUNDS

    def hands_needed(self, rounds: int) -> int:
        return 1

    def draw(self, deal: Deal, round: int) -> tuple[tuple[Card, ...], str]:
        return deal.cards, split_faces(deal.letters)[round - 1]

    def points(self, scoring: Sequence[Answer]) -> int:
        return sum(answer.worth for answer in scoring)

    def points_over_tables(
        self, answers: Sequence[Answer], where_all_score: Callable[[Sequence[Answer]], int]
    ) -> int:
        return sum(answer.worth * where_all_score([answer]) for answer in answers)

    def house_points(self, settings: Settings, by_the_book: int, valid: int, only: int) -> int:
        each, unique, shared = settings.points, by_the_book - only, valid - by_the_book
        return each.only * only + each.unique * unique + each.shared * shared

    def mark(
        self, sheet: Sequence[str], letter: str | None, settings: Settings, language: str
    ) -> list[Mark]:
        marks, used = [], set()
        for answer in sheet:
            key, mark = _marked(
                answer, letter, settings.letters or RULEBOOK_DIE, settings.alliteration, language
            )
            marks.append(Mark(Outcome.REPEATED) if key in used and not mark.void else mark)
            if not mark.void:
                used.add(key)
        return marks

    def roll(self, settings: Settings, chance: Random) -> str:
        faces = split_faces(settings.letters or RULEBOOK_DIE)
        return join_faces(chance.sample(faces, len(faces)))

    def redeal(self, deal: Deal, round: int, needed: int, spare: tuple[Card, ...]) -> Deal | None:
        faces = split_faces(deal.letters)
        if len(faces) <= needed:
            return None
        faces[round - 1] = faces.pop(needed)
        return replace(deal, letters=join_faces(faces))

    def can_break_tie(self, deal: Deal, round: int) -> bool:
        return round <= len(split_faces(deal.letters))

    def in_language(self, chosen: ChosenSettings, language: str) -> ChosenSettings:
        letters = Die.faces_of(chosen.letters, language) if chosen.letters else None
        return replace(chosen, letters=letters or default_die(language))

    def checked(self, settings: Settings, chosen: ChosenSettings) -> Settings:
        faces = len(split_faces(settings.letters or RULEBOOK_DIE))
        rounds = chosen.rounds or min(_ROUNDS, faces)
        if rounds > faces:
            message = _("No letter comes twice, so this die allows %(faces)s at most.") % {
                "faces": faces
            }
            raise Invalid("settings.rounds", message)
        least = _SECONDS_TO_HEAR_STOP - settings.stop_seconds if settings.ten_second_rule else 0
        return replace(settings, rounds=rounds, grace_seconds=max(settings.grace_seconds, least))


@caches.recent(16_384)  # a hall writes the same answers, and each draft repeats the last
def _marked(
    answer: str, letter: str | None, faces: str, alliteration: bool, language: str
) -> tuple[str, Mark]:
    die = _die(faces, language)
    if not die.fits(answer, letter):
        return "", Mark(Outcome.WRONG_LETTER)
    words = die.alliteration(answer, letter) if alliteration else 1
    return word_key(answer, language), Mark(worth=min(words, _MOST_FOR_ALLITERATION))


_die = lru_cache(maxsize=64)(Die)
