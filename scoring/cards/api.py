from typing import Annotated, Any, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from decks import access
from decks.api.shapes import Answer
from decks.models import Deck
from scoring.cards import queue, statistics
from scoring.cards.queue import QueuedPair
from scoring.cards.statistics import AnswerCount

Order = Literal[
    "plays", "-plays", "ditto_rate", "-ditto_rate", "blank_rate", "-blank_rate", "-challenges"
]


class CardStatisticsQuery(Paged):
    order: Order = "-plays"
    dull: Annotated[bool, Meta(description="Only the dull cards.")] = False


class CardFigures(Struct):
    card: UUID
    text: str
    plays: int
    ditto_rate: Annotated[float | None, Meta(description="Answers that another player gave too.")]
    blank_rate: Annotated[float | None, Meta(description="Slots that were left empty.")]
    challenges: int
    dull: Literal["too_hard", "too_obvious", "too_open"] | None
    commonest: Annotated[list[AnswerCount], Meta(description="Over its last 50 plays.")]


class DismissedPair(Body):
    card: UUID
    a: Answer
    b: Answer


def _figures(card: Any) -> CardFigures:
    return CardFigures(
        *(card.id, card.text, card.plays, card.ditto_rate, card.blank_rate, card.challenges),
        dull=card.dull,
        commonest=statistics.commonest_answers(card, 10) if card.plays else [],
    )


class Statistics(Endpoint):
    @operation("list_card_statistics", needs=access.STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: CardStatisticsQuery
    ) -> Page[CardFigures]:
        """List how each card in the draft has played, in games without bots that have ended.

        Voided games are left out, and so are a private league's, except on its own deck.
        """
        cards = statistics.with_statistics(deck.cards.filter(retired=False))
        if query.dull:
            cards = cards.filter(dull__isnull=False)
        cards = statistics.in_order(cards, query.order)
        return page_of(request, query, cards, lambda page: [_figures(card) for card in page])


class Pairs(Endpoint):
    @operation("list_queued_pairs", needs=access.STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[QueuedPair]:
        """List the pairs of answers that tables declared or voted on, the most frequent first.

        A pair leaves the queue when its card gets a ruling on it, or when it is dismissed.
        """
        waiting = queue.waiting(deck.cards.all())
        return page_of(request, query, waiting, queue.described)


class Dismiss(Endpoint):
    @operation("dismiss_queued_pair", needs=access.STUDY)
    def post(self, caller: Caller, once: Once, deck: Deck, body: DismissedPair) -> None:
        """Take a pair off the queue with no ruling, until a table brings it up again."""
        card = deck.card(body.card)
        once.do(lambda: queue.dismiss(card, body.a, body.b))
