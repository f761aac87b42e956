"""The plays that a curator may see, added up by card and letter."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Subquery, Sum

from decks.models import Card
from eventlog.models import Checkpoint
from games.models import Listing
from games.rules.state import Status
from leagues.models import League
from scoring.cards.models import PROJECTION, CardPlay
from scoring.cards.rates import Rate, rate_of


class Tally(NamedTuple):
    plays: int = 0
    stamp: int = 0  # the sum of the rows' ids, which are never reused
    sheets: int = 0
    slots: int = 0
    answers: int = 0
    struck: int = 0
    challenges: int = 0

    @classmethod
    def total(cls, parts: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def blanks(self) -> Rate | None:
        return rate_of(self.slots - self.answers, self.slots, self.sheets)


Tallies = Mapping[UUID, Mapping[str, Tally]]  # by card, then by letter, which may be blank


def shown() -> Q:
    """The live rows, but none of a tournament round that is still on: curators play too.

    A private league's count only on its own decks.
    """
    live = Checkpoint.objects.filter(consumer=PROJECTION, live=True).values("id")
    running = Listing.objects.filter(heat__isnull=False, status__in=[Status.PLAYING, Status.PAUSED])
    private = [league.scope for league in League.objects.filter(private=True)]
    return (
        Q(generation=Subquery(live))
        & (Q(heat=None) | ~Q(heat__in=running.values("heat")))
        & (~Q(scope__in=private) | Q(scope=F("card__deck__scope")))
    )


def tallies(cards: QuerySet[Card]) -> Tallies:
    plays = CardPlay.objects.filter(shown(), card__in=cards.values("id"))
    sums = [Count("id"), Sum("id"), *map(Sum, Tally._fields[2:])]
    found: dict[UUID, dict[str, Tally]] = defaultdict(dict)
    for card, letter, *counts in plays.values_list("card", "letter").annotate(*sums):
        found[card][letter] = Tally(*counts)
    return dict(found)
