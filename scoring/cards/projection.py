"""Each milestone of a game replaces that game's rows, so corrections and erasure need no more."""

from collections.abc import Iterator, Sequence
from typing import Any

from decks.rulings import pair_key
from eventlog.consumers import Projection
from eventlog.feed import FeedEntry
from scoring.cards import played
from scoring.cards.models import PROJECTION, CardPlay, PlayedPair
from scoring.cards.revealed import RevealedCard


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    latest = {entry.stream: entry for entry in entries if entry.kind in played.KINDS_OF_STREAM}
    plays: list[CardPlay] = []
    pairs: list[PlayedPair] = []
    for id, entry in latest.items():
        game = played.state_at(entry)
        where = {"generation": generation, "game": id, "heat": game.heat, "scope": game.scope}
        for card in played.cards_that_count(id, game):
            plays.append(_play(card, where))
            pairs += _pairs(card, where)
    for table in (CardPlay, PlayedPair):
        table.objects.filter(generation=generation, game__in=list(latest)).delete()
    CardPlay.objects.bulk_create(plays)
    PlayedPair.objects.bulk_create(pairs)


def _play(card: RevealedCard, where: dict[str, Any]) -> CardPlay:
    return CardPlay(
        **where,
        card_id=card.card.id,
        round=card.number,
        prompt=card.slot,
        at=card.at,
        authors=sorted({answer.player.hex for answer in card.answers.values()}),
        slots=card.room,
        answers=len(card.answers),
        dittos=sum(len(group) for group in card.groups if len(card.authors(group)) > 1),
        challenges=card.challenges,
    )


def _pairs(card: RevealedCard, where: dict[str, Any]) -> Iterator[PlayedPair]:
    for settlement in card.settlements:
        match card.texts(settlement):
            case (a, b):
                yield PlayedPair(
                    **where,
                    card_id=card.card.id,
                    ditto=settlement.subject,
                    a=a,
                    b=b,
                    pair=pair_key(a, b, card.language),
                    declared=settlement.declared,
                    verdict=settlement.verdict or "",
                )


# Small batches, because every entry replays a whole game.
CARDS = Projection(PROJECTION, [CardPlay, PlayedPair], apply, batch_size=5, edition=2)
