"""Scattergories: twelve categories, one letter, and points for thinking differently."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from eventlog.errors import Invalid
from games.rules.kinds.base import Kind, Mark
from games.rules.letters import Die
from games.rules.pieces import Answer, Card, Deal, Outcome
from games.rules.settings import ChosenSettings, Settings
from matching import fold

DIE = "ABCDEFGHIJKLMNOPRSTW"
_ROUNDS = 3
_MOST_FOR_ALLITERATION = 3


class Scattergories(Kind):
    name = "scattergories"
    title = "Scattergories"
    defaults = Settings(rounds=_ROUNDS, write_seconds=180, letters=DIE)

    min_players = 2
    max_players = 12
    min_tournament_table = 3
    tournament_rounds = _ROUNDS

    prompts = 12
    answers_per_prompt = 1
    answers_can_be_challenged = True

    when_shared = Outcome.DUPLICATE
    when_alone = scoring_outcome = Outcome.UNIQUE

    def rounds_for(self, players: int) -> int:
        return _ROUNDS

    def hands_needed(self, rounds: int) -> int:
        return 1

    def draw(self, deal: Deal, round: int) -> tuple[tuple[Card, ...], str]:
        return deal.cards, deal.letters[round - 1]

    def points(self, scoring: Sequence[Answer]) -> int:
        return sum(answer.worth for answer in scoring)

    def mark(
        self, sheet: Sequence[str], letter: str | None, settings: Settings, language: str
    ) -> list[Mark]:
        die = Die(settings.letters or DIE, language)
        marks, used = [], set()
        for answer in sheet:
            folded = fold(answer, language)
            if die.key_letter(answer) != letter:
                marks.append(Mark(Outcome.WRONG_LETTER))
            elif folded in used:
                marks.append(Mark(Outcome.REPEATED))
            else:
                used.add(folded)
                words = die.alliteration(answer) if settings.alliteration else 1
                marks.append(Mark(worth=min(words, _MOST_FOR_ALLITERATION)))
        return marks

    def roll(self, settings: Settings, chance: Random) -> str:
        letters = settings.letters or DIE
        return "".join(chance.sample(letters, len(letters)))

    def can_break_tie(self, deal: Deal, round: int) -> bool:
        return round <= len(deal.letters)

    def checked(self, settings: Settings, chosen: ChosenSettings) -> Settings:
        letters = Die.faces_of(settings.letters or DIE)
        rounds = chosen.rounds or min(_ROUNDS, len(letters))
        if rounds > len(letters):
            message = f"No letter comes twice, so this die allows {len(letters)} at most."
            raise Invalid("settings.rounds", message)
        return replace(settings, letters=letters, rounds=rounds)
