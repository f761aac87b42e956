"""Building a projection afresh in a hidden generation, to replace the live one or to check it."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.db.models import Max, Min, QuerySet
from django.db.transaction import atomic

from eventlog import clock, consumers, feed, sql, transactions
from eventlog.consumers import Projection
from eventlog.models import Checkpoint, ProjectedRow

Progress = Callable[[int], None]
_ROWS_AT_ONCE = 900
_FIRST_STATISTICS_AT = 200
_ABANDONED_AFTER = timedelta(hours=1)


@dataclass(frozen=True, kw_only=True)
class DeferringProjection(Projection):
    """One that puts off work too long for a transaction, as rows of its `backlog` table.

    `work_off` gets the generation and does a little. The other tables must depend only on the
    entries so far whenever the backlog is empty.
    """

    backlog: type[ProjectedRow]
    work_off: Callable[[int], None]


def settle(projection: Projection, generation: int | None = None) -> None:
    """Work off the backlog of a hidden generation, or else of the live one."""
    which = {"live": True} if generation is None else {"id": generation}
    checkpoints = Checkpoint.objects.filter(consumer=projection.name, **which)
    while isinstance(projection, DeferringProjection) and _has_backlog(projection, checkpoints):
        with transactions.batch():
            # Under the same lock as `advance`, which can so go on between these steps.
            if checkpoint := checkpoints.select_for_update().first():
                projection.work_off(checkpoint.id)
                checkpoint.save()


def _has_backlog(projection: Projection, checkpoints: QuerySet[Checkpoint]) -> bool:
    if not isinstance(projection, DeferringProjection):
        return False
    rows = projection.backlog._default_manager
    return rows.filter(generation__in=checkpoints.values("id")).exists()


def rebuild(projection: Projection, progress: Progress = lambda position: None) -> None:
    with _hidden_generation(projection) as fresh:
        _build(projection, fresh, feed.head(), progress)
        # Again for what was played meanwhile, so that readers do not step back in time.
        consumers.advance(projection, fresh, feed.head(), live=False)
        with atomic():
            replaced = consumers.live_checkpoint(projection).id
            Checkpoint.objects.filter(id=replaced).update(live=False)
            Checkpoint.objects.filter(id=fresh).update(live=True)
    _discard(projection, replaced)


def outdated() -> list[Projection]:
    """Those whose rows were written by an earlier release, which derived them differently."""
    built = dict(Checkpoint.objects.filter(live=True).values_list("consumer", "edition"))
    return [p for p in consumers.projections() if built.get(p.name, p.edition) < p.edition]


def differences(projection: Projection) -> list[str]:
    """The tables whose live rows are not what the log gives."""
    position, found = _settled_digests(projection)
    with _hidden_generation(projection) as fresh:
        _build(projection, fresh, position)
        return [
            table._meta.db_table
            for table, digest in zip(projection.tables, found, strict=True)
            if digest != _digest(table, fresh)
        ]


def _build(
    projection: Projection, generation: int, until: int, progress: Progress = lambda position: None
) -> None:
    """PostgreSQL takes a generation that its statistics do not know to be empty, and then scans
    it for every lookup. So they are gathered again each time that it has doubled."""
    stop = _FIRST_STATISTICS_AT
    while True:
        consumers.advance(projection, generation, min(stop, until), live=False, progress=progress)
        if connection.vendor == "postgresql":
            sql.execute(f"ANALYZE {', '.join(t._meta.db_table for t in projection.tables)}")
        if stop >= until:
            return settle(projection, generation)
        stop *= 2


def _settled_digests(projection: Projection) -> tuple[int, list[int]]:
    """The live position and rows, at a moment when no work is put off."""
    consumers.live_checkpoint(projection)
    live = Checkpoint.objects.filter(consumer=projection.name, live=True)
    while True:
        settle(projection)
        with transactions.snapshot():
            if not _has_backlog(projection, live):
                checkpoint = live.get()
                return checkpoint.position, [_digest(t, checkpoint.id) for t in projection.tables]


@contextmanager
def _hidden_generation(projection: Projection) -> Iterator[int]:
    hidden = Checkpoint.objects.filter(consumer=projection.name, live=False)
    for abandoned in hidden.filter(advanced_at__lt=clock.now() - _ABANDONED_AFTER):
        _discard(projection, abandoned.id)
    generation = Checkpoint.objects.create(consumer=projection.name, edition=projection.edition).id
    try:
        yield generation
    finally:
        if hidden.filter(id=generation).exists():
            _discard(projection, generation)


def _discard(projection: Projection, generation: int) -> None:
    for table in projection.tables:
        for ids in _ids_of(table, generation):
            with transactions.batch():
                table._default_manager.filter(pk__in=ids).delete()
    Checkpoint.objects.filter(id=generation).delete()


def _ids_of(table: type[ProjectedRow], generation: int) -> Iterator[list[int]]:
    """A few at a time. Asked for the generation each time, a database would scan from the start."""
    rows = table._default_manager.order_by("pk")
    span = rows.filter(generation=generation).aggregate(
        first=Min("pk", default=1), last=Max("pk", default=0)
    )
    start = span["first"]
    while some := list(
        rows.filter(pk__range=(start, span["last"])).values_list("pk", "generation")[:_ROWS_AT_ONCE]
    ):
        if ids := [id for id, its_generation in some if its_generation == generation]:
            yield ids
        start = some[-1][0] + 1


def _digest(table: type[ProjectedRow], generation: int) -> int:
    """A sum of row hashes: it needs neither an order nor the rows in memory."""
    fields = [f.attname for f in table._meta.fields if f.name not in ("id", "generation")]
    rows = table._default_manager.filter(generation=generation).order_by().values_list(*fields)
    return sum(
        int.from_bytes(hashlib.blake2b(repr(row).encode(), digest_size=16).digest())
        for row in rows.iterator()
    )
