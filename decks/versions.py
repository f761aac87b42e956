"""Publishing a draft as an immutable version, and what the draft has changed since."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec import Struct

from decks.models import Deck, DeckVersion, Snapshot
from eventlog.errors import NotFound, Refusal
from eventlog.events import Time


class PublishedCard(Struct, frozen=True, array_like=True):
    id: UUID
    text: str
    key: str
    list_name: str
    never_rolled: str = ""  # its list's letters


class CardChange(Struct, frozen=True):
    change: Literal["added", "edited", "moved", "retired", "letters"]
    card: UUID
    text: str
    list: str
    was: str | None  # the text before an edit, the list before a move, or a list's old letters
    by: str | None
    at: Time


_snapshot_decoder = msgspec.json.Decoder(list[PublishedCard])


def cards_in(version_id: UUID) -> list[PublishedCard]:
    return _snapshot_decoder.decode(Snapshot.objects.get(version_id=version_id).cards)


def version_of(deck: Deck, number: int | None) -> DeckVersion | None:
    """With no number, the published one, if there is one."""
    if number is None:
        return deck.published
    if version := deck.versions.filter(number=number).first():
        return version
    raise NotFound(_("There is no such version."))


def playable_cards(deck: Deck) -> list[PublishedCard]:
    """The cards that publishing now would give to games: neither retired nor spare."""
    cards = deck.cards.filter(retired=False)
    if deck.needs.has_lists:
        cards = cards.exclude(list_name="")
    return [
        PublishedCard(id, text, key, name, deck.never_rolled.get(name, ""))
        for id, text, key, name in cards.values_list("id", "text", "key", "list_name")
    ]


def obstacles(deck: Deck, cards: Sequence[PublishedCard]) -> list[str]:
    """Why these cards cannot be played; nothing if they can."""
    needs = deck.needs
    found = []
    if needs.has_lists:
        found = [
            needs.wrong_size(name, size)
            for name, size in Counter(card.list_name for card in cards).items()
            if size not in needs.allowed_sizes
        ]
    if len(cards) < needs.min_cards:
        found.append(
            _(
                "%(game)s needs at least %(min_cards)s cards in lists of %(allowed)s, and "
                "this deck has %(count)s."
            )
            % {
                "game": needs.title,
                "min_cards": needs.min_cards,
                "allowed": needs.sizes_in_words,
                "count": len(cards),
            }
            if needs.has_lists
            else _("%(game)s needs at least %(min_cards)s cards, and this deck has %(count)s.")
            % {"game": needs.title, "min_cards": needs.min_cards, "count": len(cards)}
        )
    return found


def checked_cards(deck: Deck) -> list[PublishedCard]:
    """The playable cards, or a refusal with every obstacle."""
    cards = playable_cards(deck)
    if reasons := obstacles(deck, cards):
        raise Refusal("deck_not_playable", " ".join(reasons[:5]), reasons=reasons)
    return cards


def lock_deck(deck_id: UUID) -> Deck:
    """The deck as it now stands, held against other curators until the transaction ends."""
    return Deck.objects.select_for_update(no_key=True).get(id=deck_id)


@transaction.atomic
def publish(deck: Deck, by: UUID | None, note: str = "", *, seen: int | None = None) -> DeckVersion:
    """Make the draft the version that new games use. With no change, that is the last one.

    `seen` is the revision that whoever publishes has looked at.
    """
    deck = lock_deck(deck.id)
    if seen not in (None, deck.revision):
        raise Refusal(
            "changed_meanwhile",
            _(
                "The draft was changed while you looked at it, so nothing was published. "
                "Check the changes, and publish again."
            ),
        )
    cards = checked_cards(deck)
    last = deck.published
    if last and last.language == deck.language and cards_in(last.id) == cards:
        version = last
    else:
        version = DeckVersion.objects.create(
            deck=deck,
            number=last.number + 1 if last else 1,
            language=deck.language,
            card_count=len(cards),
            note=note,
            published_by_id=by,
        )
        Snapshot.objects.create(version=version, cards=msgspec.json.encode(cards).decode())
    # A spare, or a card that was retired at once, is still in no version, and can be deleted.
    left_out = Q(retired=True) | Q(list_name="") if deck.needs.has_lists else Q(retired=True)
    deck.cards.filter(left_out, added_in__gt=deck.published_revision).update(
        added_in=deck.revision + 1
    )
    Deck.objects.filter(id=deck.id).update(published=version, published_revision=deck.revision)
    return version


def changes_since(deck: Deck, version: DeckVersion | None) -> list[CardChange]:
    """How the draft differs from a version, with who last touched each card."""
    before = {card.id: card for card in cards_in(version.id)} if version else {}
    draft = deck.cards.values_list(
        "id", "text", "list_name", "retired", "changed_by__name", "changed_at"
    )
    changes = []
    letters = {card.list_name: card.never_rolled for card in before.values()}
    for card, text, list_name, retired, by, at in draft:
        old = before.get(card)
        now = deck.never_rolled.get(list_name, "")
        if (was := letters.pop(list_name, now)) != now:
            changes.append(CardChange("letters", card, now, list_name, was, None, at))
        if old is None:
            if not retired:
                changes.append(CardChange("added", card, text, list_name, None, by, at))
        elif retired:
            changes.append(CardChange("retired", card, text, list_name, None, by, at))
        else:
            if old.text != text:
                changes.append(CardChange("edited", card, text, list_name, old.text, by, at))
            if old.list_name != list_name:
                changes.append(CardChange("moved", card, text, list_name, old.list_name, by, at))
    return changes
