from copy import deepcopy
from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from common.wording import numeral
from decks import advice, editing, versions
from decks.admin import pages
from decks.admin.base import (
    ask,
    curator_of,
    deck_context,
    deck_url,
    league_labels,
    refusal_as_message,
    warn,
)
from decks.admin.filters import DeckStatus, Tagged
from decks.admin.forms import DeckForm
from decks.models import Card, Deck


@admin.register(Deck)
class DeckAdmin(admin.ModelAdmin):
    form = DeckForm
    list_display = ["name", "kind", "language", "audience", "tags", "size", "status"]
    list_filter = ["kind", DeckStatus, "language", "audience", Tagged]
    search_fields = ["name", "tags"]
    actions = ["publish", "archive", "delete"]
    show_facets = admin.ShowFacets.NEVER

    class Media:
        css = {"all": ["decks/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        shown = Q(cards__imported=None) | Q(cards__imported__done=True)
        size = Count("cards", filter=shown & Q(cards__retired=False))
        decks = Deck.objects.annotate(size=size, version=F("published__number"))
        return decks.order_by("archived", "name", "id")

    @admin.display(description=gettext_lazy("cards"), ordering="size")
    def size(self, deck: Any) -> str:
        url = deck_url("decks_card_changelist", deck)
        return format_html('<a href="{}">{}</a>', url, numeral(deck.size))

    @admin.display(description=gettext_lazy("status"))
    def status(self, deck: Any) -> str:
        if deck.archived:
            style, text = "quiet", _("Archived")
        elif not deck.version:
            style, text = "quiet", _("Not published")
        elif deck.has_changes:
            style, text = "warn", _("Edited since version %(version)s") % {"version": deck.version}
        else:
            style, text = "good", _("Version %(version)s") % {"version": deck.version}
        return format_html('<span class="badge {}">{}</span>', style, text)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Decks")})

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        labels = league_labels(request)

        @admin.display(description=_("league"), ordering="scope")
        def league(deck: Deck) -> str:
            return labels.get(deck.scope, _("A deleted league")) if deck.scope else ""

        owned = Deck.objects.exclude(scope="").exists()
        return [*self.list_display, *([league] if owned else [])]

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        own = {obj.scope: _("A deleted league")} if obj else {}
        leagues = deepcopy(form.base_fields["scope"])
        choices = {"": ""} | own | {"": _("None: everyone may play it")} | league_labels(request)
        leagues.choices = choices  # type: ignore[attr-defined]
        form.base_fields["scope"] = leagues
        return form

    def get_fields(self, request: HttpRequest, deck: Any = None) -> Any:
        return [field for field in DeckForm.Meta.fields if deck or field != "archived"] + ["stamp"]

    def get_readonly_fields(self, request: HttpRequest, deck: Any = None) -> list[str]:
        return ["kind"] if deck else []

    def has_delete_permission(self, request: HttpRequest, deck: Any = None) -> bool:
        """Django would delete a large deck in one long transaction. See the `delete` action."""
        return False

    def save_model(self, request: HttpRequest, deck: Deck, form: Any, change: bool) -> None:
        warn(request, advice.about_details(editing.save_deck(deck)))

    def response_add(self, request: HttpRequest, deck: Deck, *args: Any) -> HttpResponse:
        if "_save" not in request.POST:
            return super().response_add(request, deck, *args)
        return redirect(deck_url("decks_deck_import", deck))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if deck := kwargs.get("obj"):
            stored = Deck.objects.get(id=deck.id)  # the form may have put bad values in `deck`
            cards = Card.objects.filter(deck=stored)
            context |= deck_context(request, stored) | {
                "in_draft": cards.filter(retired=False).count(),
                "retired": cards.filter(retired=True).count(),
                "versions": stored.versions.select_related("published_by")[:10],
                "formats": {
                    "csv": "CSV",
                    "xlsx": "Excel",
                    "json": "JSON",
                    "pdf": _("PDF to print"),
                },
            }
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        staff = self.admin_site.admin_view
        return [
            path("<uuid:deck>/import/", staff(pages.add_cards), name="decks_deck_import"),
            path("<uuid:deck>/import/<uuid:held>/", staff(pages.preview), name="decks_deck_held"),
            path("<uuid:deck>/lists/", staff(pages.lists), name="decks_deck_lists"),
            path("<uuid:deck>/publish/", staff(pages.publish), name="decks_deck_publish"),
            path("<uuid:deck>/review/", staff(pages.review), name="decks_deck_review"),
            path("<uuid:deck>/export.<slug:format>", staff(pages.export), name="decks_deck_export"),
            *super().get_urls(),
        ]

    @admin.action(description=gettext_lazy("Publish"))
    def publish(self, request: HttpRequest, decks: QuerySet[Deck]) -> None:
        for deck in decks:
            with refusal_as_message(request, about=deck.name):
                version = versions.publish(deck, curator_of(request))
                messages.success(
                    request,
                    _("New games of %(deck)s use version %(number)s.")
                    % {"deck": deck.name, "number": version.number},
                )
                warn(request, advice.before_publishing(deck, versions.playable_cards(deck)))

    @admin.action(description=pgettext_lazy("verb", "Archive"))
    def archive(self, request: HttpRequest, decks: QuerySet[Deck]) -> None:
        for deck in decks:
            deck.archived = True
            editing.save_deck(deck)
        messages.success(request, _("Decks archived: %(count)s.") % {"count": len(decks)})
        warn(request, (warning for deck in decks for warning in advice.about_details(deck)))

    @admin.action(description=gettext_lazy("Delete, if never published"))
    def delete(self, request: HttpRequest, decks: QuerySet[Deck]) -> HttpResponse | None:
        if page := ask(
            request,
            _("Delete %(decks)s for good?") % {"decks": ", ".join(d.name for d in decks)},
            _("Delete"),
        ):
            return page
        for deck in decks:
            with refusal_as_message(request, about=deck.name):
                editing.delete_deck(deck)
                messages.success(request, _("%(deck)s was deleted.") % {"deck": deck.name})
        return None
