"""The rulings in force on a card, for a game or a room. `rulings` plugs in its own at start-up."""

import logging
import threading
from collections.abc import Callable, Sequence
from uuid import UUID

from cachetools import TTLCache, cached
from django.db import InterfaceError, OperationalError

import matching
from decks import dealing
from games.rules.hall import Docketed
from games.rules.pieces import Card
from games.rules.protocols import GameOrRoom
from games.rules.questions import on
from matching import DoubtReason, Ruling

log = logging.getLogger(__name__)

Cards = tuple[UUID, ...]

# From a league's scope, a heat and some cards.
precedents: Callable[[str, UUID | None, Cards], Sequence[Ruling]]
# From a heat and a round's number: all that are in force, the oldest first.
docket: Callable[[UUID, int], list[Docketed]]


def on_cards(play: GameOrRoom, cards: Sequence[Card]) -> list[Ruling]:
    """The curators' rulings and the precedents, for the matcher."""
    return _on_cards(*_place(play, cards))


def in_hall(heat: UUID | None, number: int) -> list[Docketed]:
    return docket(heat, number) if heat else []


def doubt(play: GameOrRoom, cards: Sequence[Card], card: Card, text: str) -> DoubtReason | None:
    """A quick word for a writer who can still fix an answer to one of these cards."""
    if not (play.rules.answers_can_be_challenged and matching.is_warm(play.language)):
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
        found += precedents(scope, heat, cards)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        log.exception("Could not read the precedents, so judging goes on without them")
    return found


# Drafts come too often to ask afresh.
_lately_on_cards = cached(TTLCache(maxsize=256, ttl=10), lock=threading.Lock())(_on_cards)
