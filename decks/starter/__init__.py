"""The decks that every installation begins with. Once loaded they are the curators' to change."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from uuid import UUID, uuid5

import msgspec
from django.db import transaction

from decks.document import DeckDocument
from decks.kinds import all_kinds
from decks.models import Card, Deck
from decks.text import card_key, join_tags
from decks.versions import publish
from eventlog.errors import Invalid

# A starter deck has one id everywhere, so its primary key keeps two processes from both loading it.
_NAMESPACE = UUID("6f1d3c52-8a0e-4c57-9b0f-2d7c41e5a9b3")


def load_starter_decks() -> None:
    for kind in all_kinds():
        for practice in (False, True):
            if _file(kind.name, practice).is_file():
                ensure_starter_deck(kind.name, practice=practice)


def ensure_starter_deck(kind: str, *, practice: bool) -> UUID:
    file = _file(kind, practice)
    deck_id = uuid5(_NAMESPACE, file.name)
    if not Deck.objects.filter(id=deck_id).exists():
        if not file.is_file():
            raise Invalid("deck", "This game comes with no such deck, so choose one.")
        _load(deck_id, kind, practice, msgspec.json.decode(file.read_bytes(), type=DeckDocument))
    return deck_id


@cache
def shipped_keys() -> frozenset[str]:
    """Of the cards that come with the program, and so are no secret."""
    found = (file for file in files(__name__).iterdir() if file.name.endswith(".json"))
    decks = (msgspec.json.decode(file.read_bytes(), type=DeckDocument) for file in found)
    return frozenset(card_key(card.text) for deck in decks for card in deck.cards)


def _file(kind: str, practice: bool) -> Traversable:
    return files(__name__) / f"{kind}{'.practice' if practice else ''}.json"


@transaction.atomic
def _load(deck_id: UUID, kind: str, practice: bool, document: DeckDocument) -> None:
    deck, created = Deck.objects.get_or_create(
        id=deck_id,
        defaults={
            "name": document.name,
            "kind": kind,
            "language": document.language,
            "audience": document.audience,
            "starter": not practice,
            "practice": practice,
            "revision": 1,
        },
    )
    if not created:
        return
    Card.objects.bulk_create(
        Card(
            deck=deck,
            text=card.text,
            key=card_key(card.text),
            list_name=card.list,
            tags=join_tags(card.tags),
            examples=card.examples,
            position=position,
            added_in=deck.revision,
        )
        for position, card in enumerate(document.cards)
    )
    publish(deck, by=None)
