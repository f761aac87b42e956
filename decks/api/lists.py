from django.http import HttpRequest

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from decks import access, editing
from decks.api.shapes import ListEdit, ListsMade, ListView
from decks.models import Deck


class Lists(Endpoint):
    @operation("list_deck_lists", needs=access.EDIT)
    def get(self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged) -> Page[ListView]:
        """List the draft's lists of categories."""
        return page_of(request, query, _views(deck))

    @operation("make_deck_lists", needs=access.EDIT)
    def post(self, caller: Caller, once: Once, deck: Deck) -> ListsMade:
        """Deal the spares into new lists. Too few for a usual list make a short one."""
        return ListsMade(
            once.make_in_bulk(int, lambda: editing.make_lists(deck, deck.cards.all(), caller.id))
        )

    @operation("edit_deck_list", needs=access.EDIT)
    def patch(self, caller: Caller, once: Once, deck: Deck, body: ListEdit) -> None:
        """Name the letters that a list never rolls."""
        once.do(lambda: editing.set_never_rolled(deck, body.name, body.never_rolled))


def _views(deck: Deck) -> list[ListView]:
    sizes = deck.list_sizes()
    return [ListView(name, size, deck.never_rolled.get(name, "")) for name, size in sizes.items()]
