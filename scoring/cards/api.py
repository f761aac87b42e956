from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from decks import access
from decks.api.shapes import Answer, OtherAnswer
from decks.models import Card, Deck
from decks.text import MAX_NAME
from games.rules.settings import MAX_ROUNDS
from rooms.api import replies
from rooms.rules.settings import ChosenRoomSettings
from rooms.rules.shapes import RoomView
from scoring.cards import letters, playtests, queue, statistics
from scoring.cards.answers import AnswerCount, commonest_answers
from scoring.cards.letters import ListLetters
from scoring.cards.queue import QueuedAnswer, QueuedPair
from scoring.cards.rates import Interval
from scoring.cards.statistics import Dullness, Figures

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
    sheets: Annotated[int, Meta(description="One for each player in each play.")]
    ditto_rate: Annotated[
        float | None, Meta(description="Answers that another would give too, at a table of six.")
    ]
    ditto_interval: Interval | None
    blank_rate: Annotated[float | None, Meta(description="Slots that were left empty.")]
    blank_interval: Interval | None
    challenges: int
    dull: Dullness | None
    commonest: Annotated[list[AnswerCount], Meta(description="Over its last 50 plays.")]


class DismissedPair(Body):
    card: UUID
    a: Answer
    b: OtherAnswer = ""


class StruckLetter(Body):
    list: Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
    letter: Annotated[str, Meta(min_length=1, max_length=3)]


class NewPlaytest(Body):
    cards: Annotated[list[UUID], Meta(min_length=1, max_length=MAX_ROUNDS)] | None = None
    settings: ChosenRoomSettings | None = None


def _shown(card: Card, figures: Figures) -> CardFigures:
    return CardFigures(
        *(card.id, card.text, figures.plays, figures.sheets),
        *(figures.ditto_rate, figures.dittos.interval if figures.dittos else None),
        *(figures.blank_rate, figures.blanks.interval if figures.blanks else None),
        *(figures.challenges, figures.dull),
        commonest=commonest_answers(card, 10) if figures.plays else [],
    )


class Statistics(Endpoint):
    @operation("list_card_statistics", needs=access.STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: CardStatisticsQuery
    ) -> Page[CardFigures]:
        """List how each card in the draft has played, in games without bots that have ended.

        Voided games are left out, and so are a private league's, except on its own deck.
        """
        cards = deck.cards.filter(retired=False)
        figures = statistics.figures_of(cards)
        ids = [
            id for id in cards.values_list("id", flat=True) if figures[id].dull or not query.dull
        ]

        def show(page: list[UUID]) -> list[CardFigures]:
            found = cards.in_bulk(page)
            return [_shown(found[id], figures[id]) for id in page if id in found]

        return page_of(request, query, statistics.in_order(ids, figures, query.order), show)


class Letters(Endpoint):
    @operation("list_letter_statistics", needs=access.STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[ListLetters]:
        """List each played list's blank and struck rates, by category and letter."""
        return page_of(request, query, letters.heat_maps(deck))


class StrikeLetter(Endpoint):
    @operation("strike_letter", needs=access.EDIT)
    def post(self, caller: Caller, once: Once, deck: Deck, body: StruckLetter) -> None:
        """Add a letter to those that a list of the draft never rolls. Twice is harmless."""
        once.do(lambda: letters.strike(deck, body.list, body.letter))


class Playtests(Endpoint):
    @operation("create_playtest", needs=access.STUDY, status=201)
    def post(self, caller: Caller, once: Once, deck: Deck, body: NewPlaytest) -> RoomView:
        """Open an unranked room, at each player's own pace, on cards of the draft. I host it.

        By default it has the 20 cards, or the list, that have been played least, for three days.
        Once it has finished, its answers are in those cards' statistics.
        """
        room = once.make(UUID, lambda: playtests.start(deck, body.cards, caller.id, body.settings))
        return replies.view(room, caller)


class Pairs(Endpoint):
    @operation("list_queued_pairs", needs=access.STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[QueuedPair]:
        """List the pairs of answers that tables declared or voted on, the most frequent first.

        A pair leaves the queue when its card gets a ruling on it, or when it is dismissed.
        """
        waiting = queue.pairs(deck.cards.all())
        return page_of(request, query, waiting, queue.described)


class Answers(Endpoint):
    @operation("list_queued_answers", needs=access.STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[QueuedAnswer]:
        """List the answers that were struck out or upheld in two plays or more.

        Rule on one, or dismiss it, as you would a pair, with no `b`.
        """
        return page_of(request, query, queue.answers(deck.cards.all()), queue.described_answers)


class Dismiss(Endpoint):
    @operation("dismiss_queued_pair", needs=access.STUDY)
    def post(self, caller: Caller, once: Once, deck: Deck, body: DismissedPair) -> None:
        """Take a pair or an answer off the queue with no ruling, until play brings it up again."""
        card = deck.card(body.card)
        once.do(lambda: queue.dismiss(card, body.a, body.b))
