"""What a game of this family has to say for itself. The round cycle does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random
from typing import TypeVar

from msgspec.structs import asdict, replace

from eventlog.errors import Invalid
from eventlog.events import Value
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules.pieces import Answer, Card, Deal, Outcome
from games.rules.settings import ChosenSettings, Settings

T = TypeVar("T")


class Mark(Value, frozen=True):
    """What can be said of an answer from its own sheet alone."""

    void: Outcome | None = None
    worth: int = 1


def subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return (some for size in range(len(items) + 1) for some in combinations(items, size))


class Kind(ABC):
    name: str
    english_title: str
    defaults: Settings

    min_players: int
    max_players: int
    min_tournament_table: int
    tournament_rounds: int  # a table's length, unless the organizer chooses

    prompts: int  # cards on the table at once
    list_sizes: tuple[int, int] | None = None  # the fewest and the most, if a list may differ
    answers_per_prompt: int
    answers_can_be_challenged: bool

    when_shared: Outcome  # another player's answer is in its group
    when_alone: Outcome
    scoring_outcome: Outcome

    @property
    def title(self) -> str:
        return _(self.english_title)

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

    def points_over_tables(
        self, answers: Sequence[Answer], where_all_score: Callable[[Sequence[Answer]], int]
    ) -> int:
        """A sheet's points at many tables, added up, given at how many some answers all score.

        This holds for any `points`, but goes through every subset. A long sheet needs its own.
        """
        return sum(
            where_all_score(some)
            * sum((-1) ** (len(some) - len(fewer)) * self.points(fewer) for fewer in subsets(some))
            for some in subsets(answers)
        )

    def house_points(self, settings: Settings, by_the_book: int, valid: int, only: int) -> int:
        """A sheet's points, from the rulebook's and the worth of its `valid` answers, of which the
        `only` ones had their prompt to themselves. A room gives it sums, so it must be linear.
        """
        return by_the_book

    def mark(
        self, sheet: Sequence[str], letter: str | None, settings: Settings, language: str
    ) -> list[Mark]:
        return [Mark()] * len(sheet)

    def roll(self, settings: Settings, chance: Random) -> str:
        """The letters of a whole game, in order."""
        return ""

    def redeal(self, deal: Deal, round: int, needed: int, spare: tuple[Card, ...]) -> Deal | None:
        """With something else for that round, and the others up to `needed` as they were."""
        skipped = self.draw(deal, round)[0]
        if len(spare) != len(skipped):
            return None
        instead = dict(zip(skipped, spare, strict=True))
        return replace(deal, cards=tuple(instead.get(card, card) for card in deal.cards))

    def can_break_tie(self, deal: Deal, round: int) -> bool:
        return False

    def checked(self, settings: Settings, chosen: ChosenSettings) -> Settings:
        for name in ("letters", "alliteration", "ten_second_rule", "stop_seconds", "points"):
            if getattr(settings, name) != getattr(self.defaults, name):
                raise Invalid(
                    f"settings.{name}", _("%(game)s has no such setting.") % {"game": self.title}
                )
        return settings

    def in_language(self, chosen: ChosenSettings, language: str) -> ChosenSettings:
        """With whatever depends on the language of the cards filled in."""
        return chosen

    def check_own_cards(self, count: int, settings: Settings) -> None:
        """A host's own cards are one list; or, in a game without lists, one for each round."""
        fewest, most = self.list_sizes or (self.prompts, self.prompts)
        if count and self.prompts > 1 and not fewest <= count <= most:
            if self.list_sizes:
                message = ngettext(
                    "A list has %(fewest)s to %(most)s category, and this one has %(count)s.",
                    "A list has %(fewest)s to %(most)s categories, and this one has %(count)s.",
                    most,
                ) % {"fewest": fewest, "most": most, "count": count}
            else:
                message = ngettext(
                    "A list has %(most)s category, and this one has %(count)s.",
                    "A list has %(most)s categories, and this one has %(count)s.",
                    most,
                ) % {"most": most, "count": count}
            raise Invalid("cards", message)
        if count and self.hands_needed(settings.rounds or 1) > (1 if self.prompts > 1 else count):
            message = ngettext(
                "%(rounds)s round needs more cards than the %(count)s that you gave.",
                "%(rounds)s rounds need more cards than the %(count)s that you gave.",
                settings.rounds or 1,
            ) % {"rounds": settings.rounds, "count": count}
            raise Invalid("settings.rounds", message)

    def settings(self, chosen: ChosenSettings, language: str = "en") -> Settings:
        chosen = self.in_language(chosen, language)
        given = {name: value for name, value in asdict(chosen).items() if value is not None}
        if chosen.points:
            given["points"] = chosen.points.filled_in()
        return self.checked(replace(self.defaults, **given), chosen)

    @property
    def slots(self) -> int:
        return self.prompts * self.answers_per_prompt

    def prompt_of(self, slot: int) -> int:
        return slot // self.answers_per_prompt
