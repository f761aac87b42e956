"""Changes to a deck and its draft. None of them reaches a game until the deck is published."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import scopes
from decks.importing.planning import new_lists
from decks.kinds import kind_named
from decks.models import LANGUAGE_TAG, Audience, Card, Deck
from decks.text import (
    MAX_ANSWER,
    MAX_CARD,
    MAX_EXAMPLES,
    MAX_NAME,
    MAX_TAGS,
    card_key,
    fault_in,
    fault_in_letters,
    join_tags,
    split_examples,
    split_tags,
    tidy,
)
from decks.versions import lock_deck
from eventlog import transactions
from eventlog.errors import Invalid, NotFound, Refusal

_BATCH = 250


def checked(field: str, text: str, limit: int, *, blank: bool = False) -> str:
    text = tidy(text)
    if fault := fault_in(field, text, limit, blank=blank):
        raise Invalid(field, fault)
    return text


def check_deck(deck: Deck) -> None:
    """Tidy a deck's details in place, or say what is wrong with them."""
    kind_named(deck.kind)
    deck.name = checked("name", deck.name, MAX_NAME)
    deck.tags = checked("tags", join_tags([deck.tags]), MAX_TAGS, blank=True)
    if not re.match(LANGUAGE_TAG, deck.language):
        raise Invalid("language", _("Give a language code such as en or pt-BR."))
    if deck.audience not in Audience.values:
        raise Invalid(
            "audience",
            _("The audience must be one of %(choices)s.") % {"choices": ", ".join(Audience.values)},
        )
    if deck.scope and (deck.starter or deck.practice):
        raise Invalid("league", _("A deck that comes with Wordnight cannot be handed to a league."))
    is_handed = deck.scope and not Deck.objects.filter(id=deck.id, scope=deck.scope).exists()
    if is_handed and not scopes.find(deck.scope):
        raise Invalid("league", _("There is no such league."))


@transaction.atomic
def save_deck(deck: Deck) -> Deck:
    """Create a deck, or store its details."""
    check_deck(deck)
    if deck._state.adding:
        deck.save()
    else:
        if lock_deck(deck.id).language != deck.language:
            _count_change(deck.id)
        deck.save(update_fields=["name", "language", "audience", "tags", "archived", "scope"])
        deck.refresh_from_db()
    return deck


def release_decks(scope: str) -> None:
    """Before a league is deleted. Games may have used a published deck, so that is archived."""
    for deck in Deck.objects.filter(scope=scope, published=None):
        delete_deck(deck)
    Deck.objects.filter(scope=scope).update(archived=True)


def delete_deck(deck: Deck) -> None:
    if deck.published_id:
        raise Refusal("deck_published", _("Games may have used this deck, so archive it instead."))
    delete_cards(deck.cards.all())
    deck.delete()


def check_card(card: Card) -> None:
    """Tidy a card in place, or say what is wrong with it."""
    card.text = checked("text", card.text, MAX_CARD)
    card.key = card_key(card.text)
    card.list_name = list_named(card.deck.cards.exclude(id=card.id), card.list_name)
    card.tags = checked("tags", join_tags([card.tags]), MAX_TAGS, blank=True)
    examples = split_examples("|".join(card.examples))
    card.examples = [checked("examples", example, MAX_ANSWER) for example in examples]
    if len(card.examples) > MAX_EXAMPLES:
        raise Invalid(
            "examples",
            _("A card can have at most %(max_examples)s example answers.")
            % {"max_examples": MAX_EXAMPLES},
        )
    if card.list_name and not card.deck.needs.has_lists:
        raise Invalid("list", _("%(game)s decks have no lists.") % {"game": card.deck.needs.title})

    twins = card.deck.cards.filter(key=card.key, list_name=card.list_name).exclude(id=card.id)
    if twin := twins.first():
        raise _already_there(twin.text, card.list_name, twin.retired)


@transaction.atomic
def save_card(card: Card, by: UUID | None) -> Card:
    """Add a card to the draft, or store changes to one. It keeps its identity."""
    deck = lock_deck(card.deck_id)
    check_card(card)
    stored = deck.cards.filter(id=card.id).values_list("text", "list_name", "retired").first()
    if stored is None:
        card.position = deck.next_position()
        card.added_in = deck.revision + 1
    if stored != (card.text, card.list_name, card.retired):
        card.changed_by_id, card.changed_at = by, timezone.now()
        _count_change(deck.id)
    card.save()
    return card


def set_retired(cards: QuerySet[Card], retired: bool, by: UUID | None) -> int:
    return _update(cards.exclude(retired=retired), by, retired=retired)


def delete_cards(cards: QuerySet[Card]) -> int:
    """Delete those that were never published. The others have a history, and can be retired."""
    deleted = 0
    for deck_id, ids in _batches(cards.filter(added_in__gt=F("deck__published_revision"))):
        with _changing(deck_id) as deck:
            unpublished = deck.cards.filter(id__in=ids, added_in__gt=deck.published_revision)
            deleted += unpublished.delete()[1].get(Card._meta.label, 0)
    return deleted


def move_to_list(cards: QuerySet[Card], list_name: str, by: UUID | None) -> int:
    """A blank name makes them spares."""
    others = Card.objects.filter(deck__in=cards.values("deck_id"))
    list_name = list_named(others.exclude(id__in=cards.values("id")), list_name)
    moving = cards.exclude(list_name=list_name)
    for deck in Deck.objects.filter(id__in=moving.values("deck_id")):
        if not deck.needs.has_lists:
            raise Invalid("list", _("%(game)s decks have no lists.") % {"game": deck.needs.title})
        together = [*deck.cards.filter(list_name=list_name), *moving.filter(deck=deck)]
        copies = Counter(card.key for card in together)
        if twin := next((card for card in together if copies[card.key] > 1), None):
            raise _already_there(twin.text, list_name, twin.retired)
    return _update(moving, by, list_name=list_name)


def make_lists(deck: Deck, cards: QuerySet[Card], by: UUID | None) -> int:
    """Deal the spares among these cards into new lists, and say how many lists that made."""
    spares = list(cards.filter(deck=deck, list_name="", retired=False).values_list("id", flat=True))
    taken = deck.cards.values_list("list_name", flat=True)
    lists = defaultdict(list)
    if deck.needs.has_lists:
        names = new_lists(taken, len(spares), deck.needs)
        for card, name in zip(spares, names, strict=False):
            lists[name].append(card)
    for name, ids in lists.items():
        _update(deck.cards.filter(id__in=ids), by, list_name=name)
    return len(lists)


@transaction.atomic
def set_never_rolled(deck: Deck, list_name: str, typed: str) -> None:
    """The letters that the die never gives for this list. Blank for none."""
    deck, letters = lock_deck(deck.id), tidy(typed)
    name = list_named(deck.cards.all(), list_name)
    if not name or not deck.cards.filter(list_name=name).exists():
        raise NotFound(_("There is no such list."))
    if fault := fault_in_letters(letters):
        raise Invalid("never_rolled", fault)
    if letters != deck.never_rolled.get(name, ""):
        kept = {name: text for name, text in (deck.never_rolled | {name: letters}).items() if text}
        Deck.objects.filter(id=deck.id).update(never_rolled=kept, revision=deck.revision + 1)


def retag(cards: QuerySet[Card], *, add: str = "", remove: str = "") -> int:
    """Tags are for curators only, so they need no publishing."""
    removed = split_tags(remove)
    changed = defaultdict(list)
    for card, tags in cards.values_list("id", "tags"):
        new = join_tags([*(tag for tag in split_tags(tags) if tag not in removed), add])
        if new != tags:
            changed[checked("tags", new, MAX_TAGS, blank=True)].append(card)
    for tags, ids in changed.items():
        for part in _parts(ids):
            with transactions.batch():
                Card.objects.filter(id__in=part).update(tags=tags)
    return sum(map(len, changed.values()))


def list_named(cards: QuerySet[Card], typed: str) -> str:
    """As these cards' list spells it, so that "liste 2" makes no list beside "Liste 2"."""
    name = checked("list", typed, MAX_NAME, blank=True)
    known = set(cards.order_by().values_list("list_name", flat=True).distinct()) if name else set()
    alike = (other for other in sorted(known) if card_key(other) == card_key(name))
    return name if name in known else next(alike, name)


def _already_there(text: str, list_name: str, retired: bool) -> Refusal:
    said = [
        _("“%(text)s” is already in the list “%(list_name)s”.")
        % {"text": text, "list_name": list_name}
        if list_name
        else _("“%(text)s” is already in the deck.") % {"text": text}
    ]
    if retired:
        said.append(_("It is retired, and can be restored."))
    return Refusal("duplicate_card", " ".join(said))


def _update(cards: QuerySet[Card], by: UUID | None, **values: Any) -> int:
    updated = 0
    for deck_id, ids in _batches(cards):
        with _changing(deck_id) as deck:
            updated += deck.cards.filter(id__in=ids).update(
                changed_by=by, changed_at=timezone.now(), **values
            )
    return updated


def _batches(cards: QuerySet[Card]) -> list[tuple[UUID, Sequence[UUID]]]:
    """Short transactions, so that a bulk action on a large deck does not hold up play."""
    by_deck = defaultdict(list)
    for deck_id, card in cards.values_list("deck_id", "id"):
        by_deck[deck_id].append(card)
    return [(deck_id, part) for deck_id, ids in by_deck.items() for part in _parts(ids)]


def _parts(ids: Sequence[UUID]) -> list[Sequence[UUID]]:
    return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]


@contextmanager
def _changing(deck_id: UUID) -> Iterator[Deck]:
    with transactions.batch():
        yield lock_deck(deck_id)
        _count_change(deck_id)


def _count_change(deck_id: UUID) -> None:
    Deck.objects.filter(id=deck_id).update(revision=F("revision") + 1)
