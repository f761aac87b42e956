"""Odd One Out: one card, three answers, and two points for each that nobody else wrote."""

from games.rules.kinds.base import Kind
from games.rules.pieces import Outcome
from games.rules.settings import Settings


class OddOneOut(Kind):
    name, english_title = "odd_one_out", "Odd One Out"
    defaults = Settings(write_seconds=30)
    min_players, max_players = 2, 8
    min_tournament_table, tournament_rounds = 3, 2
    prompts, answers_per_prompt = 1, 3
    answers_can_be_challenged = True
    when_shared = Outcome.DUPLICATE
    when_alone = scoring_outcome = Outcome.UNIQUE

    def rounds_for(self, players):
        return players

    def hands_needed(self, rounds):
        return rounds

    def draw(self, deal, round):
        return (deal.cards[round - 1],), None

    def points(self, scoring):
        return 2 * len(scoring)
