from collections import Counter
from typing import Any

from django.contrib import admin
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest

from decks.admin.base import as_id, chosen_deck
from decks.models import Card, tagged
from decks.text import split_tags

_MOST_CHOICES = 40


class ChoiceFilter(admin.SimpleListFilter):
    """Fixed choices, each a label and a condition. The one keyed None applies unless asked."""

    options: dict[str | None, tuple[str, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in self.options.items() if key]

    def choices(self, changelist: Any) -> Any:
        default, *others = super().choices(changelist)
        return [default | {"display": self.options[None][0]}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.options.get(self.value(), self.options[None])[1])


class DeckStatus(ChoiceFilter):
    title = parameter_name = "status"
    options = {
        None: ("All", Q()),
        "published": ("Published", Q(published__isnull=False, archived=False)),
        "edited": ("Has unpublished changes", ~Q(revision=F("published_revision"))),
        "archived": ("Archived", Q(archived=True)),
    }


class CardStatus(ChoiceFilter):
    title = parameter_name = "status"
    options = {
        None: ("In the draft", Q(retired=False)),
        "new": ("Never published", Q(added_in__gt=F("deck__published_revision"))),
        "retired": ("Retired", Q(retired=True)),
        "all": ("All", Q()),
    }


class Tagged(admin.SimpleListFilter):
    title = parameter_name = "tag"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        rows = model_admin.model.objects.all()
        if model_admin.model is Card and (deck := chosen_deck(request)):
            rows = deck.cards.all()
        combinations = rows.order_by().values_list("tags", flat=True).distinct()
        tags = Counter(tag for text in combinations for tag in split_tags(text))
        return sorted((tag, tag) for tag, _ in tags.most_common(_MOST_CHOICES))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(tagged(tag)) if (tag := self.value()) else queryset


class InList(admin.SimpleListFilter):
    title = parameter_name = "list"
    _SPARES = " "  # no list is named so

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        deck = chosen_deck(request)
        if deck is None or not deck.needs.has_lists:
            return []
        sizes = deck.list_sizes()
        # Those that need work come first.
        names = sorted(
            sizes, key=lambda name: bool(name) and sizes[name] in deck.needs.allowed_sizes
        )
        return [
            (name or self._SPARES, f"{name or 'Spares'} ({sizes[name]})")
            for name in names[:_MOST_CHOICES]
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(list_name=name.strip()) if (name := self.value()) else queryset


class FromImport(admin.SimpleListFilter):
    title = parameter_name = "upload"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        deck = chosen_deck(request)
        latest = deck.imports.filter(done=True).order_by("-at")[:5] if deck else []
        return [(str(found.id), f"{found.source}, {found.at:%d %b %H:%M}") for found in latest]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(imported_id=id) if (id := as_id(self.value())) else queryset
