"""Each milestone of a game replaces that game's rows, so corrections and erasure need no more."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from decks.rulings import pair_key
from eventlog.consumers import Projection
from eventlog.feed import FeedEntry
from games.rules.pieces import AnswerId
from matching import identity
from scoring.cards import played
from scoring.cards.models import PROJECTION, CardPlay, PlayedPair
from scoring.cards.rates import Group
from scoring.cards.revealed import RevealedCard, Settlement


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    latest = {entry.stream: entry for entry in entries if entry.kind in played.KINDS_OF_STREAM}
    plays: list[CardPlay] = []
    pairs: list[PlayedPair] = []
    for id, entry in latest.items():
        game = played.state_at(entry)
        where = {"generation": generation, "game": id, "heat": game.heat, "scope": game.scope}
        for card in played.cards_that_count(id, game):
            if card.sheets:
                plays.append(_play(card, where))
            pairs += _pairs(card, where)
            pairs += _answers(card, where) if game.rules.answers_can_be_challenged else ()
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
        letter=card.letter,
        sheets=card.sheets,
        struck=card.struck,
        groups=[_group(card, group) for group in card.groups],
        challenges=card.challenges,
    )


def _group(card: RevealedCard, group: tuple[AnswerId, ...]) -> Group:
    texts = {card.answers[id].text for id in group}
    return len(card.authors(group)), sorted(
        {identity(text, card.language) for text in texts} - {""}
    )


def _pairs(card: RevealedCard, where: dict[str, Any]) -> Iterator[PlayedPair]:
    return (_row(card, each, where) for each in card.settlements if len(card.texts(each)) == 2)


def _answers(card: RevealedCard, where: dict[str, Any]) -> Iterable[PlayedPair]:
    """One verdict settles all the copies of an answer, and counts once."""
    settled = (*card.settlements, *card.survivors)
    rows = (_row(card, each, where) for each in settled if len(card.texts(each)) == 1)
    return {row.pair: row for row in rows}.values()


def _row(card: RevealedCard, settlement: Settlement, where: dict[str, Any]) -> PlayedPair:
    a, b, *_ = *card.texts(settlement), ""
    return PlayedPair(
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
CARDS = Projection(PROJECTION, [CardPlay, PlayedPair], apply, batch_size=5, edition=3)
