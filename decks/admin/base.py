"""What the curators' pages share: a deck's tabs, asking before an action, showing refusals."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from accounts import scopes
from common.http.callers import Caller
from decks import access
from decks.models import Deck
from decks.text import card_key
from eventlog.errors import Invalid, Refusal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Tab(NamedTuple):
    title: "StrOrPromise"
    view: str  # takes the deck's id, or else is a list that filters on `?deck=`
    for_lists: bool = False  # shown only if the deck has lists


# Translators: stands for a file's name, where cards were pasted instead.
PASTED = gettext_noop("Pasted")

# Apps above decks may add their own.
TABS = [
    Tab(gettext_lazy("Overview"), "decks_deck_change"),
    Tab(gettext_lazy("Cards"), "decks_card_changelist"),
    Tab(gettext_lazy("Lists"), "decks_deck_lists", for_lists=True),
    Tab(gettext_lazy("Add cards"), "decks_deck_import"),
    Tab(pgettext_lazy("of a deck's cards", "Review"), "decks_deck_review"),
    Tab(gettext_lazy("Publish"), "decks_deck_publish"),
]


def deck_url(view: str, deck: Deck) -> str:
    if view.endswith("_changelist"):
        return f"{reverse(f'admin:{view}')}?deck={deck.id}"
    return reverse(f"admin:{view}", args=[deck.id])


def deck_context(request: HttpRequest, deck: Deck) -> dict[str, Any]:
    shown = [tab for tab in TABS if deck.needs.has_lists or not tab.for_lists]
    urls = {tab.title: deck_url(tab.view, deck) for tab in shown}
    tabs = [(title, url, request.path.startswith(url.split("?")[0])) for title, url in urls.items()]
    return {"deck": deck, "tabs": tabs, "title": deck.name, "subtitle": None}


def curator_of(request: HttpRequest) -> UUID:
    assert isinstance(request.user.pk, UUID)
    return request.user.pk


def _caller(request: HttpRequest) -> Caller:
    return Caller(curator_of(request), token=curator_of(request))


def visible_decks(request: HttpRequest) -> list[Deck]:
    return access.editable(_caller(request))


def as_id(text: str | None) -> UUID | None:
    try:
        return UUID(text or "")
    except ValueError:
        return None


def chosen_deck(request: HttpRequest) -> Deck | None:
    chosen = as_id(request.GET.get("deck"))
    return Deck.objects.filter(id=chosen).first() if chosen else None


def deck_labels() -> dict[UUID, str]:
    """Their names, with enough beside those that share one to tell them apart."""
    decks = list(Deck.objects.all())
    uses = Counter(card_key(deck.name) for deck in decks)
    return {
        deck.id: _("%(deck)s (%(game)s, made %(when)s)")
        % {
            "deck": deck.name,
            "game": deck.needs.title,
            "when": date_format(deck.created_at, "DATETIME_FORMAT"),
        }
        if uses[card_key(deck.name)] > 1
        else deck.name
        for deck in decks
    }


def source_name(source: str) -> str:
    return _(source) if source == PASTED else source


def closed_scopes(request: HttpRequest) -> list[str]:
    """The private leagues that this curator is not in. They edit its decks, and see no more."""
    caller = _caller(request)
    return [scope for scope in scopes.names() if not scopes.may_read(caller, scope)]


def league_labels(request: HttpRequest) -> dict[str, str]:
    closed = {
        s: _("A private league, %(id)s…") % {"id": s.partition(":")[2][:8]}
        for s in closed_scopes(request)
    }
    return dict(sorted((scopes.names() | closed).items(), key=lambda item: item[1].casefold()))


def warn(request: HttpRequest, warnings: Iterable[str]) -> None:
    for warning in warnings:
        messages.warning(request, warning)


def remind_to_publish(request: HttpRequest, decks: Iterable[Deck]) -> None:
    for deck in decks:
        if deck.published_id and deck.has_changes:
            reminder = _(
                "Games of %(deck)s deal the same cards as before until you "
                '<a href="%(url)s">publish</a>.'
            )
            parts = {"deck": escape(deck.name), "url": deck_url("decks_deck_publish", deck)}
            messages.warning(request, SafeString(reminder % parts))


class InDeck(admin.SimpleListFilter):
    title = gettext_lazy("deck")
    parameter_name = "deck"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(id), label) for id, label in deck_labels().items()]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(deck_id=id) if (id := as_id(self.value())) else queryset


class DeckListAdmin(admin.ModelAdmin):
    """A list that becomes one of a deck's tabs when it is filtered to that deck."""

    explanation: "StrOrPromise" = ""
    change_list_template = "admin/decks/list_in_deck.html"
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        deck = chosen_deck(request)
        context = deck_context(request, deck) if deck else {}
        title = self.opts.verbose_name_plural or ""
        return super().changelist_view(
            request, {"title": capfirst(title), "explanation": self.explanation, **context}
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
            field = {"list": "list_name", "league": "scope"}.get(error["field"], error["field"])
            form.add_error(field if field in form.fields else None, error["message"])
    except Refusal as refusal:
        form.add_error(None, ValidationError(refusal.detail))
