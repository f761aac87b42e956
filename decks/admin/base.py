"""What the curators' pages share: a deck's tabs, asking before an action, showing refusals."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse

from decks.models import Deck
from eventlog.errors import Invalid, Refusal


class Tab(NamedTuple):
    title: str
    view: str  # takes the deck's id, or else is a list that filters on `?deck=`


# Apps above decks may add their own.
TABS = [
    Tab("Overview", "decks_deck_change"),
    Tab("Cards", "decks_card_changelist"),
    Tab("Add cards", "decks_deck_import"),
    Tab("Near-duplicates", "decks_deck_lookalikes"),
    Tab("Publish", "decks_deck_publish"),
]


def deck_url(view: str, deck: Deck) -> str:
    if view.endswith("_changelist"):
        return f"{reverse(f'admin:{view}')}?deck={deck.id}"
    return reverse(f"admin:{view}", args=[deck.id])


def deck_context(request: HttpRequest, deck: Deck) -> dict[str, Any]:
    urls = {tab.title: deck_url(tab.view, deck) for tab in TABS}
    tabs = [(title, url, request.path.startswith(url.split("?")[0])) for title, url in urls.items()]
    return {"deck": deck, "tabs": tabs, "title": deck.name, "subtitle": None}


def curator_of(request: HttpRequest) -> UUID:
    assert isinstance(request.user.pk, UUID)
    return request.user.pk


def as_id(text: str | None) -> UUID | None:
    try:
        return UUID(text or "")
    except ValueError:
        return None


def chosen_deck(request: HttpRequest) -> Deck | None:
    chosen = as_id(request.GET.get("deck"))
    return Deck.objects.filter(id=chosen).first() if chosen else None


class InDeck(admin.SimpleListFilter):
    title = "deck"
    parameter_name = "deck"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(id), name) for id, name in Deck.objects.values_list("id", "name")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(deck_id=id) if (id := as_id(self.value())) else queryset


class DeckListAdmin(admin.ModelAdmin):
    """A list that becomes one of a deck's tabs when it is filtered to that deck."""

    explanation = ""
    change_list_template = "admin/decks/list_in_deck.html"
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        deck = chosen_deck(request)
        context = deck_context(request, deck) if deck else {}
        title = self.opts.verbose_name_plural or ""
        return super().changelist_view(
            request, {"title": title.capitalize(), "explanation": self.explanation, **context}
        )


def ask(request: HttpRequest, question: str, button: str, label: str = "") -> HttpResponse | None:
    """A page that asks about a bulk action and then repeats it, or None once it was answered.

    With a label it also asks for a text, which arrives as `answer`.
    """
    if "answered" in request.POST:
        return None
    repeated = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"title": question, "button": button, "label": label, "repeated": repeated}
    return TemplateResponse(
        request, "admin/decks/ask.html", admin.site.each_context(request) | context
    )


@contextmanager
def refusal_as_message(request: HttpRequest, about: str = "") -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, f"{about}: {refusal.detail}" if about else refusal.detail)


@contextmanager
def refusal_as_form_error(form: forms.BaseForm) -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        for error in invalid.extra["errors"]:
            field = {"list": "list_name"}.get(error["field"], error["field"])
            form.add_error(field if field in form.fields else None, error["message"])
    except Refusal as refusal:
        form.add_error(None, ValidationError(refusal.detail))
