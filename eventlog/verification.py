"""Checking the log's promises against what is stored."""

from collections.abc import Iterator

from django.db.models import Count, Max

from eventlog import append_only, consumers, feed, rebuilding, store, transactions
from eventlog.aggregates import AGGREGATES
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
    milestones = 0
    for stream in Stream.objects.order_by().iterator():
        try:
            milestones += _check(stream)
        except Exception as error:
            yield f"The {stream} is damaged: {error}"
    entered = Milestone.objects.aggregate(count=Count("*"), last=Max("position", default=0))
    if not entered["count"] == entered["last"] == feed.head():
        yield "The feed has a gap."
    if milestones != entered["count"]:
        yield f"The streams hold {milestones} milestones, and the feed {entered['count']}."


def _check(stream: Stream) -> int:
    """Replay a stream, and count its milestones."""
    aggregate = AGGREGATES[stream.kind]
    events = store.read(aggregate, stream.id)
    if [recorded.version for recorded in events] != list(range(1, stream.version + 1)):
        raise ValueError(f"its events are not numbered 1 to {stream.version}.")
    state = aggregate.fold(None, (recorded.event for recorded in events))
    if aggregate.deadline(state) != stream.deadline:
        raise ValueError("its stored deadline is not the one that its events give.")
    return sum(recorded.event.milestone for recorded in events)
