from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from msgspec import UNSET

from accounts.models import EVERYWHERE, Role
from accounts.permissions import CURATE
from accounts.roles import has_role
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from decks import access, advice, editing, versions
from decks.api.shapes import (
    ChangesQuery,
    DeckEdit,
    DeckFilter,
    DeckVersionView,
    DeckView,
    DraftView,
    NewDeck,
    Publication,
    apply_edit,
)
from decks.models import Deck, scope_of, tagged
from decks.starter import not_in_english
from decks.text import MAX_NOTE
from decks.versions import CardChange


class Decks(Endpoint):
    @operation("list_decks", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: DeckFilter) -> Page[DeckView]:
        """List the decks that a game can use, the starter decks first, English before the rest.

        A league's own decks are listed for its organizers, and under `league`.
        """
        decks = _listed(caller, query).select_related("published")
        decks = decks.alias(later=Q(id__in=not_in_english()))
        decks = decks.order_by("-starter", "later", "name", "id")
        for field in ("kind", "language", "audience"):
            if value := getattr(query, field):
                decks = decks.filter(**{field: value})
        if query.tag:
            decks = decks.filter(tagged(query.tag))
        return page_of(request, query, decks, lambda page: [DeckView.of(deck) for deck in page])

    @operation("create_deck", status=201)
    def post(self, caller: Caller, once: Once, body: NewDeck) -> DeckView:
        """Create an empty deck. For a curator, or an organizer of its `league`."""
        _require_editor(caller, body.league)
        deck = Deck(
            name=body.name,
            kind=body.kind,
            language=body.language,
            audience=body.audience,
            tags=",".join(body.tags),
            scope=scope_of(body.league),
        )
        made = once.make(UUID, lambda: editing.save_deck(deck).id)
        found = gate.admit(caller, access.EDIT, made)
        return DeckView.of(found, advice.about_details(found))


class OneDeck(Endpoint):
    @operation("get_deck", needs=access.SEE, confined=True)
    def get(self, caller: Caller, deck: Deck) -> DeckView:
        """Describe a deck, without its cards."""
        return DeckView.of(deck)

    @operation("edit_deck", needs=access.EDIT)
    def patch(self, caller: Caller, once: Once, deck: Deck, body: DeckEdit) -> DeckView:
        """Change a deck's details, archive it, or hand it to a league."""
        if body.league not in (UNSET, deck.league):
            _require_editor(caller, None)

        def edit() -> None:
            found = versions.lock_deck(deck.id)
            apply_edit(body, found)
            editing.save_deck(found)

        once.do(edit)
        deck.refresh_from_db()
        return DeckView.of(deck, advice.about_details(deck))

    @operation("delete_deck", needs=access.EDIT)
    def delete(self, caller: Caller, once: Once, deck: Deck) -> None:
        """Delete a deck that was never published."""
        once.make_in_bulk(type(None), lambda: editing.delete_deck(deck))


class Draft(Endpoint):
    @operation("get_deck_draft", needs=access.EDIT)
    def get(self, caller: Caller, deck: Deck) -> DraftView:
        """Say whether the draft can be published, and what to know first."""
        cards = versions.playable_cards(deck)
        warnings = advice.before_publishing(deck, cards)
        return DraftView(deck.revision, len(cards), versions.obstacles(deck, cards), warnings)


class Publish(Endpoint):
    @operation("publish_deck", needs=access.EDIT)
    def post(self, caller: Caller, once: Once, deck: Deck, body: Publication) -> DeckView:
        """Publish the draft as the version that new games use.

        A deck that cannot be played is refused with `deck_not_playable`, and every reason is in
        `reasons`. A draft with no changes makes no new version.
        """
        note = editing.checked("note", body.note, MAX_NOTE, blank=True)
        once.do(lambda: versions.publish(deck, caller.id, note, seen=body.revision))
        warnings = advice.before_publishing(deck, versions.playable_cards(deck))
        deck.refresh_from_db()
        return DeckView.of(deck, warnings)


class Versions(Endpoint):
    @operation("list_deck_versions", needs=access.EDIT)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[DeckVersionView]:
        """List a deck's published versions, newest first."""
        found = deck.versions.all()
        return page_of(request, query, found, lambda page: [DeckVersionView.of(v) for v in page])


class Changes(Endpoint):
    @operation("list_deck_changes", needs=access.EDIT)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: ChangesQuery
    ) -> Page[CardChange]:
        """List how the draft differs from a published version, and who changed it."""
        version = versions.version_of(deck, query.since)
        return page_of(request, query, versions.changes_since(deck, version))


def _require_editor(caller: Caller, league: UUID | None) -> None:
    if league:
        gate.admit(caller, access.EDIT_OWN, league)
    else:
        gate.require(caller, CURATE, EVERYWHERE)


def _listed(caller: Caller, query: DeckFilter) -> QuerySet[Deck]:
    is_curator, own = has_role(caller, Role.CURATOR), access.organized_by(caller)
    if query.league:
        permission = access.EDIT_OWN if query.drafts else access.LIST_OWN
        decks = Deck.objects.filter(scope=gate.admit(caller, permission, query.league))
    elif not query.drafts:
        decks = Deck.objects.filter(scope__in=["", *own])
    elif own and not is_curator:
        decks = Deck.objects.filter(scope__in=own)
    else:
        _require_editor(caller, None)
        decks = Deck.objects.all()
    return decks if query.drafts else decks.filter(published__isnull=False, archived=False)
