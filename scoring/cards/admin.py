from collections.abc import Sequence
from secrets import token_urlsafe
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts import tokens
from common.http.addresses import public_url
from decks import rulings
from decks.admin import base
from decks.admin.cards import CardListAdmin
from decks.admin.filters import CardStatus, ChoiceFilter
from decks.models import Card, Deck
from rooms import access
from scoring.cards import letters, playtests, queue, statistics
from scoring.cards.answers import commonest_answers
from scoring.cards.models import CardPlay, CardStatistics, Letters, PlayedPair, Playtest
from scoring.cards.rates import Rate
from scoring.cards.tallies import shown

_PLAYTESTS = "cards_playtest_changelist"

base.TABS += [
    base.Tab(gettext_lazy("Playtests"), _PLAYTESTS),
    base.Tab(gettext_lazy("Statistics"), "cards_cardstatistics_changelist"),
    base.Tab(gettext_lazy("Letters"), "cards_letters_changelist", for_lists=True),
    base.Tab(gettext_lazy("Pairs"), "cards_playedpair_changelist"),
]

_DULL = {
    "too_hard": gettext_lazy("Too hard"),
    "too_obvious": gettext_lazy("Too obvious"),
    "too_open": gettext_lazy("Too open"),
}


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
    title = pgettext_lazy("how a card plays", "play")
    parameter_name = "play"
    options = {
        None: (gettext_lazy("Played"), Q()),
        "dull": (gettext_lazy("Dull"), Q()),
        "too_hard": (gettext_lazy("Dull: too hard"), Q()),
        "too_obvious": (gettext_lazy("Dull: too obvious"), Q()),
        "too_open": (gettext_lazy("Dull: too open"), Q()),
        "disputed": (gettext_lazy("Challenged"), Q(challenges__gt=0)),
        "never": (gettext_lazy("Never played"), Q()),
    }

    def queryset(self, request: HttpRequest, cards: Any) -> Any:
        chosen = self.value() if self.value() in self.options else None
        plays = CardPlay.objects.filter(shown(), self.options[chosen][1], card=OuterRef("id"))
        cards = cards.filter(~Exists(plays) if chosen == "never" else Exists(plays))
        if wanted := {reason for reason in _DULL if chosen in (reason, "dull")}:
            figures = statistics.figures_of(cards)
            return cards.filter(id__in=[id for id in figures if figures[id].dull in wanted])
        return cards


class CardsByFigures(ChangeList):
    """The database cannot sort by rates that are pooled across games."""

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        figures = statistics.figures_of(self.queryset)
        ids = list(self.queryset.values_list("id", flat=True))
        columns = self.get_ordering_field_columns().items()
        chosen = [("-" if way == "desc" else "", self.list_display[n]) for n, way in columns]
        for sign, name in reversed(chosen if "o" in self.params else [("-", "sheets")]):
            if name != "card":
                ids = statistics.in_order(ids, figures, f"{sign}{name}")
        if self.multi_page and not (self.show_all and self.can_show_all):
            ids = list(Paginator(ids, self.list_per_page).page(self.page_num))
        cards = self.root_queryset.in_bulk(ids)
        self.result_list = [cards[id] for id in ids if id in cards]
        for card in self.result_list:
            card.figures = figures[card.id]


@admin.register(CardStatistics)
class StatisticsAdmin(ReadOnly, CardListAdmin):
    explanation = gettext_lazy(
        "Dittos are the answers that another player would give too at a table of six."
        " The true rate very likely lies in the range beside it, and a card is dull "
        "only when that is sure."
    )
    list_display = ["card", "sheets", "ditto_rate", "blank_rate", "challenges", "commonest"]
    list_display_links = None
    list_filter = [base.InDeck, Plays, CardStatus]
    list_per_page = 50
    actions = ["retire", "playtest"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return _cards_open_to(request).prefetch_related("deck")

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return CardsByFigures

    @admin.action(description=pgettext_lazy("verb", "Playtest"))
    def playtest(self, request: HttpRequest, cards: QuerySet[Card]) -> HttpResponse | None:
        deck = cards[0].deck
        with base.refusal_as_message(request):
            playtests.start_once(deck, [card.id for card in cards], base.curator_of(request))
            return redirect(base.deck_url(_PLAYTESTS, deck))
        return None

    @admin.display(description=gettext_lazy("card"), ordering="text")
    def card(self, card: Any) -> str:
        url = reverse("admin:decks_card_change", args=[card.id])
        mark = _("Retired") if card.retired else _DULL.get(card.figures.dull)
        badge = format_html(' <span class="badge warn">{}</span>', mark) if mark else ""
        return format_html('<a href="{}">{}</a>{}', url, card.text, badge)

    # Any field makes a column sortable. `CardsByFigures` does the sorting.
    @admin.display(description=gettext_lazy("sheets"), ordering="added_in")
    def sheets(self, card: Any) -> int:
        return card.figures.sheets

    @admin.display(description=gettext_lazy("dittos"), ordering="added_in")
    def ditto_rate(self, card: Any) -> str:
        return _percent(card.figures.dittos)

    @admin.display(description=gettext_lazy("blanks"), ordering="added_in")
    def blank_rate(self, card: Any) -> str:
        return _percent(card.figures.blanks)

    @admin.display(description=gettext_lazy("challenges"), ordering="added_in")
    def challenges(self, card: Any) -> int:
        return card.figures.challenges

    @admin.display(description=gettext_lazy("commonest answers"))
    def commonest(self, card: Any) -> str:
        answers = commonest_answers(card, 5) if card.figures.plays else []
        return ", ".join(f"{answer.text} ({answer.count})" for answer in answers)


class DeckPage(ReadOnly):
    """One of a deck's tabs, which has no meaning without the deck."""

    template: str

    def content(self, request: HttpRequest, deck: Deck) -> dict[str, Any]:
        raise NotImplementedError

    def act(self, request: HttpRequest, deck: Deck) -> HttpResponse | None:
        raise NotImplementedError

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}  # which keeps it off the index

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        deck = base.chosen_deck(request)
        if deck is None:
            return redirect("admin:decks_deck_changelist")
        if not self.has_view_permission(request) or deck.scope in base.closed_scopes(request):
            raise PermissionDenied
        if request.method == "POST":
            with base.refusal_as_message(request):
                if elsewhere := self.act(request, deck):
                    return elsewhere
            return redirect(request.get_full_path())
        context = self.admin_site.each_context(request) | base.deck_context(request, deck)
        return TemplateResponse(request, self.template, context | self.content(request, deck))


@admin.register(Letters)
class LettersAdmin(DeckPage):
    template = "admin/cards/letters.html"

    def content(self, request: HttpRequest, deck: Deck) -> dict[str, Any]:
        return {"page": Paginator(letters.heat_maps(deck), 20).get_page(request.GET.get("page"))}

    def act(self, request: HttpRequest, deck: Deck) -> None:
        name, letter = request.POST.get("list", ""), request.POST.get("letter", "")
        letters.strike(deck, name, letter)
        messages.success(
            request, _("“%(name)s” no longer rolls %(letter)s.") % {"name": name, "letter": letter}
        )
        base.remind_to_publish(request, Deck.objects.filter(id=deck.id))


@admin.register(Playtest)
class PlaytestsAdmin(DeckPage):
    template = "admin/cards/playtests.html"

    def content(self, request: HttpRequest, deck: Deck) -> dict[str, Any]:
        rooms = playtests.running(deck, base.curator_of(request))
        links = [(room, public_url(request, f"/join/{room.state.code}")) for room in rooms]
        return {"playtests": links, "usual": playtests.USUAL_CARDS}

    def act(self, request: HttpRequest, deck: Deck) -> HttpResponse | None:
        curator = base.curator_of(request)
        if "room" not in request.POST:
            playtests.start_once(deck, None, curator)
        for room in playtests.running(deck, curator):
            if room.id == base.as_id(request.POST.get("room")):
                return redirect(_remote_link(room.id, curator))
        return None


class Decision(forms.Form):
    a = forms.CharField()
    b = forms.CharField(required=False)
    ruling = forms.ChoiceField(choices=[(name, name) for name in ("same", "different", "none")])

    def __init__(self, data: Any, cards: QuerySet[Card]) -> None:
        super().__init__(data)
        self.fields["card"] = forms.ModelChoiceField(cards)


class PairsAdmin(ReadOnly):
    """A page of pairs of answers, each with buttons that make a curator's ruling of it."""

    title: Any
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
    title = gettext_lazy("Pairs and answers to rule on")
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
        if b and ruling == "same":
            said = _("In new games, “%(answer)s” and “%(other)s” match on “%(card)s”.") % {
                "answer": a,
                "other": b,
                "card": card,
            }
        elif b:
            said = _("In new games, “%(answer)s” and “%(other)s” do not match on “%(card)s”.") % {
                "answer": a,
                "other": b,
                "card": card,
            }
        elif ruling == "same":
            said = _("In new games, “%(answer)s” counts on “%(card)s”.") % {
                "answer": a,
                "card": card,
            }
        else:
            said = _("In new games, “%(answer)s” is struck out on “%(card)s”.") % {
                "answer": a,
                "card": card,
            }
        messages.success(request, said)


def _remote_link(room: UUID, host: UUID) -> str:
    """The pages know nothing of the admin's session."""
    secret = token_urlsafe(32)
    tokens.issue_link(host, access.scope_of(room), secret, single_use=True)
    return tokens.LINK_PATH + secret


def _percent(rate: Rate | None) -> str:
    if rate is None:
        return "-"
    spread = f"{100 * rate.interval.low:.0f}–{rate.interval.high:.0%}"
    return format_html('{} <span class="quiet nowrap">{}</span>', f"{rate.share:.0%}", spread)
