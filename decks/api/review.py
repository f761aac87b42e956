from math import inf
from typing import Annotated

from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from decks import access, editing
from decks.api.shapes import CardText, CardView, SimilarCards
from decks.models import Deck
from decks.review import drafts
from decks.review.findings import CardWarning, Flaw
from decks.text import MAX_CARD, card_key


class ReviewQuery(Paged):
    wait: Annotated[
        Annotated[int, Meta(ge=0, le=60)] | None,
        Meta(description="Reply after about this many seconds, with what has been found so far."),
    ] = None
    dismissed: Annotated[bool, Meta(description="List the dismissed warnings instead.")] = False


class DeckReview(Struct):
    """A page of warnings. Follow `next` until it is null."""

    results: list[CardWarning]
    next: str | None
    previous: str | None
    count: Annotated[int, Meta(description="On all pages.")]
    progress: Annotated[float, Meta(description="Below 1 only with `wait`: ask again to go on.")]


class WarningDismissal(Body):
    text: CardText
    warning: Flaw
    dismissed: Annotated[bool, Meta(description="False brings the warning back.")] = True


class Review(Endpoint):
    @operation("review_deck", needs=access.EDIT)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: ReviewQuery
    ) -> DeckReview:
        """List warnings about the draft's cards. None of them stops it from being published."""
        seconds = inf if query.wait is None else query.wait
        review = drafts.of_draft(deck, access.editable(caller), seconds)
        found = review.dismissed if query.dismissed else review.warnings
        page: Page[CardWarning] = page_of(request, query, found)
        return DeckReview([*page.results], page.next, page.previous, len(found), review.progress)


class Dismiss(Endpoint):
    @operation("dismiss_card_warning", needs=access.EDIT)
    def post(self, caller: Caller, once: Once, deck: Deck, body: WarningDismissal) -> None:
        """Dismiss a warning about the card with this text, in the draft or yet to be imported."""
        text = editing.checked("text", body.text, MAX_CARD)
        once.do(lambda: drafts.set_dismissed(deck, text, body.warning, body.dismissed))


class NearDuplicates(Endpoint):
    @operation("list_near_duplicate_cards", needs=access.EDIT)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[SimilarCards]:
        """List the review's `near_duplicate` warnings, as pairs of cards."""

        def pairs(page: list[CardWarning]) -> list[SimilarCards]:
            keys = [(card_key(each.text), card_key(each.resembles or "")) for each in page]
            cards = deck.cards.filter(retired=False, key__in=[key for two in keys for key in two])
            views = {card.key: CardView.of(card) for card in cards.reverse()}
            return [SimilarCards(views[a], views[b]) for a, b in keys if {a, b} <= views.keys()]

        found = drafts.of_draft(deck, visible=()).warnings
        return page_of(
            request, query, [w for w in found if w.warning is Flaw.NEAR_DUPLICATE], pairs
        )
