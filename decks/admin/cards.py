from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common.wording import numeral
from decks import editing, rulings
from decks.admin.base import (
    DeckListAdmin,
    InDeck,
    ask,
    chosen_deck,
    curator_of,
    refusal_as_message,
    remind_to_publish,
    visible_decks,
    warn,
)
from decks.admin.filters import CardStatus, FromImport, InList, Tagged
from decks.admin.forms import CardForm, RulingForm
from decks.advice import rude_cards
from decks.models import Card, CardRuling, Deck
from decks.review import drafts
from decks.text import card_key

Cards = QuerySet[Card]


class Rulings(admin.TabularInline):
    model = CardRuling
    form = RulingForm
    verbose_name_plural = gettext_lazy("Rulings: whether two answers match, or one counts")
    readonly_fields = ["ruled_by"]
    extra = 0
    max_num = rulings.MAX_RULINGS

    @admin.display(description=gettext_lazy("By"))
    def ruled_by(self, ruling: CardRuling) -> object:
        return ruling.by or "-"


class CardListAdmin(DeckListAdmin):
    search_fields = ["text"]  # shows the box; see get_search_results

    def get_search_results(
        self, request: HttpRequest, cards: Cards, search_term: str
    ) -> tuple[Cards, bool]:
        """By key, because SQLite ignores case only in ASCII."""
        for word in search_term.split():
            cards = cards.filter(Q(key__contains=card_key(word)) | Q(tags__contains=word.lower()))
        return cards, False

    @admin.action(description=gettext_lazy("Retire"))
    def retire(self, request: HttpRequest, cards: Cards) -> None:
        chosen = Card.objects.filter(id__in=list(cards.values_list("id", flat=True)))
        _report(
            request,
            _("Cards retired: %(count)s."),
            lambda: editing.set_retired(chosen, True, curator_of(request)),
        )
        remind_to_publish(request, Deck.objects.filter(id__in=chosen.values("deck_id")))


@admin.register(Card)
class CardAdmin(CardListAdmin):
    form = CardForm
    list_filter = [InDeck, CardStatus, InList, Tagged, FromImport]
    list_select_related = ["deck", "changed_by"]
    actions = ["retire", "restore", "add_tags", "remove_tags", "move", "make_lists", "delete"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        deck = chosen_deck(request)
        place = ["deck"] if deck is None else ["list_name"] if deck.needs.has_lists else []
        status = ["retired"] if "status" in request.GET else []
        return ["text", *place, "tags", *status, "changed"]

    @admin.display(description=gettext_lazy("last changed"), ordering="changed_at")
    def changed(self, card: Card) -> str:
        by = f", {card.changed_by}" if card.changed_by else ""
        return f"{date_format(card.changed_at)}{by}"

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        deck = chosen_deck(request)
        hidden = () if deck and deck.needs.has_lists else ("move", "make_lists")
        return {name: a for name, a in super().get_actions(request).items() if name not in hidden}

    def get_fields(self, request: HttpRequest, card: Any = None) -> Any:
        hidden = "retired" if card is None else "" if card.deck.needs.has_lists else "list_name"
        return [field for field in CardForm.Meta.fields if field != hidden] + ["stamp"]

    def get_readonly_fields(self, request: HttpRequest, card: Any = None) -> list[str]:
        return ["deck"] if card else []

    def get_inlines(self, request: HttpRequest, card: Any = None) -> list[Any]:
        return [Rulings] if card else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        filters = QueryDict(request.GET.get("_changelist_filters", ""))
        return {"deck": filters.get("deck"), "list_name": filters.get("list")}

    def has_delete_permission(self, request: HttpRequest, card: Any = None) -> bool:
        """A published card has a history. See the `retire` and `delete` actions."""
        return False

    def save_model(self, request: HttpRequest, card: Card, form: Any, change: bool) -> None:
        def advise() -> None:
            warn(request, rude_cards(card.deck, [card.text]))
            rest = card.deck.cards.filter(retired=False).exclude(id=card.id)
            earlier = list(rest.values_list("text", flat=True))
            found = drafts.of_new_cards(card.deck, [card.text], earlier, visible_decks(request))
            warn(request, (f"“{card}”: {each.detail}" for each in found))

        editing.save_card(card, curator_of(request))
        if "text" in form.changed_data:
            transaction.on_commit(advise)  # the matcher can take a moment, and must hold no lock

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        edited = formset.save(commit=False)
        CardRuling.objects.filter(id__in=[r.id for r in edited + formset.deleted_objects]).delete()
        for ruling in edited:
            rulings.rule(form.instance, ruling.a, ruling.b, ruling.same, curator_of(request))

    @admin.action(description=gettext_lazy("Restore"))
    def restore(self, request: HttpRequest, cards: Cards) -> None:
        _report(
            request,
            _("Cards restored: %(count)s."),
            lambda: editing.set_retired(cards, False, curator_of(request)),
        )

    @admin.action(description=gettext_lazy("Add tags…"))
    def add_tags(self, request: HttpRequest, cards: Cards) -> HttpResponse | None:
        page = ask(
            request,
            _about(cards, _("Tag “%(card)s”"), _("Tag %(count)s cards")),
            _("Add tags"),
            _("Tags, comma-separated"),
        )
        return page or _report(
            request,
            _("Cards tagged: %(count)s."),
            lambda: editing.retag(cards, add=_answer(request)),
        )

    @admin.action(description=gettext_lazy("Remove tags…"))
    def remove_tags(self, request: HttpRequest, cards: Cards) -> HttpResponse | None:
        page = ask(
            request,
            _about(cards, _("Untag “%(card)s”"), _("Untag %(count)s cards")),
            _("Remove tags"),
            _("Tags, comma-separated"),
        )
        return page or _report(
            request,
            _("Cards untagged: %(count)s."),
            lambda: editing.retag(cards, remove=_answer(request)),
        )

    @admin.action(description=gettext_lazy("Move to a list…"))
    def move(self, request: HttpRequest, cards: Cards) -> HttpResponse | None:
        page = ask(
            request,
            _about(cards, _("Move “%(card)s”"), _("Move %(count)s cards")),
            _("Move"),
            _("List (leave it blank for spares)"),
        )
        by = curator_of(request)
        return page or _report(
            request,
            _("Cards moved: %(count)s."),
            lambda: editing.move_to_list(cards, _answer(request), by),
        )

    @admin.action(description=gettext_lazy("Deal spares into new lists"))
    def make_lists(self, request: HttpRequest, cards: Cards) -> None:
        for deck in Deck.objects.filter(id__in=cards.values("deck_id")):
            made = editing.make_lists(deck, cards, curator_of(request))
            messages.success(request, _("New lists: %(count)s.") % {"count": made})

    @admin.action(description=gettext_lazy("Delete, if never published"))
    def delete(self, request: HttpRequest, cards: Cards) -> HttpResponse | None:
        if page := ask(
            request,
            _about(cards, _("Delete “%(card)s” for good?"), _("Delete %(count)s cards for good?")),
            _("Delete"),
        ):
            return page
        _report(request, _("Cards deleted: %(count)s."), lambda: editing.delete_cards(cards))
        if kept := cards.count():
            messages.warning(
                request,
                _("Cards kept, as games may have used them: %(count)s.") % {"count": numeral(kept)},
            )
        return None


def _about(cards: Cards, one: str, several: str) -> str:
    count = cards.count()
    return one % {"card": cards.get()} if count == 1 else several % {"count": numeral(count)}


def _answer(request: HttpRequest) -> str:
    return request.POST.get("answer", "")


def _report(request: HttpRequest, done: str, change: Callable[[], int]) -> Any:
    with refusal_as_message(request):
        messages.success(request, done % {"count": numeral(change())})
