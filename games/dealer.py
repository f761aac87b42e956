"""Shuffling decks into a deal."""

from collections.abc import Collection, Mapping, Sequence
from random import Random, SystemRandom
from uuid import UUID

from decks import dealing
from eventlog.errors import Refusal
from games import directory
from games.rules.kinds import Kind
from games.rules.pieces import Card, Deal
from games.rules.settings import Settings
from games.rules.state import Game

# Seeded afresh from the system for each deal, so that no card drawn gives away the next.
_seeds = SystemRandom()


def deal_for(game: Game) -> Deal:
    default = dealing.practice_deck if game.has_bots else dealing.starter_deck
    decks = game.decks or [default(game.kind)]
    seen = directory.seen_lately(player for player, seat in game.seats.items() if not seat.bot)
    return deal(game.rules, decks, game.settings, game.rounds_total, seen=seen)


def deal(
    kind: Kind,
    decks: Sequence[UUID],
    settings: Settings,
    rounds: int,
    *,
    seen: Mapping[UUID, int],
    barred: Collection[UUID] = (),
) -> Deal:
    """The least `seen` cards, at random among equals, and never one that is `barred`."""
    stock = dealing.stock(kind.name, decks)
    hands = [hand for hand in stock.hands if not all(card.id in barred for card in hand)]
    needed = kind.hands_needed(rounds)
    if len(hands) < needed:
        what = "cards" if kind.prompts == 1 else "lists"
        raise Refusal(
            "not_enough_cards",
            f"This needs {needed} {what} and there are {len(hands)}: {needed - len(hands)} short.",
        )
    chance = Random(_seeds.getrandbits(256))
    chance.shuffle(hands)
    if seen:
        hands.sort(key=lambda hand: sum(seen.get(card.id, 0) for card in hand))
    cards = tuple(Card(c.id, c.deck_version, c.text) for hand in hands[:needed] for c in hand)
    rulings = dealing.rulings_for(card.id for card in cards)
    return Deal(stock.language, cards, kind.roll(settings, chance), rulings)
