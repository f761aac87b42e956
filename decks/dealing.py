"""All that a game asks of decks: the cards to deal from, and what curators know about them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from uuid import UUID

from msgspec import Struct

from common.http.callers import Caller
from decks import versions
from decks.access import may_edit
from decks.kinds import kind_named
from decks.models import Card, CardRuling, Deck
from decks.starter import DeckFile, ensure_loaded, not_in_english, practice_for
from decks.versions import PublishedCard
from eventlog.errors import Invalid
from eventlog.translation import gettext as _
from matching import Ruling


class StockCard(Struct, frozen=True):
    id: UUID
    deck_version: UUID  # for a draft, the deck's own id
    text: str
    never_rolled: str = ""  # its list's letters, as typed


Hands = tuple[tuple[StockCard, ...], ...]  # what one draw gives: a card, or a list


class Stock(Struct, frozen=True):
    language: str
    hands: Hands


def choose(
    kind: str,
    deck_ids: Sequence[UUID],
    *,
    scope: str = "",
    caller: Caller | None = None,
    draft: bool = False,
) -> str:
    """Refuse decks that may not be played here, and say which league owns any of them.

    A league's tournament gives its `scope`. A casual game gives its host, who could study the
    cards, so a league's deck, an archived one and a draft are only for those who edit them.
    """
    owner = ""
    for deck in Deck.objects.filter(id__in=deck_ids):
        if scope:
            allowed = deck.scope in ("", scope)
        else:
            allowed = not (deck.scope or deck.archived or draft) or may_edit(caller, deck.scope)
        if not allowed and deck.archived and deck.published_id and not deck.scope:
            raise Invalid(
                "deck",
                _("“%(deck)s” has been archived. Choose another deck.") % {"deck": deck.name},
            )
        if not allowed:
            raise _unknown(deck.id)
        if owner and deck.scope not in ("", owner):
            raise Invalid("deck", _("The decks belong to different leagues."))
        owner = owner or deck.scope
    stock(kind, deck_ids, draft=draft)
    return owner


def stock(kind: str, deck_ids: Sequence[UUID], *, draft: bool = False) -> Stock:
    """The published cards of these decks together, each once, in the decks' order."""
    if not deck_ids:
        raise Invalid("deck", _("Choose at least one deck."))
    needs = kind_named(kind)
    known = Deck.objects.select_related("published").in_bulk(deck_ids)
    editions = {}  # each version, or draft, with its language
    for deck_id in dict.fromkeys(deck_ids):
        deck = known.get(deck_id)
        edition = deck if draft or deck is None else deck.published
        if deck is None or edition is None:
            raise _unknown(deck_id)
        if deck.kind != kind:
            raise Invalid(
                "deck",
                _("“%(deck)s” is not a %(game)s deck.") % {"deck": deck.name, "game": needs.title},
            )
        editions[edition.id] = edition.language

    # en-GB and en-US are one language.
    languages = sorted({language.partition("-")[0] for language in editions.values()})
    if len(languages) > 1:
        raise Invalid(
            "deck",
            _("The decks are in different languages: %(choices)s.")
            % {"choices": ", ".join(languages)},
        )
    if draft:
        hands = _hands({id: versions.checked_cards(known[id]) for id in editions})
    else:
        hands = _published_hands(tuple(editions))
    return Stock(next(iter(editions.values())), hands)


def _unknown(deck_id: UUID) -> Invalid:
    return Invalid("deck", _("There is no published deck %(deck_id)s.") % {"deck_id": deck_id})


@lru_cache(maxsize=16)
def _published_hands(version_ids: tuple[UUID, ...]) -> Hands:
    return _hands({id: versions.cards_in(id) for id in version_ids})


def _hands(editions: Mapping[UUID, Sequence[PublishedCard]]) -> Hands:
    hands: dict[frozenset[str], tuple[StockCard, ...]] = {}
    for edition, held in editions.items():
        drawn_together = defaultdict(list)
        for card in held:
            drawn_together[card.list_name or card.id].append(card)
        for cards in drawn_together.values():
            hands.setdefault(
                frozenset(card.key for card in cards),
                tuple(StockCard(card.id, edition, card.text, card.never_rolled) for card in cards),
            )
    return tuple(hands.values())


def rulings_for(card_ids: Iterable[UUID]) -> list[Ruling]:
    """The curators', oldest first."""
    rows = CardRuling.objects.filter(card_id__in=list(card_ids))
    return [
        Ruling((row.a, row.b) if row.b else (row.a,), row.same, card=row.card_id) for row in rows
    ]


def examples_for(card_ids: Iterable[UUID]) -> dict[UUID, tuple[str, ...]]:
    """The answers that bots play, likeliest first. Cards with none are left out."""
    rows = Card.objects.filter(id__in=list(card_ids)).values_list("id", "examples")
    return {card: tuple(examples) for card, examples in rows if examples}


def starter_deck(kind: str) -> UUID:
    """The deck for a game that names none."""
    ensure_loaded(DeckFile(kind))
    if (best := default_for(kind)) is None:
        raise Invalid("deck", _("Every deck for this game has been archived. Ask a curator."))
    return best.id


def default_for(kind: str) -> Deck | None:
    """The English starter, or if that is archived, the largest deck."""
    offered = Deck.objects.filter(kind=kind, scope="", archived=False, published__isnull=False)
    offered = offered.exclude(id__in=not_in_english())
    return offered.order_by("-starter", "practice", "-published__card_count", "id").first()


def for_bots(kind: str, deck_ids: Sequence[UUID]) -> list[UUID]:
    """The decks to deal when bots play: a starter with no answers turns to its practice deck."""
    if not deck_ids:
        return [ensure_loaded(DeckFile(kind, practice=True))]
    answered = Card.objects.exclude(examples=[])
    return [id if answered.filter(deck=id).exists() else practice_for(id) for id in deck_ids]
