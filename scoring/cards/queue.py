"""The pairs and answers that tables and juries judged, and that no curator has dealt with."""

from collections.abc import Sequence
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet
from msgspec import Meta, Struct

from decks.models import Card, CardRuling
from decks.rulings import pair_key
from games.rules.pieces import Verdict
from scoring.cards.answers import masks_for
from scoring.cards.models import Dismissal, PlayedPair
from scoring.cards.tallies import shown


class QueuedPair(Struct):
    card: UUID
    prompt: str
    a: str
    b: str
    times: Annotated[int, Meta(description="How often the pair came up.")]
    declared: Annotated[int, Meta(description="By a player. The rest were the matcher's.")]
    upheld: int
    overturned: int


class QueuedAnswer(Struct):
    card: UUID
    prompt: str
    answer: str
    struck: int
    upheld: int


def waiting(cards: QuerySet[Card]) -> QuerySet[Any]:
    """A row for each pair, and each answer judged twice or more, the most frequent first."""
    rows = _undecided().filter(card__in=cards.filter(retired=False).values("id"))
    groups = rows.values("card_id", "pair").annotate(
        second=Max("b"),
        example=Max("id"),
        times=Count("*"),
        by_players=Count("id", filter=Q(declared=True)),
        upheld=Count("id", filter=Q(verdict=Verdict.UPHELD)),
        overturned=Count("id", filter=Q(verdict=Verdict.OVERTURNED)),
    )
    return groups.filter(Q(times__gt=1) | ~Q(second="")).order_by("-times", "card_id", "pair")


def pairs(cards: QuerySet[Card]) -> QuerySet[Any]:
    return waiting(cards).exclude(second="")


def answers(cards: QuerySet[Card]) -> QuerySet[Any]:
    return waiting(cards).filter(second="")


def described_answers(groups: Sequence[dict[str, Any]]) -> list[QueuedAnswer]:
    return [QueuedAnswer(e.card, e.prompt, e.a, e.overturned, e.upheld) for e in described(groups)]


def described(groups: Sequence[dict[str, Any]]) -> list[QueuedPair]:
    examples = PlayedPair.objects.select_related("card__deck").in_bulk(
        [g["example"] for g in groups]
    )
    return [
        QueuedPair(
            *(pair.card_id, pair.card.text, pair.a, pair.b),
            *(group["times"], group["by_players"], group["upheld"], group["overturned"]),
        )
        for group in groups
        if (pair := examples.get(group["example"]))
        and not any(map(masks_for(pair.card, [pair]), filter(None, (pair.a, pair.b))))
    ]


def dismiss(card: Card, a: str, b: str) -> None:
    """Take a pair or an answer off the queue with no ruling, until a table brings it up again."""
    found = _undecided().filter(card_id=card.id, pair=pair_key(a, b, card.deck.language))
    Dismissal.objects.bulk_create(
        [Dismissal(game=pair.game, ditto=pair.ditto) for pair in found], ignore_conflicts=True
    )


def _undecided() -> QuerySet[PlayedPair]:
    ruled = CardRuling.objects.filter(card_id=OuterRef("card_id"), pair=OuterRef("pair"))
    dismissed = Dismissal.objects.filter(game=OuterRef("game"), ditto=OuterRef("ditto"))
    return PlayedPair.objects.filter(shown(), ~Exists(ruled), ~Exists(dismissed))
