"""Reviewing a draft or some new cards, and dismissing what was found.

`visible` is always the decks whose cards the reader may see: see `access.editable`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from threading import Lock
from time import monotonic
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import get_language

from decks.models import Deck, Dismissal
from decks.review.checks import Rival, Step, Text, rivals, steps
from decks.review.findings import CardWarning, Flaw
from decks.text import card_key

# Reviewing takes time, so more cards than this are reviewed only where progress can be shown.
MOST_REVIEWED_UNASKED = 2000


class Review(NamedTuple):
    progress: float  # 1 when it is complete
    warnings: list[CardWarning]
    dismissed: list[CardWarning]


def of_draft(deck: Deck, visible: Sequence[Deck], seconds: float = inf) -> Review:
    """Works for about that long. Asking again carries on, unless a deck has changed."""
    others = tuple(rivals(deck, visible))
    decks = deck, *(other.deck for other in others)
    state = get_language(), tuple((each.revision, each.name) for each in decks)
    run = _run(deck, others, state)
    try:
        return _sorted_out(deck, *run.advance(seconds))
    except Exception:
        _run.cache_clear()  # a run that failed must not pass for a complete one
        raise


def of_new_cards(
    deck: Deck, texts: Iterable[str], earlier: Sequence[str], visible: Sequence[Deck]
) -> list[CardWarning]:
    taken = steps(deck, [Text(None, text) for text in texts], rivals(deck, visible), earlier)
    return _sorted_out(deck, 1, [warning for step in taken for warning in step.found]).warnings


def set_dismissed(deck: Deck, text: str, warning: Flaw, dismissed: bool = True) -> None:
    """It goes by the card's words, so it can come before an import, and ends with a rewording."""
    which = {"deck": deck, "key": card_key(text), "warning": warning}
    if dismissed:
        Dismissal.objects.bulk_create([Dismissal(**which)], ignore_conflicts=True)
    else:
        Dismissal.objects.filter(**which).delete()


class _Run:
    def __init__(self, deck: Deck, others: Sequence[Rival]) -> None:
        rows = deck.cards.filter(retired=False).values_list("id", "text")
        cards = [Text(*row) for row in rows]
        self._places: dict[UUID | None, int] = {card.card: at for at, card in enumerate(cards)}
        self._steps, self._lock = steps(deck, cards, others), Lock()
        self._progress = 0.0
        self._found: list[CardWarning] = []

    def advance(self, seconds: float) -> Step:
        until = monotonic() + seconds
        with self._lock:
            while self._progress < 1:
                self._progress, found = next(self._steps)
                self._found += found
                if monotonic() >= until:
                    break
            return Step(self._progress, sorted(self._found, key=self._place))

    def _place(self, found: CardWarning) -> tuple[bool, int]:
        """In a copy of a deck every card is a repeat, which must not bury the other warnings."""
        return found.warning is Flaw.IN_ANOTHER_DECK, self._places[found.card]


@lru_cache(maxsize=4)
def _run(deck: Deck, others: tuple[Rival, ...], state: object) -> _Run:
    """Decks are equal by id, so `state` tells revisions and readers' languages apart."""
    return _Run(deck, others)


def _sorted_out(deck: Deck, progress: float, found: list[CardWarning]) -> Review:
    gone = set(Dismissal.objects.filter(deck_id=deck.id).values_list("key", "warning"))
    review = Review(progress, [], [])
    for each in found:
        is_gone = gone and (card_key(each.text), each.warning) in gone
        (review.dismissed if is_gone else review.warnings).append(each)
    return review
