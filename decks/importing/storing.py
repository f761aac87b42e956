"""Adding a file's cards to a deck, all or nothing, without holding up play."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta
from itertools import count
from uuid import UUID, uuid4

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from common.columns import Layout
from decks.advice import rude_cards
from decks.importing.entries import Entry, Reading
from decks.importing.planning import DraftCard, Plan, plan_import
from decks.models import Card, Deck, Import
from decks.review import drafts
from decks.review.findings import CardWarning, Flaw
from decks.text import card_key
from decks.versions import lock_deck
from eventlog import sql, transactions
from eventlog.errors import Refusal

_BATCH = 500
_ATTEMPTS = 3
_ABANDONED_AFTER = timedelta(days=1)


class Lookalike(Struct, frozen=True):
    text: str
    resembles: str


class ImportReport(Struct):
    added: int
    duplicates: int
    cards: list[str]  # those added
    lists: dict[str, int]  # how many of them go in each list
    warnings: list[str]
    near_duplicates: list[Lookalike]  # as in `review`
    never_rolled: dict[str, str] = {}  # the letters that the file gives each list
    layout: Layout | None = None  # of a file with several columns
    review: list[CardWarning] = []  # of the cards added


def preview(
    deck: Deck, reading: Reading, visible: Sequence[Deck] = ()
) -> tuple[Plan, ImportReport]:
    """What importing would do. Stores nothing. The review compares with the `visible` decks."""
    draft = _draft(deck)
    plan = plan_import(reading, draft, deck.needs)
    return plan, _report(deck, plan, draft, reading, visible)


def import_cards(
    deck: Deck, reading: Reading, by: UUID | None, visible: Sequence[Deck] = ()
) -> ImportReport:
    _discard(list(Import.objects.filter(done=False, at__lt=timezone.now() - _ABANDONED_AFTER)))
    for _attempt in range(_ATTEMPTS):
        deck.refresh_from_db()
        draft = _draft(deck)
        plan = plan_import(reading, draft, deck.needs)
        unchanged = not plan.new and plan.never_rolled.items() <= deck.never_rolled.items()
        if unchanged or _store(deck, plan, reading.source, by):
            return _report(deck, plan, draft, reading, visible)
    raise Refusal(
        "deck_busy", _("Someone else is changing this deck. Nothing was added: try again.")
    )


def hold(deck: Deck, reading: Reading, by: UUID) -> UUID:
    """Keep what was read while its curator looks at the preview, in place of their last one."""
    Import.objects.filter(deck=deck, by_id=by).exclude(entries="").delete()
    entries = msgspec.json.encode(reading).decode()
    return Import.objects.create(deck=deck, source=reading.source, entries=entries, by_id=by).id


def held_reading(deck: Deck, held: UUID) -> Reading:
    found = deck.imports.filter(id=held).exclude(entries="").first()
    if found is None:
        raise Refusal("preview_expired", _("That preview has expired. Upload the file again."))
    return msgspec.json.decode(found.entries, type=Reading)


def _draft(deck: Deck) -> list[DraftCard]:
    rows = Card.objects.filter(deck_id=deck.id).values_list(*DraftCard.__struct_fields__)
    return [DraftCard(*row) for row in rows]


def _store(deck: Deck, plan: Plan, source: str, by: UUID | None) -> bool:
    """False, with nothing stored, if the draft has changed since the plan was made."""
    batch = Import.objects.create(deck=deck, source=source, by_id=by)
    shown = False
    try:
        _insert(deck, batch, plan.new)
        shown = _switch_over(deck, batch, plan)
    finally:
        if not shown:
            _discard([batch])
    return shown


def _insert(deck: Deck, batch: Import, entries: Sequence[Entry]) -> None:
    """In plain SQL: the ORM takes several times as long, and does its work holding the lock."""
    ids = sorted(uuid4() for _ in entries)  # so that each commit touches few pages of the index
    shared = (deck.id, batch.id, deck.revision + 1, batch.by_id, batch.at, False)
    rows = [
        (id, e.text, card_key(e.text), e.list_name, e.tags, json.dumps(e.examples), place, *shared)
        for id, e, place in zip(ids, entries, count(deck.next_position()))
    ]
    for start in range(0, len(rows), _BATCH):
        with transactions.batch():
            sql.insert(
                "decks_card (id, text, key, list_name, tags, examples, position, "
                "deck_id, imported_id, added_in, changed_by_id, changed_at, retired)",
                rows[start : start + _BATCH],
            )


@transaction.atomic
def _switch_over(deck: Deck, batch: Import, plan: Plan) -> bool:
    if lock_deck(deck.id).revision != deck.revision:
        return False
    placed = defaultdict(list)
    for card, name in plan.spares_placed.items():
        placed[name].append(card)
    for name, cards in placed.items():
        Card.objects.filter(id__in=cards).update(
            list_name=name, changed_by=batch.by_id, changed_at=batch.at
        )
    Import.objects.filter(id=batch.id).update(done=True)
    Deck.objects.filter(id=deck.id).update(
        revision=deck.revision + 1, never_rolled=deck.never_rolled | plan.never_rolled
    )
    return True


def _discard(batches: Sequence[Import]) -> None:
    for batch in batches:
        hidden = Card._base_manager.filter(imported=batch, imported__done=False).order_by()
        while ids := list(hidden.values_list("id", flat=True)[:_BATCH]):
            with transactions.batch():
                Card._base_manager.filter(id__in=ids).delete()
        Import.objects.filter(id=batch.id, done=False).delete()


def _report(
    deck: Deck, plan: Plan, draft: Sequence[DraftCard], reading: Reading, visible: Sequence[Deck]
) -> ImportReport:
    new = [entry.text for entry in plan.new]
    lists = dict(Counter(entry.list_name for entry in plan.new if entry.list_name))

    earlier = [card.text for card in draft if not card.retired]
    warnings, review = [*plan.warnings, *rude_cards(deck, new)], []
    if len(new) > drafts.MOST_REVIEWED_UNASKED:
        warnings.append(_("So many cards are reviewed once they are added, on the Publish page."))
    elif new:
        review = drafts.of_new_cards(deck, new, earlier, visible)
    near = [
        Lookalike(w.text, w.resembles or "") for w in review if w.warning is Flaw.NEAR_DUPLICATE
    ]
    return ImportReport(
        len(new),
        len(plan.duplicates),
        new,
        lists,
        warnings,
        near,
        plan.never_rolled,
        reading.layout,
        review,
    )
