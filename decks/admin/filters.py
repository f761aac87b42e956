from collections import Counter
from typing import Any

from django.contrib import admin
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from decks.admin.base import as_id, chosen_deck, source_name
from decks.models import Card, tagged
from decks.text import split_tags

_MOST_CHOICES = 40


class ChoiceFilter(admin.SimpleListFilter):
    """Fixed choices, each a label and a condition. The one keyed None applies unless asked."""

    options: dict[str | None, tuple[Any, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _where) in self.options.items() if key]

    def choices(self, changelist: Any) -> Any:
        default, *others = super().choices(changelist)
        return [default | {"display": self.options[None][0]}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.options.get(self.value(), self.options[None])[1])


class DeckStatus(ChoiceFilter):
    title = gettext_lazy("status")
    parameter_name = "status"
    options = {
        None: (gettext_lazy("All"), Q()),
        "published": (gettext_lazy("Published"), Q(published__isnull=False, archived=False)),
        "edited": (gettext_lazy("Has unpublished changes"), ~Q(revision=F("published_revision"))),
        "archived": (gettext_lazy("Archived"), Q(archived=True)),
    }


class CardStatus(ChoiceFilter):
    title = gettext_lazy("status")
    parameter_name = "status"
    options = {
        None: (gettext_lazy("In the draft"), Q(retired=False)),
        "new": (gettext_lazy("Never published"), Q(added_in__gt=F("deck__published_revision"))),
        "retired": (gettext_lazy("Retired"), Q(retired=True)),
        "all": (gettext_lazy("All"), Q()),
    }


class Tagged(admin.SimpleListFilter):
    title = gettext_lazy("tag")
    parameter_name = "tag"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        rows = model_admin.model.objects.all()
        if model_admin.model is Card and (deck := chosen_deck(request)):
            rows = deck.cards.all()
        combinations = rows.order_by().values_list("tags", flat=True).distinct()
        tags = Counter(tag for text in combinations for tag in split_tags(text))
        return sorted((tag, tag) for tag, _uses in tags.most_common(_MOST_CHOICES))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(tagged(tag)) if (tag := self.value()) else queryset


class InList(admin.SimpleListFilter):
    title = gettext_lazy("list")
    parameter_name = "list"
    _SPARES = " "  # no list is named so

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        deck = chosen_deck(request)
        if deck is None or not deck.needs.has_lists:
            return []
        sizes = deck.list_sizes()
        spares = _("Spares")
        # Those that need work come first.
        names = sorted(
            sizes, key=lambda name: bool(name) and sizes[name] in deck.needs.allowed_sizes
        )
        return [
            (name or self._SPARES, f"{name or spares} ({sizes[name]})")
            for name in names[:_MOST_CHOICES]
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(list_name=name.strip()) if (name := self.value()) else queryset


class FromImport(admin.SimpleListFilter):
    title = pgettext_lazy("noun", "upload")
    parameter_name = "upload"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        deck = chosen_deck(request)
        latest = deck.imports.filter(done=True).order_by("-at")[:5] if deck else []
        return [
            (
                str(found.id),
                f"{source_name(found.source)}, {date_format(found.at, 'SHORT_DATETIME_FORMAT')}",
            )
            for found in latest
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(imported_id=id) if (id := as_id(self.value())) else queryset
