"""The decks that every installation begins with. Once loaded they are the curators' to change.

Each is a file here, `<kind>[.<language>][.practice].json`. The English ones name no language.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple
from uuid import UUID, uuid5

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from decks.document import DeckDocument
from decks.kinds import all_kinds
from decks.models import Card, Deck
from decks.text import card_key, join_tags
from decks.versions import publish
from eventlog.errors import Invalid

# A starter deck has one id everywhere, so its primary key keeps two processes from both loading it.
_NAMESPACE = UUID("6f1d3c52-8a0e-4c57-9b0f-2d7c41e5a9b3")


class DeckFile(NamedTuple):
    kind: str
    language: str = "en"
    practice: bool = False

    @property
    def name(self) -> str:
        language = "" if self.language == "en" else f".{self.language}"
        return f"{self.kind}{language}{'.practice' if self.practice else ''}.json"

    @property
    def id(self) -> UUID:
        return uuid5(_NAMESPACE, self.name)

    def read(self) -> DeckDocument:
        return msgspec.json.decode((files(__name__) / self.name).read_bytes(), type=DeckDocument)


@cache
def deck_files() -> tuple[DeckFile, ...]:
    found = []
    for name in sorted(file.name for file in files(__name__).iterdir()):
        if name.endswith(".json"):
            stem = name.removesuffix(".json")
            kind, _dot, language = stem.removesuffix(".practice").partition(".")
            found.append(DeckFile(kind, language or "en", stem.endswith(".practice")))
    return tuple(found)


def load_starter_decks() -> None:
    kinds = {kind.name for kind in all_kinds()}
    for file in deck_files():
        if file.kind in kinds:
            ensure_loaded(file)


def ensure_loaded(file: DeckFile) -> UUID:
    if not Deck.objects.filter(id=file.id).exists():
        if file not in deck_files():
            raise Invalid("deck", _("This game comes with no such deck, so choose one."))
        _load(file)
    return file.id


def practice_for(deck_id: UUID) -> UUID:
    """A starter deck's practice deck, if its language has one. Any other deck stands for itself."""
    for file in deck_files():
        if file.practice and file._replace(practice=False).id == deck_id:
            return ensure_loaded(file)
    return deck_id


def not_in_english() -> list[UUID]:
    """By file, since a curator may change a deck's language."""
    return [file.id for file in deck_files() if file.language != "en"]


@cache
def shipped_keys() -> frozenset[str]:
    """Of the cards that come with the program, and so are no secret."""
    return frozenset(card_key(card.text) for file in deck_files() for card in file.read().cards)


@transaction.atomic
def _load(file: DeckFile) -> None:
    document = file.read()
    deck, created = Deck.objects.get_or_create(
        id=file.id,
        defaults={
            "name": document.name,
            "kind": file.kind,
            "language": document.language,
            "audience": document.audience,
            "never_rolled": {c.list: c.never_rolled for c in document.cards if c.never_rolled},
            "starter": not file.practice,
            "practice": file.practice,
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
