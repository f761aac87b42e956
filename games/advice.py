"""The rulings in force on a card, for a game or a room. `rulings` plugs in its own at start-up."""

import logging
import threading
from collections.abc import Callable, Sequence
from uuid import UUID

from cachetools import TTLCache, cached
from django.db import InterfaceError, OperationalError

import matching
from decks import dealing
from games import matcher
from games.rules.context import Sheet
from games.rules.hall import Docketed
from games.rules.pieces import Card
from games.rules.questions import on
from games.rules.state import GameOrRoom
from matching import DoubtReason, Ruling

log = logging.getLogger(__name__)

Cards = tuple[UUID, ...]


class Sources:
    # From a league's scope, a heat and some cards.
    precedents: Callable[[str, UUID | None, Cards], Sequence[Ruling]]
    # From a heat and a round's number: all that are in force, the oldest first.
    docket: Callable[[UUID, int], list[Docketed]]


sources = Sources()


def on_cards(play: GameOrRoom, cards: Sequence[Card]) -> list[Ruling]:
    """The curators' rulings and the precedents, for the matcher."""
    return _on_cards(*_place(play, cards))


def in_hall(heat: UUID | None, number: int) -> list[Docketed]:
    return sources.docket(heat, number) if heat else []


def doubt(play: GameOrRoom, cards: Sequence[Card], card: Card, text: str) -> DoubtReason | None:
    """A quick word for a writer who can still fix an answer to one of these cards."""
    is_ready = play.rules.answers_can_be_challenged and matcher.can_doubt(play.language)
    return _doubt(play, cards, card, text) if is_ready else None


def doubts_any(play: GameOrRoom, cards: Sequence[Card], sheet: Sheet) -> bool:
    """This decides a clock, so it waits for the language if that is still loading."""
    lines = ((cards[play.rules.prompt_of(slot)], text) for slot, text in enumerate(sheet.answers))
    return any(_doubt(play, cards, card, text) for card, text in lines)


def _doubt(play: GameOrRoom, cards: Sequence[Card], card: Card, text: str) -> DoubtReason | None:
    if not play.rules.answers_can_be_challenged:
        return None
    rulings = on(card, _lately_on_cards(*_place(play, cards)))
    try:
        return matching.doubt(text, play.language, rulings)
    except Exception:
        log.exception("Could not check an answer")
        return None


def _place(play: GameOrRoom, cards: Sequence[Card]) -> tuple[str, UUID | None, Cards]:
    """Whoever plays a league's own deck knows what the league knows of it."""
    ids = () if play.own_cards else tuple(card.id for card in cards)
    return play.scope or play.deck_scope, play.heat, ids


def _on_cards(scope: str, heat: UUID | None, cards: Cards) -> list[Ruling]:
    if not cards:
        return []
    found = dealing.rulings_for(cards)
    try:
        found += sources.precedents(scope, heat, cards)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        log.exception("Could not read the precedents, so judging goes on without them")
    return found


# Drafts come too often to ask afresh.
_lately_on_cards = cached(TTLCache(maxsize=256, ttl=10), lock=threading.Lock())(_on_cards)
