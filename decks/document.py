"""A deck as a JSON document: the shape of the starter files and of the JSON export."""

from builtins import list as list_of

from msgspec import Struct


class CardDocument(Struct, omit_defaults=True):
    text: str
    tags: list_of[str] = []
    examples: list_of[str] = []
    list: str = ""
    never_rolled: str = ""  # its list's letters


class DeckDocument(Struct):
    name: str
    language: str
    audience: str
    cards: list[CardDocument]
