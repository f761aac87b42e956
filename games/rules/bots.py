"""Practice partners. They make the same moves as anyone else."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from uuid import UUID

from games.rules import review, writing
from games.rules.context import Context, SaveSheet
from games.rules.cycle import Step
from games.rules.decide import CYCLE
from games.rules.pieces import Card
from games.rules.round_state import Phase
from games.rules.state import Game, GameOrRoom, Status

Examples = Callable[[Iterable[UUID]], Mapping[UUID, Sequence[str]]]


def next_turn(game: Game, context: Context, examples: Examples, chance: Random) -> list[Step]:
    """Nothing, if no bot has anything to do."""
    if game.status is not Status.PLAYING or game.judging:
        return []
    round = game.round
    for bot in (player for player in game.voters if game.seats[player].bot):
        turn = partial(CYCLE.turn, game, replace(context, actor=bot))
        if round.phase is Phase.WRITING and bot in round.writers and bot not in round.submitted:
            known = examples(card.id for card in round.cards)
            answers = sheet_for(game, round.cards, round.letter, known, chance)
            return turn(writing.save, SaveSheet(bot, round.number, answers, context.now, True))
        if round.phase is Phase.REVIEW:
            for challenge in round.open_challenges:
                if challenge.ballots and bot not in challenge.ballots:
                    # Having no opinion, they side with the first person to vote.
                    accept = next(iter(challenge.ballots.values()))
                    return turn(review.vote, round.number, challenge.id, accept)
            if bot not in round.ready:
                return turn(review.mark_ready, round.number)
    return []


def sheet_for(
    game: GameOrRoom,
    cards: Sequence[Card],
    letter: str | None,
    known: Mapping[UUID, Sequence[str]],
    chance: Random,
) -> tuple[str, ...]:
    rules = game.rules
    slots = len(cards) * rules.answers_per_prompt
    sheet: list[str] = []
    for slot in range(slots):
        options = [
            text
            for text in known.get(cards[rules.prompt_of(slot)].id, ())
            if text not in sheet
            and not rules.mark([text], letter, game.settings, game.language)[0].void
        ]
        # Like people, they favour the obvious, and the longer the sheet the more they leave blank.
        weights = [1 / rank for rank in range(1, len(options) + 1)]
        stumped = not options or chance.random() < min(slots - 2, 10) / 25
        sheet.append("" if stumped else chance.choices(options, weights)[0])
    return tuple(sheet)
