"""Projections and reactions follow the feed, committing their checkpoint with their rows."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django.db import InterfaceError, OperationalError
from django.db.transaction import atomic

from eventlog import backlog, feed, transactions
from eventlog.errors import Unreadable
from eventlog.feed import FeedEntry
from eventlog.models import Checkpoint, ProjectedRow, SkippedEntry

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Projection:
    """Tables derived from the feed. `apply` gets entries and the generation to write to.

    The rows must depend only on the entries so far, however they were cut into batches.
    Raise `edition` when the same entries come to give other rows: an upgrade then rebuilds them.
    """

    name: str
    tables: Sequence[type[ProjectedRow]]
    apply: Callable[[Sequence[FeedEntry], int], None]
    batch_size: int = 50
    edition: int = 1


@dataclass(frozen=True)
class Reaction:
    """Something done once per entry and never replayed, such as queueing a webhook."""

    name: str
    react: Callable[[Sequence[FeedEntry]], None]
    batch_size: int = 50
    edition: ClassVar[int] = 1

    def apply(self, entries: Sequence[FeedEntry], generation: int) -> None:
        self.react(entries)


Consumer = Projection | Reaction
CONSUMERS: dict[str, Consumer] = {}


def register(consumer: Consumer) -> None:
    """Call from `AppConfig.ready`."""
    CONSUMERS[consumer.name] = consumer


def projections() -> list[Projection]:
    return [consumer for consumer in CONSUMERS.values() if isinstance(consumer, Projection)]


def follow() -> None:
    """In the background. A request that waited for a lull would hold its thread meanwhile."""
    catch_up(pause=backlog.wait_for_a_lull)


def catch_up(pause: Callable[[], None] = lambda: None) -> None:
    """Bring every consumer to the head of the feed. Safe in any number of processes at once."""
    head = feed.head()
    reached = dict(Checkpoint.objects.filter(live=True).values_list("consumer", "position"))
    for consumer in CONSUMERS.values():
        if reached.get(consumer.name, 0) >= head:
            continue
        try:
            advance(consumer, live_checkpoint(consumer).id, head, live=True, pause=pause)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One consumer's fault must not hold back the others.
            log.exception("The %s consumer is stuck", consumer.name)


def live_checkpoint(consumer: Consumer) -> Checkpoint:
    new = {"edition": consumer.edition}
    return Checkpoint.objects.get_or_create(new, consumer=consumer.name, live=True)[0]


def advance(
    consumer: Consumer,
    generation: int,
    until: int,
    *,
    live: bool,
    progress: Callable[[int], None] = lambda position: None,
    pause: Callable[[], None] = lambda: None,
) -> None:
    while True:
        pause()
        with transactions.batch():
            mine = Checkpoint.objects.select_for_update().filter(id=generation, live=live)
            checkpoint = mine.first()  # None once a rebuild has replaced this generation
            if checkpoint is None or checkpoint.position >= until:
                return
            size = min(consumer.batch_size, until - checkpoint.position)
            page = feed.attempt(checkpoint.position, size)
            _apply_around_damage(consumer, generation, page)
            checkpoint.position = max(page)
            checkpoint.save()
        progress(checkpoint.position)
        if checkpoint.position >= until:
            return


def damage() -> list[str]:
    """The events for want of which entries were left out, a sentence each."""
    events = SkippedEntry.objects.values_list("stream__kind", "stream", "version").distinct()
    return sorted(str(Unreadable(*event)) for event in events)


def _apply_around_damage(
    consumer: Consumer, generation: int, page: Mapping[int, FeedEntry | Unreadable]
) -> None:
    """One stream's damage must not freeze every other's standings."""
    entries = [entry for entry in page.values() if isinstance(entry, FeedEntry)]
    for position, entry in page.items():
        if isinstance(entry, Unreadable):
            _skip(position, entry)
    try:
        with atomic():
            if entries:
                consumer.apply(entries, generation)
    except Exception as error:
        if len(entries) > 1 and (isinstance(error, Unreadable) or SkippedEntry.objects.exists()):
            for entry in entries:
                _apply_around_damage(consumer, generation, {entry.position: entry})
        elif cause := _damage_behind(error, entries[0]):
            _skip(entries[0].position, cause)
        else:
            raise


def _damage_behind(error: Exception, entry: FeedEntry) -> Unreadable | None:
    """An entry may fail only because an earlier one of its stream was left out."""
    if isinstance(error, Unreadable):
        return error
    if isinstance(error, OperationalError | InterfaceError):
        return None
    earlier = SkippedEntry.objects.filter(stream_id=entry.stream).first()
    return Unreadable(entry.kind, entry.stream, earlier.version) if earlier else None


def _skip(position: int, cause: Unreadable) -> None:
    log.error("Left out position %d of the feed. %s", position, cause)
    skipped = SkippedEntry(position=position, stream_id=cause.stream, version=cause.version)
    SkippedEntry.objects.bulk_create([skipped], ignore_conflicts=True)
