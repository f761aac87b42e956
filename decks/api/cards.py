from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from decks import access, editing, rulings
from decks.api.shapes import (
    CardEdit,
    CardFilter,
    CardRulingView,
    CardView,
    NewCard,
    NewCardRuling,
    apply_edit,
)
from decks.conflicts import require_unchanged
from decks.models import Card, Deck, tagged
from decks.text import card_key
from decks.versions import lock_deck
from eventlog.errors import NotFound, Refusal


class Cards(Endpoint):
    @operation("list_cards", needs=access.EDIT)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: CardFilter
    ) -> Page[CardView]:
        """List the draft's cards in order."""
        cards = deck.cards.filter(retired=query.retired)
        if query.search:
            cards = cards.filter(key__contains=card_key(query.search))
        if query.tag:
            cards = cards.filter(tagged(query.tag))
        if query.list is not None:
            cards = cards.filter(list_name=query.list)
        return page_of(request, query, cards, lambda page: [CardView.of(card) for card in page])

    @operation("add_card", needs=access.EDIT, status=201)
    def post(self, caller: Caller, once: Once, deck: Deck, body: NewCard) -> CardView:
        """Add one card to the draft."""
        card = Card(
            deck=deck,
            text=body.text,
            list_name=body.list,
            tags=",".join(body.tags),
            examples=body.examples,
        )
        made = once.make(UUID, lambda: editing.save_card(card, caller.id).id)
        return CardView.of(deck.card(made))


class OneCard(Endpoint):
    @operation("get_card", needs=access.EDIT)
    def get(self, caller: Caller, deck: Deck, card: UUID) -> CardView:
        """Read a card as it is in the draft."""
        return CardView.of(deck.card(card))

    @operation("edit_card", needs=access.EDIT)
    def patch(self, caller: Caller, once: Once, deck: Deck, card: UUID, body: CardEdit) -> CardView:
        """Reword, move, tag, retire or restore a card. It keeps its id, rulings and statistics."""
        deck.card(card)

        def edit() -> None:
            lock_deck(deck.id)
            found = deck.card(card)
            require_unchanged(found, body.stamp)
            apply_edit(body, found)
            editing.save_card(found, caller.id)

        once.do(edit)
        return CardView.of(deck.card(card))

    @operation("delete_card", needs=access.EDIT)
    def delete(self, caller: Caller, once: Once, deck: Deck, card: UUID) -> None:
        """Delete a card that no published version has held."""
        cards = deck.cards.filter(id=card)

        def delete() -> None:
            if not cards.exists():
                raise NotFound(_("There is no such card."))
            if not editing.delete_cards(cards):
                raise Refusal(
                    "card_published", _("Games may have used this card: retire it instead.")
                )

        once.do(delete)


class Rulings(Endpoint):
    @operation("list_card_rulings", needs=access.EDIT)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, card: UUID, query: Paged
    ) -> Page[CardRulingView]:
        """List a card's rulings."""
        found = deck.card(card).rulings.all()
        return page_of(request, query, found, lambda page: [CardRulingView.of(r) for r in page])

    @operation("add_card_ruling", needs=access.EDIT, status=201)
    def post(
        self, caller: Caller, once: Once, deck: Deck, card: UUID, body: NewCardRuling
    ) -> CardRulingView:
        """Rule that two answers to a card match, or never do.

        Games that start from now on follow it; the deck need not be published again. It replaces
        an earlier ruling on the same pair.
        """
        found = deck.card(card)
        made = once.make(UUID, lambda: rulings.rule(found, body.a, body.b, body.same, caller.id).id)
        ruling = found.rulings.filter(id=made).first()
        if ruling is None:
            raise NotFound(_("There is no such ruling."))
        return CardRulingView.of(ruling)


class OneRuling(Endpoint):
    @operation("delete_card_ruling", needs=access.EDIT)
    def delete(self, caller: Caller, once: Once, deck: Deck, card: UUID, ruling: UUID) -> None:
        """Withdraw a ruling."""
        once.do(deck.card(card).rulings.filter(id=ruling).delete)
