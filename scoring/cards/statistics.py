"""How each card has played, and which cards are dull."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple
from uuid import UUID

from cachetools import LRUCache
from django.db.models import QuerySet

from decks.models import Card
from games.rules.kinds import KINDS
from scoring.cards import letters, rates
from scoring.cards.models import CardPlay
from scoring.cards.rates import Rate, Sample
from scoring.cards.tallies import Tally, shown, tallies

Dullness = Literal["too_hard", "too_obvious", "too_open"]

_AT_ONCE = 200
# By card and the stamp of its plays, as pooling reads every one of them.
_ditto_rates: LRUCache[tuple[UUID, int, int], Rate | None] = LRUCache(50_000)
_lock = threading.Lock()


class Figures(NamedTuple):
    plays: int = 0
    sheets: int = 0
    challenges: int = 0
    dittos: Rate | None = None
    blanks: Rate | None = None
    dull: Dullness | None = None

    @property
    def ditto_rate(self) -> float | None:
        return self.dittos.share if self.dittos else None

    @property
    def blank_rate(self) -> float | None:
        return self.blanks.share if self.blanks else None


def figures_of(cards: QuerySet[Card]) -> defaultdict[UUID, Figures]:
    """A card that has not been played has blank ones."""
    # Not as a subquery: just after an import, PostgreSQL would join every card to every other.
    whole_decks = Card.objects.filter(deck__in=set(cards.values_list("deck_id", flat=True)))
    by_letter = tallies(whole_decks)
    hopeless = letters.hopeless_for(whole_decks, by_letter)
    kinds = {id: kind for id, kind in cards.values_list("id", "deck__kind") if id in by_letter}
    totals = {card: Tally.total(by_letter[card].values()) for card in kinds}
    dittos = _pooled(totals)

    found: defaultdict[UUID, Figures] = defaultdict(Figures)
    for card, total in totals.items():
        fair = Tally.total(t for face, t in by_letter[card].items() if face not in hopeless[card])
        dull = _dullness(kinds[card], dittos[card], fair.blanks)
        found[card] = Figures(
            total.plays, total.sheets, total.challenges, dittos[card], total.blanks, dull
        )
    return found


def in_order(cards: Sequence[UUID], figures: Mapping[UUID, Figures], order: str) -> list[UUID]:
    """By a figure, falling if it starts with "-". Cards without that figure come last."""
    name, sign = order.lstrip("-"), -1 if order.startswith("-") else 1

    def place(card: UUID) -> tuple[bool, float]:
        figure = getattr(figures[card], name)
        return figure is None, sign * (figure or 0)

    return sorted(cards, key=place)


def _dullness(kind: str, dittos: Rate | None, blanks: Rate | None) -> Dullness | None:
    dittos_score = KINDS[kind].scoring_outcome is KINDS[kind].when_shared
    if blanks and blanks.interval.low >= 0.5:
        return "too_hard"
    if dittos and dittos.share >= 0.9 and dittos.interval.low >= 0.8:
        return "too_obvious"
    if dittos and dittos_score and dittos.share <= 0.2 and dittos.interval.high <= 0.3:
        return "too_open"
    return None


def _pooled(totals: Mapping[UUID, Tally]) -> dict[UUID, Rate | None]:
    keys = {card: (card, total.plays, total.stamp) for card, total in totals.items()}
    with _lock:
        found = {card: _ditto_rates[key] for card, key in keys.items() if key in _ditto_rates}
    missing = [card for card in keys if card not in found]
    for start in range(0, len(missing), _AT_ONCE):
        samples: dict[UUID, list[Sample]] = {card: [] for card in missing[start : start + _AT_ONCE]}
        plays = CardPlay.objects.filter(shown(), card__in=list(samples))
        for card, *sample in plays.values_list("card", *Sample._fields):
            samples[card].append(Sample(*sample))
        fresh = {card: rates.ditto_rate(some) for card, some in samples.items()}
        with _lock:
            _ditto_rates.update({keys[card]: rate for card, rate in fresh.items()})
        found |= fresh
    return found
