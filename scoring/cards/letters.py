"""How each list plays under each letter, and striking the letters that are hopeless."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Annotated
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from decks import editing
from decks.models import Card, Deck
from decks.versions import lock_deck
from eventlog.errors import Invalid, Refusal
from games.rules.kinds import KINDS
from games.rules.letters import Die, default_die, split_faces
from scoring.cards.tallies import Tallies, Tally, tallies


class LetterRates(Struct):
    letter: str
    sheets: int
    blank_rate: float
    struck_rate: Annotated[float | None, Meta(description="Of the answers that were written.")]


class CategoryLetters(Struct):
    card: UUID
    text: str
    letters: Annotated[list[LetterRates | None], Meta(description="In the order of its list's.")]


class ListLetters(Struct):
    name: str
    letters: Annotated[list[LetterRates], Meta(description="Those played, over the whole list.")]
    hopeless: Annotated[list[str], Meta(description="Mostly left blank, and still rolled.")]
    never_rolled: str
    categories: list[CategoryLetters]


def heat_maps(deck: Deck) -> list[ListLetters]:
    """Of the draft's lists that have been played."""
    cards = deck.cards.filter(retired=False).exclude(list_name="")
    played = tallies(cards)
    lists: dict[str, dict[UUID, str]] = defaultdict(dict)
    for id, text, name in cards.values_list("id", "text", "list_name"):
        lists[name][id] = text
    maps = (_heat_map(deck, name, texts, played) for name, texts in lists.items())
    return [each for each in maps if each.letters]


def hopeless_for(cards: QuerySet[Card], played: Tallies) -> defaultdict[UUID, list[str]]:
    """For each card, the letters under which its whole list is mostly blank."""
    lists = defaultdict(list)
    in_lists = cards.filter(retired=False).exclude(list_name="")
    for id, deck, name in in_lists.values_list("id", "deck", "list_name"):
        lists[deck, name].append(id)
    found: defaultdict[UUID, list[str]] = defaultdict(list)
    for ids in lists.values():
        found |= dict.fromkeys(ids, _hopeless(_of_list(ids, played)))
    return found


@transaction.atomic
def strike(deck: Deck, name: str, letter: str) -> None:
    """Add it to the letters that the list never rolls. Twice is harmless."""
    deck = lock_deck(deck.id)
    if not letter.isalpha() or len(split_faces(face := Die.faces_of(letter, deck.language))) > 1:
        raise Invalid("letter", _("Give one letter."))
    name = editing.list_named(deck.cards.all(), name)
    never = dict.fromkeys([*never_rolled(deck, name), face.strip()])
    left = Die(default_die(deck.language), deck.language).without(f"{' '.join(never)} ")
    if len(left) < KINDS[deck.kind].tournament_rounds:
        raise Refusal("not_enough_letters", _("That would leave too few letters for a game."))
    editing.set_never_rolled(deck, name, ", ".join(never))


def _heat_map(deck: Deck, name: str, texts: Mapping[UUID, str], played: Tallies) -> ListLetters:
    whole, never = _of_list(texts, played), never_rolled(deck, name)

    def row(card: UUID) -> list[LetterRates | None]:
        own = played.get(card, {})
        return [_rates(letter, own[letter]) if letter in own else None for letter in whole]

    return ListLetters(
        name,
        [_rates(letter, tally) for letter, tally in whole.items()],
        [letter for letter in _hopeless(whole) if letter not in never],
        deck.never_rolled.get(name, ""),
        [CategoryLetters(card, text, row(card)) for card, text in texts.items()],
    )


def _of_list(cards: Iterable[UUID], played: Tallies) -> dict[str, Tally]:
    """By letter. One sheet has a line for every category, and counts once."""
    parts = defaultdict(list)
    for card in cards:
        for letter, tally in played.get(card, {}).items():
            parts[letter].append(tally)
    return {
        letter: Tally.total(some)._replace(sheets=max(tally.sheets for tally in some))
        for letter, some in sorted(parts.items())
    }


def _hopeless(whole: Mapping[str, Tally]) -> list[str]:
    return [letter for letter, t in whole.items() if t.blanks and t.blanks.interval.low >= 0.5]


def _rates(letter: str, tally: Tally) -> LetterRates:
    struck = tally.struck / tally.answers if tally.answers else None
    return LetterRates(letter, tally.sheets, 1 - tally.answers / tally.slots, struck)


def never_rolled(deck: Deck, name: str) -> list[str]:
    typed = deck.never_rolled.get(name, "").strip(", ")
    return split_faces(Die.faces_of(typed, deck.language)) if typed else []
