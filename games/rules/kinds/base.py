"""What a game of this family has to say for itself. The round cycle does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict, replace

from eventlog.errors import Invalid
from eventlog.events import Value
from games.rules.pieces import Answer, Card, Deal, Outcome
from games.rules.settings import ChosenSettings, Settings


class Mark(Value, frozen=True):
    """What can be said of an answer from its own sheet alone."""

    void: Outcome | None = None
    worth: int = 1


class Kind(ABC):
    name: str
    title: str
    defaults: Settings

    min_players: int
    max_players: int
    min_tournament_table: int
    tournament_rounds: int  # a table's length, unless the organizer chooses

    prompts: int  # cards on the table at once
    answers_per_prompt: int
    answers_can_be_challenged: bool

    when_shared: Outcome  # another player's answer is in its group
    when_alone: Outcome
    scoring_outcome: Outcome

    @abstractmethod
    def rounds_for(self, players: int) -> int: ...

    @abstractmethod
    def hands_needed(self, rounds: int) -> int:
        """How many cards, or lists of cards, a game of that length uses."""

    @abstractmethod
    def draw(self, deal: Deal, round: int) -> tuple[tuple[Card, ...], str | None]:
        """A round's cards, and its letter if it has one."""

    @abstractmethod
    def points(self, scoring: Sequence[Answer]) -> int:
        """For those of one player's answers that have the scoring outcome."""

    def mark(
        self, sheet: Sequence[str], letter: str | None, settings: Settings, language: str
    ) -> list[Mark]:
        return [Mark()] * len(sheet)

    def roll(self, settings: Settings, chance: Random) -> str:
        """The letters of a whole game, in order."""
        return ""

    def can_break_tie(self, deal: Deal, round: int) -> bool:
        return False

    def checked(self, settings: Settings, chosen: ChosenSettings) -> Settings:
        for name in ("letters", "alliteration"):
            if getattr(chosen, name):
                raise Invalid(f"settings.{name}", f"{self.title} has no such setting.")
        return settings

    def settings(self, chosen: ChosenSettings) -> Settings:
        given = {name: value for name, value in asdict(chosen).items() if value is not None}
        return self.checked(replace(self.defaults, **given), chosen)

    @property
    def slots(self) -> int:
        return self.prompts * self.answers_per_prompt

    def prompt_of(self, slot: int) -> int:
        return slot // self.answers_per_prompt
