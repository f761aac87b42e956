"""Checking the log's promises against what is stored."""

from collections.abc import Iterator

from django.db.models import Count, Max

from eventlog import append_only, consumers, feed, rebuilding, side_tables, store, transactions
from eventlog.aggregates import AGGREGATES
from eventlog.errors import Unreadable
from eventlog.models import Milestone, Stream


def faults() -> list[str]:
    """Everything that is wrong, a sentence each."""
    found = [f"The trigger {name} is missing; run migrate." for name in append_only.missing()]
    with transactions.snapshot():
        found += _log_faults()
    if found:
        return found  # projections cannot be judged by a damaged log
    return [
        f"The table {table} differs from the log; run rebuild."
        for projection in consumers.projections()
        for table in rebuilding.differences(projection)
    ]


def _log_faults() -> Iterator[str]:
    milestones, counted_all = 0, True
    for stream in Stream.objects.order_by().iterator():
        try:
            history = _replayed(stream)
            milestones += sum(recorded.event.milestone for recorded in history)
            yield from side_tables.faults(stream, history)
        except Exception as error:
            counted_all = False
            yield (
                str(error) if isinstance(error, Unreadable) else f"The {stream} is damaged: {error}"
            )
    entered = Milestone.objects.aggregate(count=Count("*"), last=Max("position", default=0))
    if not entered["count"] == entered["last"] == feed.head():
        yield "The feed has a gap."
    if counted_all and milestones != entered["count"]:
        yield f"The streams hold {milestones} milestones, and the feed {entered['count']}."


def _replayed(stream: Stream) -> side_tables.History:
    aggregate = AGGREGATES[stream.kind]
    events = store.read(aggregate, stream.id)
    if [recorded.version for recorded in events] != list(range(1, stream.version + 1)):
        raise ValueError(f"its events are not numbered 1 to {stream.version}.")
    if aggregate.deadline(aggregate.replayed(events)) != stream.deadline:
        raise ValueError("its stored deadline is not the one that its events give.")
    return events
