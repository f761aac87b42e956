"""The rulings in force when a card is judged. Higher apps register their sources at start-up."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from uuid import UUID

from cachetools import TTLCache, cached
from django.db import InterfaceError, OperationalError

from decks import dealing
from games.rules.hall import HallRuling
from games.rules.questions import CardRulings

log = logging.getLogger(__name__)

# From a scope, a heat, a language and some cards' ids.
Precedents = Callable[[str, UUID | None, str, Sequence[UUID]], Mapping[UUID, CardRulings]]
# From a heat and a round's number: all that are in force, the oldest first.
HallRulings = Callable[[UUID, int], Sequence[HallRuling]]

_precedents: list[Precedents] = []
_hall_rulings: list[HallRulings] = []


def register_precedents(source: Precedents) -> None:
    _precedents.append(source)


def register_hall_rulings(source: HallRulings) -> None:
    _hall_rulings.append(source)


def on_cards(
    scope: str, heat: UUID | None, language: str, cards: Sequence[UUID]
) -> dict[UUID, CardRulings]:
    """The curators' rulings and the precedents, for the matcher."""
    found: dict[UUID, CardRulings] = {**dealing.rulings_for(cards)}
    for source in _precedents:
        try:
            for card, rulings in source(scope, heat, language, cards).items():
                found[card] = (*found.get(card, ()), *rulings)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            log.exception("Could not read the precedents, so judging goes on without them")
    return found


@cached(TTLCache(maxsize=256, ttl=10), lock=threading.Lock())
def lately_on_cards(
    scope: str, heat: UUID | None, language: str, cards: tuple[UUID, ...]
) -> dict[UUID, CardRulings]:
    """For drafts, which come too often to ask afresh."""
    return on_cards(scope, heat, language, cards)


def in_hall(heat: UUID | None, number: int) -> list[HallRuling]:
    return [ruling for source in _hall_rulings for ruling in source(heat, number)] if heat else []
