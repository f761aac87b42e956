from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from msgspec import UNSET

from accounts import scopes
from accounts.models import Role
from accounts.roles import has_role, require_role
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from decks import access, advice, editing, versions
from decks.api.access import curated_deck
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
from decks.text import MAX_NOTE
from decks.versions import CardChange
from eventlog.errors import NotFound


class Decks(Endpoint):
    @operation("list_decks", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: DeckFilter) -> Page[DeckView]:
        """List the decks that a game can use, the starter decks first.

        A league's own decks are listed for its organizers, and under `league`.
        """
        decks = (
            _listed(caller, query).select_related("published").order_by("-starter", "name", "id")
        )
        for field in ("kind", "language", "audience"):
            if value := getattr(query, field):
                decks = decks.filter(**{field: value})
        if query.tag:
            decks = decks.filter(tagged(query.tag))
        return page_of(request, query, decks, lambda page: [DeckView.of(deck) for deck in page])

    @operation("create_deck", status=201)
    def post(self, caller: Caller, once: Once, body: NewDeck) -> DeckView:
        """Create an empty deck. For a curator, or an organizer of its `league`."""
        access.require_editor(caller, scope_of(body.league))
        deck = Deck(
            name=body.name,
            kind=body.kind,
            language=body.language,
            audience=body.audience,
            tags=",".join(body.tags),
            scope=scope_of(body.league),
        )
        made = once.make(UUID, lambda: editing.save_deck(deck).id)
        found = curated_deck(caller, made)
        return DeckView.of(found, advice.about_details(found))


class OneDeck(Endpoint):
    @operation("get_deck", confined=True)
    def get(self, caller: Caller, deck: UUID) -> DeckView:
        """Describe a deck, without its cards."""
        found = Deck.objects.select_related("published").filter(id=deck).first()
        if found is None or not (found.published or access.may_edit(caller, found.scope)):
            raise NotFound("deck")
        return DeckView.of(found)

    @operation("edit_deck")
    def patch(self, caller: Caller, once: Once, deck: UUID, body: DeckEdit) -> DeckView:
        """Change a deck's details, archive it, or hand it to a league."""
        if body.league not in (UNSET, curated_deck(caller, deck).league):
            require_role(caller, Role.CURATOR)

        def edit() -> None:
            found = versions.lock_deck(deck)
            apply_edit(body, found)
            editing.save_deck(found)

        once.do(edit)
        found = curated_deck(caller, deck)
        return DeckView.of(found, advice.about_details(found))

    @operation("delete_deck")
    def delete(self, caller: Caller, once: Once, deck: UUID) -> None:
        """Delete a deck that was never published."""
        once.make_in_bulk(type(None), lambda: editing.delete_deck(curated_deck(caller, deck)))


class Draft(Endpoint):
    @operation("get_deck_draft")
    def get(self, caller: Caller, deck: UUID) -> DraftView:
        """Say whether the draft can be published, and what to know first."""
        found = curated_deck(caller, deck)
        cards = versions.playable_cards(found)
        warnings = advice.before_publishing(found, cards)
        return DraftView(found.revision, len(cards), versions.obstacles(found, cards), warnings)


class Publish(Endpoint):
    @operation("publish_deck")
    def post(self, caller: Caller, once: Once, deck: UUID, body: Publication) -> DeckView:
        """Publish the draft as the version that new games use.

        A deck that cannot be played is refused with `deck_not_playable`, and every reason is in
        `reasons`. A draft with no changes makes no new version.
        """
        found = curated_deck(caller, deck)
        note = editing.checked("note", body.note, MAX_NOTE, blank=True)
        once.do(lambda: versions.publish(found, caller.id, note, seen=body.revision))
        warnings = advice.before_publishing(found, versions.playable_cards(found))
        return DeckView.of(curated_deck(caller, deck), warnings)


class Versions(Endpoint):
    @operation("list_deck_versions")
    def get(
        self, request: HttpRequest, caller: Caller, deck: UUID, query: Paged
    ) -> Page[DeckVersionView]:
        """List a deck's published versions, newest first."""
        found = curated_deck(caller, deck).versions.all()
        return page_of(request, query, found, lambda page: [DeckVersionView.of(v) for v in page])


class Changes(Endpoint):
    @operation("list_deck_changes")
    def get(
        self, request: HttpRequest, caller: Caller, deck: UUID, query: ChangesQuery
    ) -> Page[CardChange]:
        """List how the draft differs from a published version, and who changed it."""
        found = curated_deck(caller, deck)
        version = versions.version_of(found, query.since)
        return page_of(request, query, versions.changes_since(found, version))


def _listed(caller: Caller, query: DeckFilter) -> QuerySet[Deck]:
    is_curator, own = has_role(caller, Role.CURATOR), access.organized_by(caller)
    if scope := scope_of(query.league):
        if not is_curator:
            scopes.require_reader(caller, scope, "league")
        if query.drafts:
            access.require_editor(caller, scope)
        decks = Deck.objects.filter(scope=scope)
    elif not query.drafts:
        decks = Deck.objects.filter(scope__in=["", *own])
    elif own and not is_curator:
        decks = Deck.objects.filter(scope__in=own)
    else:
        require_role(caller, Role.CURATOR)
        decks = Deck.objects.all()
    return decks if query.drafts else decks.filter(published__isnull=False, archived=False)
