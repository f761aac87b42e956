"""Practice partners. They send the same commands as anyone else."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from random import Random
from uuid import UUID

from games.rules import commands as c
from games.rules.pieces import Card, PlayerId
from games.rules.state import Game, GameOrRoom, Phase, Status

Examples = Callable[[Iterable[UUID]], Mapping[UUID, Sequence[str]]]


def next_move(game: Game, now: datetime, examples: Examples, chance: Random) -> c.Command | None:
    if game.status is not Status.PLAYING or game.judging:
        return None
    round = game.round
    for bot in (player for player in game.voters if game.seats[player].bot):
        if round.phase is Phase.WRITING and bot in round.writers and bot not in round.submitted:
            known = examples(card.id for card in round.cards)
            answers = sheet_for(game, round.cards, round.letter, known, chance)
            return c.SaveSheet(round.number, answers, now, final=True, by=bot)
        if round.phase is Phase.REVIEW and (move := _review(game, bot)):
            return move
    return None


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


def _review(game: Game, bot: PlayerId) -> c.Command | None:
    """Having no opinion, they side with the first person to vote."""
    round = game.round
    for challenge in round.open_challenges:
        if challenge.ballots and bot not in challenge.ballots:
            return c.Vote(
                round.number, challenge.id, next(iter(challenge.ballots.values())), by=bot
            )
    return None if bot in round.ready else c.MarkReady(round.number, by=bot)
