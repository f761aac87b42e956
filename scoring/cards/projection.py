"""Each milestone of a game replaces that game's rows, so corrections and erasure need no more."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from decks.rulings import pair_key
from eventlog import store
from eventlog.consumers import Projection
from eventlog.feed import FeedEntry
from games import sheets
from games.play import GAME
from games.rules.events import GameAbandoned, GameFinished, ResultCorrected, TextErased
from games.rules.groups import Groups
from games.rules.pieces import Abandonment, AnswerId
from games.rules.state import Game, Phase, Round
from scoring.cards.models import PROJECTION, CardPlay, PlayedPair

_MILESTONES = (GameFinished, GameAbandoned, ResultCorrected, TextErased)


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    latest = {entry.stream: entry for entry in entries if isinstance(entry.event, _MILESTONES)}
    plays: list[CardPlay] = []
    pairs: list[PlayedPair] = []
    for id, entry in latest.items():
        game = store.replay(GAME, id, until=entry.version).state
        where = {"generation": generation, "game": id, "heat": game.heat}
        for round in _rounds_that_count(game):
            plays += _plays(game, round, where)
            pairs += _pairs(game, round, where)
    for table in (CardPlay, PlayedPair):
        table.objects.filter(generation=generation, game__in=list(latest)).delete()
    CardPlay.objects.bulk_create(plays)
    PlayedPair.objects.bulk_create(pairs)


def _rounds_that_count(game: Game) -> list[Round]:
    """Bots, and tables that everyone has walked away from, say nothing about a card."""
    if not game.ended or game.has_bots or game.abandonment is Abandonment.NO_ANSWERS:
        return []
    return [r for r in game.rounds if r.phase is Phase.CLOSED and r.acted.intersection(r.writers)]


def _plays(game: Game, round: Round, where: dict[str, Any]) -> Iterator[CardPlay]:
    groups = Groups(round)
    present = len(round.acted.intersection(round.writers))
    challenges = Counter(
        _prompt_of(game, round, vote.answer or round.dittos[vote.ditto or ""].answer)
        for vote in round.challenges.values()
    )
    for prompt, card in enumerate(round.cards):
        given = [a for a in round.answers.values() if game.rules.prompt_of(a.slot) == prompt]
        yield CardPlay(
            **where,
            card_id=card.id,
            round=round.number,
            prompt=prompt,
            at=round.deadline,
            authors=sorted({answer.player.hex for answer in given}),
            slots=present * game.rules.answers_per_prompt,
            answers=len(given),
            dittos=sum(len(groups.authors(answer.id)) > 1 for answer in given),
            challenges=challenges[prompt],
        )


def _pairs(game: Game, round: Round, where: dict[str, Any]) -> Iterator[PlayedPair]:
    settled = [ditto for ditto in round.dittos.values() if ditto.by or ditto.id in round.verdicts]
    written = sheets.of_round(where["game"], round.number) if settled else {}

    def text_of(id: AnswerId) -> str:
        """Blank once it has been erased."""
        answer = round.answers[id]
        sheet = written.get(answer.player)
        return sheet.answers[answer.slot] if sheet and sheet.answers[answer.slot :] else ""

    for ditto in settled:
        a, b = sorted([text_of(ditto.answer), text_of(ditto.matches)], key=str.casefold)
        if a:
            yield PlayedPair(
                **where,
                card_id=round.cards[_prompt_of(game, round, ditto.answer)].id,
                ditto=ditto.id,
                a=a,
                b=b,
                pair=pair_key(a, b, game.deal.language),
                declared=ditto.by is not None,
                verdict=round.verdicts.get(ditto.id, ""),
            )


def _prompt_of(game: Game, round: Round, answer: AnswerId) -> int:
    return game.rules.prompt_of(round.answers[answer].slot)


# Small batches, because every entry replays a whole game.
CARDS = Projection(PROJECTION, [CardPlay, PlayedPair], apply, batch_size=5)
