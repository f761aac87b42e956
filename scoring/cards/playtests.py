"""Trying cards of a draft on a crowd: an unranked room, open at once, at each player's own pace."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from decks.dealing import Stock, StockCard
from decks.models import Card, Deck
from eventlog import clock
from eventlog.errors import Invalid
from eventlog.store import Loaded
from eventlog.transactions import transaction
from games import dealer
from games.hosting import Source
from games.rules.kinds import KINDS
from games.rules.settings import MAX_ROUNDS
from rooms import commands, hosting
from rooms.rules import course
from rooms.rules.settings import ChosenRoomSettings, Pace, settings_for
from rooms.rules.state import Room
from scoring.cards.letters import never_rolled
from scoring.cards.tallies import Tally, tallies

USUAL_CARDS = 20
OPEN_FOR = timedelta(days=3)


def start(
    deck: Deck, cards: Sequence[UUID] | None, by: UUID, chosen: ChosenRoomSettings | None = None
) -> UUID:
    """With no cards, those that play has said least about."""
    kind, now, chosen = KINDS[deck.kind], clock.now(), chosen or ChosenRoomSettings()
    if chosen.pace is Pace.LIVE:
        raise Invalid("settings.pace", _("A playtest is at each player's own pace."))
    stock = _stock(deck, _least_played(deck) if cards is None else _named(deck, cards))
    chosen = replace(chosen, pace=Pace.OWN, closes_at=chosen.closes_at or now + OPEN_FOR)
    if not deck.needs.has_lists:
        chosen = replace(chosen, rounds=chosen.rounds or len(stock.hands))
    settings = settings_for(kind, chosen, deck.language, sum(map(len, stock.hands)), now)
    with transaction():
        hosting.require_space_for_another(by)
        source = Source(deck.language, scope=deck.scope)
        id = hosting.create(kind, settings, [deck.id], source, by=by)
        commands.perform(id, by, course.start, lambda room: dealer.deal_from(stock, room))
    return id


def start_once(deck: Deck, cards: Sequence[UUID] | None, by: UUID) -> None:
    """For forms, which have no idempotency key: a second click finds the first one's room."""
    with transaction():
        wanted = set(cards or (card.id for card in _least_played(deck)))
        unused = (room.state for room in running(deck, by) if not room.state.seats)
        if not any(room.is_open and wanted == {c.id for c in room.deal.cards} for room in unused):
            start(deck, cards, by)


def running(deck: Deck, host: UUID) -> list[Loaded[Room]]:
    rooms = map(commands.load, hosting.founded_by(host))
    return [room for room in rooms if deck.id in room.state.decks and room.state.is_playtest]


def _named(deck: Deck, ids: Sequence[UUID]) -> list[Card]:
    if len(set(ids)) > MAX_ROUNDS:
        raise Invalid(
            "cards",
            ngettext(
                "A playtest takes %(most)s card at most.",
                "A playtest takes %(most)s cards at most.",
                MAX_ROUNDS,
            )
            % {"most": MAX_ROUNDS},
        )
    cards = list(deck.cards.filter(id__in=ids, retired=False))
    if not cards or len(cards) < len(set(ids)):
        raise Invalid("cards", _("Choose cards that are in this deck's draft, and not retired."))
    return cards


def _least_played(deck: Deck) -> list[Card]:
    draft = deck.cards.filter(retired=False)
    sheets = {card: Tally.total(each.values()).sheets for card, each in tallies(draft).items()}
    cards = sorted(draft, key=lambda card: sheets.get(card.id, 0))
    if deck.needs.has_lists:
        sizes = deck.list_sizes()
        fit = (c.list_name for c in cards if sizes[c.list_name] in deck.needs.allowed_sizes)
        name = next(filter(None, fit), "")
        cards = list(draft.filter(list_name=name))
    if not cards:
        raise Invalid("cards", _("The draft has no cards to play yet."))
    return cards[:USUAL_CARDS]


def _stock(deck: Deck, cards: Sequence[Card]) -> Stock:
    """Categories make one list, which rolls no letter that any of their own lists has struck."""
    names = dict.fromkeys(card.list_name for card in cards)
    never = ", ".join(face for name in names for face in never_rolled(deck, name))
    held = tuple(StockCard(card.id, deck.id, card.text, never) for card in cards)
    return Stock(deck.language, (held,) if deck.needs.has_lists else tuple((c,) for c in held))
