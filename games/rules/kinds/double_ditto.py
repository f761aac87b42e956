"""Double Ditto: one card, two answers, and points for thinking alike."""

from collections.abc import Callable, Sequence

from eventlog.translation import gettext_noop
from games.rules.kinds.base import Kind
from games.rules.pieces import Answer, Card, Deal, Outcome
from games.rules.settings import Settings

# Up to so many players, each is Ditto Master so many times.
_TURNS_EACH = {6: 4, 9: 3, 12: 2}


class DoubleDitto(Kind):
    name = "double_ditto"
    english_title = gettext_noop("Double Ditto")
    defaults = Settings(write_seconds=15)

    min_players = 3
    max_players = 20
    min_tournament_table = 4
    tournament_rounds = 12

    prompts = 1
    answers_per_prompt = 2
    answers_can_be_challenged = False  # a wrong answer scores if it matches

    when_shared = scoring_outcome = Outcome.DITTO
    when_alone = Outcome.UNMATCHED

    def rounds_for(self, players: int) -> int:
        return players * next((turns for most, turns in _TURNS_EACH.items() if players <= most), 1)

    def hands_needed(self, rounds: int) -> int:
        return rounds

    def draw(self, deal: Deal, round: int) -> tuple[tuple[Card, ...], None]:
        return (deal.cards[round - 1],), None

    def points(self, scoring: Sequence[Answer]) -> int:
        """Nothing, a Ditto, or a Double Ditto."""
        return (0, 1, 3)[len(scoring)]

    def points_over_tables(
        self, answers: Sequence[Answer], where_all_score: Callable[[Sequence[Answer]], int]
    ) -> int:
        """One for each, and one more for both. This is quicker than the general way."""
        both = where_all_score(answers) if len(answers) == 2 else 0
        return sum(where_all_score([answer]) for answer in answers) + both
