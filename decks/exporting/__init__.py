"""A deck's draft as a file. Retired cards are left out; all else imports back unchanged."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from django.http import HttpResponse

from common.http.downloads import attachment
from common.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx
from decks.document import CardDocument, DeckDocument
from decks.models import Deck
from decks.text import split_tags

Format = Literal["csv", "xlsx", "json", "pdf"]
MEDIA_TYPES: dict[Format, str] = {
    "csv": CSV_TYPE,
    "xlsx": XLSX_TYPE,
    "json": "application/json",
    "pdf": "application/pdf",
}


def download(deck: Deck, format: Format) -> HttpResponse:
    return attachment(export(deck, format), MEDIA_TYPES[format], deck.name, format)


def export(deck: Deck, format: Format) -> bytes:
    cards = _cards(deck)
    match format:
        case "csv":
            return write_csv(*_table(deck, cards))
        case "xlsx":
            return write_xlsx(*_table(deck, cards), sheet=deck.name)
        case "json":
            document = DeckDocument(deck.name, deck.language, deck.audience, cards)
            return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"
        case "pdf":
            from decks.exporting.paper import printable  # its fonts are slow to load

            return printable(deck.name, deck.needs, deck.language, cards)


def _cards(deck: Deck) -> list[CardDocument]:
    """List by list. Spares come first, where a reader cannot take them for part of a list."""
    lists: dict[str, list[CardDocument]] = {"": []}
    rows = deck.cards.filter(retired=False).values_list("text", "tags", "examples", "list_name")
    for text, tags, examples, name in rows:
        card = CardDocument(text, split_tags(tags), examples, name, deck.never_rolled.get(name, ""))
        lists.setdefault(name, []).append(card)
    return [card for cards in lists.values() for card in cards]


def _table(deck: Deck, cards: Sequence[CardDocument]) -> tuple[list[str], list[list[str | int]]]:
    columns: dict[str, Sequence[str | int]] = {"text": [card.text for card in cards]}
    if deck.needs.has_lists:
        columns["list"] = [card.list for card in cards]
    if any(card.never_rolled for card in cards):
        columns["never_rolled"] = [card.never_rolled for card in cards]
    columns["tags"] = [", ".join(card.tags) for card in cards]
    if any(card.examples for card in cards):
        columns["examples"] = [" | ".join(card.examples) for card in cards]
    # This column tells the importer that a card such as "1. FC Köln players" is not numbered.
    columns["number"] = range(1, len(cards) + 1)
    return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]
