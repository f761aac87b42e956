"""Shuffling decks into a deal."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from random import Random, SystemRandom
from uuid import UUID

from django.utils.translation import ngettext
from msgspec.structs import replace

from decks import dealing
from decks.dealing import Stock, StockCard
from eventlog.errors import Refusal
from games import directory
from games.rules.kinds import Kind
from games.rules.letters import Die, join_faces
from games.rules.pieces import Card, Deal
from games.rules.settings import Settings
from games.rules.state import GameOrRoom

Hand = tuple[StockCard, ...]

# Seeded afresh from the system for each deal, so that no card drawn gives away the next.
_seeds = SystemRandom()


def deal_for(game: GameOrRoom) -> Deal:
    if game.own_cards:
        return deal_from(_own_stock(game), game)
    if game.has_bots:
        decks = dealing.for_bots(game.kind, game.decks)
    else:
        decks = list(game.decks) or [dealing.starter_deck(game.kind)]
    people = (player for player, seat in game.seats.items() if not seat.bot)
    seen = directory.seen_lately(islice(people, game.rules.max_players))  # a sample of a room
    stock = dealing.stock(game.kind, decks, draft=game.draft)
    return _deal(game.rules, stock, game.settings, game.rounds_total, seen)


def deal_from(stock: Stock, game: GameOrRoom) -> Deal:
    return _deal(game.rules, stock, game.settings, game.rounds_total, {})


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
    return _deal(kind, _stock(kind, decks, barred), settings, rounds, seen)


def supply(
    kind: Kind, decks: Sequence[UUID], settings: Settings, barred: Collection[UUID]
) -> list[Hand]:
    """What a game with these settings could be dealt."""
    stock = _stock(kind, decks, barred)
    return _with_enough_letters(stock, settings, settings.rounds or 1)


def _stock(kind: Kind, decks: Sequence[UUID], barred: Collection[UUID]) -> Stock:
    stock = dealing.stock(kind.name, decks)
    hands = tuple(hand for hand in stock.hands if not all(card.id in barred for card in hand))
    return replace(stock, hands=hands)


def _with_enough_letters(stock: Stock, settings: Settings, rounds: int) -> list[Hand]:
    if not settings.letters:
        return list(stock.hands)
    die = Die(settings.letters, stock.language)
    return [hand for hand in stock.hands if len(_rolled(die, hand, stock.language)) >= rounds]


def _deal(
    kind: Kind, stock: Stock, settings: Settings, rounds: int, seen: Mapping[UUID, int]
) -> Deal:
    hands, needed = list(stock.hands), kind.hands_needed(rounds)
    if len(hands) < needed:
        detail = (
            ngettext(
                "This needs %(needed)s card and there are %(count)s: %(short)s short.",
                "This needs %(needed)s cards and there are %(count)s: %(short)s short.",
                needed,
            )
            if kind.prompts == 1
            else ngettext(
                "This needs %(needed)s list and there are %(count)s: %(short)s short.",
                "This needs %(needed)s lists and there are %(count)s: %(short)s short.",
                needed,
            )
        )
        counts = {"needed": needed, "count": len(hands), "short": needed - len(hands)}
        raise Refusal("not_enough_cards", detail % counts)
    if len(hands := _with_enough_letters(stock, settings, rounds)) < needed:
        raise Refusal(
            "not_enough_letters",
            ngettext(
                "No list allows enough letters for %(rounds)s round.",
                "No list allows enough letters for %(rounds)s rounds.",
                rounds,
            )
            % {"rounds": rounds},
        )
    chance = Random(_seeds.getrandbits(256))
    chance.shuffle(hands)
    if seen:
        hands.sort(key=lambda hand: sum(seen.get(card.id, 0) for card in hand))
    cards = tuple(Card(c.id, c.deck_version, c.text) for hand in hands[:needed] for c in hand)
    if settings.letters:
        die = Die(settings.letters, stock.language)
        settings = replace(settings, letters=join_faces(_rolled(die, hands[0], stock.language)))
    return Deal(stock.language, cards, kind.roll(settings, chance))


def _rolled(die: Die, hand: Sequence[StockCard], language: str) -> list[str]:
    """The faces that are left once the list's own are taken out."""
    never = hand[0].never_rolled
    return die.without(Die.faces_of(never, language) if never else "")


def _own_stock(game: GameOrRoom) -> Stock:
    cards = tuple(StockCard(note, note, "") for note in game.own_cards)
    is_a_list = game.rules.prompts > 1
    return Stock(game.language, (cards,) if is_a_list else tuple((card,) for card in cards))
