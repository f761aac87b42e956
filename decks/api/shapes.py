from builtins import list as list_of
from collections.abc import Sequence
from typing import Annotated, Literal
from uuid import UUID

from msgspec import UNSET, Meta, Struct, UnsetType

from common.columns import ColumnChoice, FileOptions
from common.http.paging import Paged
from common.http.parsing import Body
from decks.advice import is_too_rude
from decks.conflicts import stamp_of
from decks.models import Card, CardRuling, Deck, DeckVersion
from decks.text import (
    MAX_ANSWER,
    MAX_CARD,
    MAX_EXAMPLES,
    MAX_LETTERS,
    MAX_NAME,
    MAX_NOTE,
    split_tags,
)
from eventlog.events import Time

DeckName = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, examples=["Pub classics"])]
Kind = Annotated[str, Meta(max_length=40, examples=["double_ditto", "scattergories"])]
Language = Annotated[str, Meta(max_length=20, examples=["en"])]
Audience = Literal["kids", "family", "teens", "adults"]
Tags = Annotated[list[str], Meta(max_length=20)]
CardText = Annotated[str, Meta(min_length=1, max_length=MAX_CARD, examples=["Types of cheeses"])]
ListName = Annotated[str, Meta(max_length=MAX_NAME, description="Blank for a spare card.")]
Answer = Annotated[str, Meta(min_length=1, max_length=MAX_ANSWER)]
OtherAnswer = Annotated[
    str, Meta(max_length=MAX_ANSWER, description="Leave it out for one answer to a category.")
]
Examples = Annotated[
    list[Answer], Meta(max_length=MAX_EXAMPLES, description="What bots answer, likeliest first.")
]
League = Annotated[
    UUID | None, Meta(description="The league that alone plays it. Its organizers may edit it.")
]
NeverRolled = Annotated[str, Meta(max_length=MAX_LETTERS, examples=["Q, X, Z"])]


class NewDeck(Body):
    name: DeckName
    kind: Kind
    language: Language = "en"
    audience: Audience = "family"
    tags: Tags = []
    league: League = None


class DeckEdit(Body):
    name: DeckName | UnsetType = UNSET
    language: Language | UnsetType = UNSET
    audience: Audience | UnsetType = UNSET
    tags: Tags | UnsetType = UNSET
    archived: bool | UnsetType = UNSET
    league: Annotated[
        UUID | UnsetType | None, Meta(description="For curators: hand it over, or take it back.")
    ] = UNSET


class DeckFilter(Paged):
    kind: Kind | None = None
    language: Language | None = None
    audience: Audience | None = None
    tag: str | None = None
    league: Annotated[UUID | None, Meta(description="Only this league's own decks.")] = None
    drafts: Annotated[
        bool, Meta(description="Those that I may edit, unpublished and archived ones too.")
    ] = False


class DeckView(Struct):
    id: UUID
    name: str
    kind: str
    language: str
    audience: str
    tags: list[str]
    version: Annotated[int | None, Meta(description="The one that games use. Null: unpublished.")]
    card_count: Annotated[int, Meta(description="In that version.")]
    has_changes: Annotated[bool, Meta(description="The draft was edited since that version.")]
    starter: Annotated[
        bool, Meta(description="One for each game and language. English is the default.")
    ]
    practice: Annotated[bool, Meta(description="Bots can play it.")]
    archived: bool
    league: League
    warnings: Annotated[list[str], Meta(description="About the change that this call made.")]

    @classmethod
    def of(cls, deck: Deck, warnings: Sequence[str] = ()) -> "DeckView":
        return cls(
            id=deck.id,
            name=deck.name,
            kind=deck.kind,
            language=deck.language,
            audience=deck.audience,
            tags=split_tags(deck.tags),
            version=deck.published.number if deck.published else None,
            card_count=deck.published.card_count if deck.published else 0,
            has_changes=deck.has_changes,
            starter=deck.starter,
            practice=deck.practice,
            archived=deck.archived,
            league=deck.league,
            warnings=list(warnings),
        )


class Publication(Body):
    note: Annotated[str, Meta(max_length=MAX_NOTE)] = ""
    revision: Annotated[
        int | None, Meta(description="The draft's, as I saw it. Refused if it has changed since.")
    ] = None


class DraftView(Struct):
    revision: int
    cards: Annotated[int, Meta(description="How many games would be dealt from.")]
    obstacles: Annotated[list[str], Meta(description="Why it cannot be published.")]
    warnings: list[str]


class ListView(Struct):
    name: Annotated[str, Meta(description="Blank for the spares.")]
    size: int
    never_rolled: NeverRolled


class ListEdit(Body):
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME, examples=["List 1"])]
    never_rolled: NeverRolled


class ListsMade(Struct):
    lists: int


class ImportOptions(FileOptions):
    column: Annotated[
        ColumnChoice, Meta(description="The cards' column: a letter, a number or a heading.")
    ] = ""


class DeckVersionView(Struct):
    id: UUID
    number: int
    card_count: int
    note: str
    by: UUID | None
    at: Time

    @classmethod
    def of(cls, v: DeckVersion) -> "DeckVersionView":
        return cls(v.id, v.number, v.card_count, v.note, v.published_by_id, v.published_at)


class ChangesQuery(Paged):
    since: Annotated[
        int | None, Meta(description="A version's number. The default is the published one.")
    ] = None


class NewCard(Body):
    text: CardText
    tags: Tags = []
    examples: Examples = []
    list: ListName = ""


class CardEdit(Body):
    text: CardText | UnsetType = UNSET
    tags: Tags | UnsetType = UNSET
    examples: Examples | UnsetType = UNSET
    list: ListName | UnsetType = UNSET
    retired: bool | UnsetType = UNSET
    stamp: Annotated[
        str | None, Meta(description="The card's, as I saw it. Refused if it has changed since.")
    ] = None


class CardFilter(Paged):
    search: str | None = None
    tag: str | None = None
    list: str | None = None
    retired: Annotated[bool, Meta(description="List the retired cards instead.")] = False


class CardView(Struct):
    id: UUID
    text: str
    tags: list_of[str]
    examples: list_of[str]
    list: str | None
    retired: bool
    rude: Annotated[bool, Meta(description="It looks rude, in a deck for kids or families.")]
    stamp: Annotated[str, Meta(description="Changes whenever the card does.")]

    @classmethod
    def of(cls, card: Card) -> "CardView":
        return cls(
            card.id,
            card.text,
            split_tags(card.tags),
            card.examples,
            card.list_name or None,
            card.retired,
            rude=is_too_rude(card.deck, card.text),
            stamp=stamp_of(card),
        )


class SimilarCards(Struct):
    card: CardView
    resembles: CardView


class NewCardRuling(Body):
    a: Answer
    same: Annotated[bool, Meta(description="Whether the two match, or the one counts.")]
    b: OtherAnswer = ""


class CardRulingView(Struct):
    id: UUID
    a: str
    b: str
    same: bool
    by: UUID | None
    at: Time

    @classmethod
    def of(cls, ruling: CardRuling) -> "CardRulingView":
        return cls(ruling.id, ruling.a, ruling.b, ruling.same, ruling.by_id, ruling.at)


def apply_edit(edit: DeckEdit | CardEdit, row: Deck | Card) -> None:
    """Copy the fields that were sent."""
    for field in edit.__struct_fields__:
        if (value := getattr(edit, field)) is not UNSET and field != "stamp":
            name = "list_name" if field == "list" else field
            setattr(row, name, ",".join(value) if field == "tags" else value)
