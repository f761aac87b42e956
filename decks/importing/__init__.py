"""The one importer behind the admin, the API and the command line: read, plan, then store."""

from decks.importing.entries import Reading
from decks.importing.reading import read_cards, typed_cards
from decks.importing.storing import ImportReport, held_reading, hold, import_cards, preview

__all__ = [
    "ImportReport",
    "Reading",
    "held_reading",
    "hold",
    "import_cards",
    "preview",
    "read_cards",
    "typed_cards",
]
