"""The smallest aggregate that exercises the log: a number that events add to."""

from uuid import uuid4

from eventlog import clock, store
from eventlog.aggregates import Aggregate
from eventlog.events import Event
from eventlog.transactions import transaction


class Added(Event, frozen=True, tag="added"):
    amount: int


class Reached(Added, frozen=True, tag="reached"):
    milestone = True


TALLY = Aggregate[int](
    kind="tally",
    events=[Added, Reached],
    begin=lambda event: event.amount,
    evolve=lambda total, event: total + event.amount,
    scope=lambda total: "",
)


def new_tally():
    with transaction():
        return store.create(TALLY, uuid4(), Added(0), actor=None, at=clock.now()).id


def append(tally, *events):
    with transaction():
        store.lock(TALLY, tally).append(events, actor=None, at=clock.now())
