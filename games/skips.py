"""Skipping a card: finding another, and keeping the tables of a heat on the same ones."""

from collections.abc import Sequence
from itertools import islice
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.dispatch import Signal

from decks import dealing
from decks.models import DeckVersion
from games import directory, play
from games.models import Listing
from games.rules import repairs
from games.rules.context import Authority
from games.rules.pieces import Card, PlayerId
from games.rules.state import GameOrRoom

# Sent with `heat`. Its tournament answers with the ids of the cards that it cannot spare.
choosing_spare = Signal()


def at_table(game: UUID, number: int, by: PlayerId, authority: Authority) -> None:
    """In one transaction, so that every table of its heat skips the card, or none does."""
    heat = play.load(game).state.heat
    ids = Listing.objects.filter(heat=heat).values_list("id", flat=True) if heat else [game]
    tables = {id: play.lock(id) for id in sorted(ids)}
    here = tables.pop(game)
    others = [table.state for table in tables.values()]
    before = here.state.skips
    cards = spare(here.state, others)
    play.perform_on(here, by, repairs.skip, number, cards, authority=authority)
    if here.state.skips != before:
        for table in tables.values():
            play.perform_on(table, by, repairs.follow_skip, number, cards)


def spare(state: GameOrRoom, others: Sequence[GameOrRoom] = ()) -> tuple[Card, ...]:
    """A hand that was never in the deal, and that these players have seen least. Perhaps none."""
    if state.deal.letters or not state.deal.cards:
        return ()
    used = {card.id for card in state.deal.cards}.union(*(s.cards_seen for s in (state, *others)))
    if state.heat:
        answers: list[Any] = choosing_spare.send(Card, heat=state.heat)
        used.update(*(cards for _, cards in answers))
    hands = [hand for hand in _hands(state) if used.isdisjoint(card.id for card in hand)]
    SystemRandom().shuffle(hands)
    seen = directory.seen_lately(islice(state.seats, state.rules.max_players))
    return min(hands, key=lambda hand: sum(seen[card.id] for card in hand), default=())


def _hands(state: GameOrRoom) -> list[tuple[Card, ...]]:
    if state.own_cards:
        return [(Card(note, note, ""),) for note in state.own_cards]
    dealt_from = DeckVersion.objects.filter(id__in={card.deck_version for card in state.deal.cards})
    decks = state.decks or sorted(set(dealt_from.values_list("deck", flat=True)))
    if state.has_bots:
        decks = dealing.for_bots(state.kind, decks)
    stock = dealing.stock(state.kind, decks, draft=state.draft)
    return [tuple(Card(c.id, c.deck_version, c.text) for c in hand) for hand in stock.hands]
