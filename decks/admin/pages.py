"""A deck's own pages: adding cards with a preview, the review, publishing and exports."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from common.spreadsheets import BadFile, read_upload
from common.wording import numeral
from decks import advice, editing, exporting, importing, versions
from decks.admin.base import (
    PASTED,
    curator_of,
    deck_context,
    deck_url,
    refusal_as_message,
    remind_to_publish,
    source_name,
    visible_decks,
)
from decks.admin.forms import PublishForm, UploadForm
from decks.models import Deck
from decks.review import drafts
from decks.review.findings import Flaw
from decks.text import MAX_CARD, card_key
from eventlog.errors import NotFound, Refusal

_PAGE = 100
_WARNINGS_A_PAGE = 50
_REVIEW_SECONDS = 2  # after which a page shows progress instead


def add_cards(request: HttpRequest, deck: UUID) -> HttpResponse:
    found = get_object_or_404(Deck, id=deck)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    errors, layout = [], None
    if form.is_valid():
        file, pasted = form.cleaned_data["file"], form.cleaned_data["pasted"]
        try:
            data, name = (read_upload(file), file.name) if file else (pasted.encode(), PASTED)
            reading = importing.read_cards(
                data,
                name,
                found.needs,
                column=form.cleaned_data["column"],
                header_row=form.cleaned_data["header_row"],
            )
        except BadFile as bad:
            errors, layout = bad.errors, bad.extra.get("layout")
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
        else:
            held = importing.hold(found, reading, curator_of(request))
            return redirect("admin:decks_deck_held", deck, held)
    return _page(request, found, "import", form=form, errors=errors, layout=layout)


def preview(request: HttpRequest, deck: UUID, held: UUID) -> HttpResponse:
    found = get_object_or_404(Deck, id=deck)
    with refusal_as_message(request):
        reading = importing.held_reading(found, held)
        if request.method == "POST":
            report = importing.import_cards(found, reading, curator_of(request))
            messages.success(
                request,
                _("Cards added: %(added)s. Games get them when you publish.")
                % {"added": numeral(report.added)},
            )
            return redirect(deck_url("decks_deck_publish", found))
        plan, report = importing.preview(found, reading, visible_decks(request))
        context = {
            "source": source_name(reading.source),
            "report": report,
            "duplicates": plan.duplicates,
        }
        return _page(request, found, "preview", page=_paged(request, plan.new), **context)
    return redirect(deck_url("decks_deck_import", found))


def review(request: HttpRequest, deck: UUID) -> HttpResponse:
    found = get_object_or_404(Deck, id=deck)
    if request.method != "POST":
        return _page(request, found, "review", **_reviewed(request, found))
    action, warning = request.POST.get("action"), request.POST.get("warning")
    with refusal_as_message(request):
        text = editing.checked("text", request.POST.get("text", ""), MAX_CARD)
        if action == "retire":
            copies = found.cards.filter(key=card_key(text))
            if editing.set_retired(copies, True, curator_of(request)):
                messages.success(request, _("“%(text)s” was retired.") % {"text": text})
                remind_to_publish(request, Deck.objects.filter(id=deck))
        elif warning in list(Flaw):
            drafts.set_dismissed(found, text, Flaw(warning), action == "dismiss")
    # Warnings are also shown in a preview, and on the Publish page.
    back = request.headers.get("Referer", "")
    return redirect(
        back if url_has_allowed_host_and_scheme(back, request.get_host()) else request.path
    )


def lists(request: HttpRequest, deck: UUID) -> HttpResponse:
    found = get_object_or_404(Deck, id=deck)
    if request.method == "POST":
        rows = zip(*map(request.POST.getlist, ["name", "was", "never_rolled"]), strict=False)
        for name, was, letters in rows:
            if letters != was:  # only what this curator changed
                with refusal_as_message(request, about=name):
                    editing.set_never_rolled(found, name, letters)
                    messages.success(
                        request, _("The letters of “%(name)s” were saved.") % {"name": name}
                    )
        remind_to_publish(request, Deck.objects.filter(id=deck))
        return redirect(request.get_full_path())
    listed = [
        (name, size, size in found.needs.allowed_sizes, found.never_rolled.get(name, ""))
        for name, size in found.list_sizes().items()
        if name
    ]
    return _page(request, found, "lists", page=_paged(request, listed))


def publish(request: HttpRequest, deck: UUID) -> HttpResponse:
    found = get_object_or_404(Deck, id=deck)
    form = PublishForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_as_message(request):
            note, seen = form.cleaned_data["note"], form.cleaned_data["revision"]
            version = versions.publish(found, curator_of(request), note, seen=seen)
            messages.success(
                request,
                _("Published. New games use version %(number)s.") % {"number": version.number},
            )
            return redirect(deck_url("decks_deck_change", found))

    since = request.GET.get("since", "")[:9]
    try:
        base = versions.version_of(found, int(since) if since.isdecimal() else None)
    except NotFound:
        raise Http404 from None
    changes, cards = versions.changes_since(found, base), versions.playable_cards(found)
    return _page(
        request,
        found,
        "publish",
        form=form,
        base=base,
        counts=_counted(changes),
        page=_paged(request, changes),
        **_reviewed(request, found, page="1"),
        obstacles=versions.obstacles(found, cards),
        warnings=advice.before_publishing(found, cards),
    )


def export(request: HttpRequest, deck: UUID, format: Any) -> HttpResponse:
    if format not in exporting.MEDIA_TYPES:
        raise Http404
    return exporting.download(get_object_or_404(Deck, id=deck), format)


def _counted(changes: list[versions.CardChange]) -> list[str]:
    def in_words(change: str, count: int) -> str:
        # Translators: these count cards, as in "Since version 2: 3 added, 1 retired".
        return {
            "added": ngettext("%(count)s added", "%(count)s added", count),
            "edited": ngettext("%(count)s edited", "%(count)s edited", count),
            "moved": ngettext("%(count)s moved", "%(count)s moved", count),
            "retired": ngettext("%(count)s retired", "%(count)s retired", count),
            # Translators: the number of lists whose letters never rolled have changed.
            "letters": ngettext("%(count)s letters", "%(count)s letters", count),
        }[change] % {"count": numeral(count)}

    return [in_words(*each) for each in Counter(change.change for change in changes).items()]


def _reviewed(request: HttpRequest, deck: Deck, page: str | None = None) -> dict[str, Any]:
    review = drafts.of_draft(deck, visible_decks(request), _REVIEW_SECONDS)
    dismissed = "dismissed" in request.GET
    pages = Paginator(review.dismissed if dismissed else review.warnings, _WARNINGS_A_PAGE)
    found = pages.get_page(page or request.GET.get("page"))
    return {"review": review, "dismissed": dismissed, "found": found}


def _page(request: HttpRequest, deck: Deck, name: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request) | deck_context(request, deck)
    return TemplateResponse(request, f"admin/decks/deck/{name}.html", context)


def _paged(request: HttpRequest, items: list[Any]) -> Any:
    return Paginator(items, _PAGE).get_page(request.GET.get("page"))
