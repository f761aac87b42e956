from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from decks import rulings
from decks.admin import base
from decks.admin.cards import CardListAdmin
from decks.admin.filters import CardStatus, ChoiceFilter
from decks.models import Card
from scoring.cards import queue, statistics
from scoring.cards.models import CardStatistics, PlayedPair

base.TABS += [
    base.Tab("Statistics", "cards_cardstatistics_changelist"),
    base.Tab("Pairs", "cards_playedpair_changelist"),
]

_DULL = {"too_hard": "Too hard", "too_obvious": "Too obvious", "too_open": "Too open"}


class ReadOnly(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, row: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, row: Any = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        """A row has no page of its own."""


class Plays(ChoiceFilter):
    title = parameter_name = "play"
    options = {
        None: ("Played", Q(plays__gt=0)),
        "dull": ("Dull", Q(dull__isnull=False)),
        **{reason: (f"Dull: {label.lower()}", Q(dull=reason)) for reason, label in _DULL.items()},
        "disputed": ("Challenged", Q(challenges__gt=0)),
        "never": ("Never played", Q(plays=0)),
    }


@admin.register(CardStatistics)
class StatisticsAdmin(ReadOnly, CardListAdmin):
    explanation = (
        "Dittos are the answers that another player gave too. After three plays a card is dull if "
        "half its slots stay blank, if nine answers in ten are dittos, or, in Double Ditto, if "
        "only one in five is."
    )
    list_display = ["card", "plays", "dittos", "blanks", "challenges", "commonest"]
    list_display_links = None
    list_filter = [Plays, base.InDeck, CardStatus]
    list_per_page = 50
    actions = ["retire"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        cards = _cards_open_to(request).prefetch_related("deck")
        return statistics.with_statistics(cards).order_by("-plays", "position")

    @admin.display(ordering="text")
    def card(self, card: Any) -> str:
        url = reverse("admin:decks_card_change", args=[card.id])
        mark = "Retired" if card.retired else _DULL.get(card.dull)
        badge = format_html(' <span class="badge warn">{}</span>', mark) if mark else ""
        return format_html('<a href="{}">{}</a>{}', url, card.text, badge)

    @admin.display(ordering="plays")
    def plays(self, card: Any) -> int:
        return card.plays

    @admin.display(ordering="ditto_rate")
    def dittos(self, card: Any) -> str:
        return _percent(card.ditto_rate)

    @admin.display(ordering="blank_rate")
    def blanks(self, card: Any) -> str:
        return _percent(card.blank_rate)

    @admin.display(ordering="challenges")
    def challenges(self, card: Any) -> int:
        return card.challenges

    @admin.display(description="commonest answers")
    def commonest(self, card: Any) -> str:
        answers = statistics.commonest_answers(card, 5) if card.plays else []
        return ", ".join(f"{answer.text} ({answer.count})" for answer in answers)


class Decision(forms.Form):
    a = forms.CharField()
    b = forms.CharField()
    ruling = forms.ChoiceField(choices=[(name, name) for name in ("same", "different", "none")])

    def __init__(self, data: Any, cards: QuerySet[Card]) -> None:
        super().__init__(data)
        self.fields["card"] = forms.ModelChoiceField(cards)


class PairsAdmin(ReadOnly):
    """A page of pairs of answers, each with buttons that make a curator's ruling of it."""

    title: str
    template: str

    def lines(self, cards: QuerySet[Card]) -> Any:
        raise NotImplementedError

    def described(self, lines: list[Any]) -> Sequence[Any]:
        return lines

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        cards = _cards_open_to(request)
        if request.method == "POST":
            if (decision := Decision(request.POST, cards)).is_valid():
                with base.refusal_as_message(request):
                    _decide(request, **decision.cleaned_data)
            return redirect(request.get_full_path())

        deck = base.chosen_deck(request)
        lines = self.lines(cards.filter(deck=deck) if deck else cards)
        page = Paginator(lines, 50).get_page(request.GET.get("page"))
        context = {"title": self.title, "page": page, "pairs": self.described(list(page))}
        context |= self.admin_site.each_context(request)
        context |= base.deck_context(request, deck) if deck else {}
        return TemplateResponse(request, self.template, context)


@admin.register(PlayedPair)
class QueueAdmin(PairsAdmin):
    title = "Pairs to rule on"
    template = "admin/cards/queue.html"
    lines = staticmethod(queue.waiting)

    def described(self, lines: list[Any]) -> Sequence[Any]:
        return queue.described(lines)


def _cards_open_to(request: HttpRequest) -> QuerySet[Card]:
    return Card.objects.exclude(deck__scope__in=base.closed_scopes(request))


def _decide(request: HttpRequest, card: Card, a: str, b: str, ruling: str) -> None:
    if ruling == "none":
        queue.dismiss(card, a, b)
    else:
        rulings.rule(card, a, b, ruling == "same", base.curator_of(request))
        verdict = "match" if ruling == "same" else "do not match"
        messages.success(request, f"In new games, “{a}” and “{b}” {verdict} on “{card}”.")


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
