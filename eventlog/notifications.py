"""What is announced after a commit. Each only says "read the log", so losing one loses nothing."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from celery import current_app
from django.db.transaction import on_commit

from eventlog import broker, chores, clock, intake, timers
from eventlog.hub import hub

FOLLOWER = "feed follower"
_GROWN = b"wordnight:streams"
_OUTDATED = b"wordnight:outdated"
_OUTDATED_FOR = b"wordnight:outdated-for"
_THIS_PROCESS = uuid4().bytes
# Workers hold ETA tasks in memory, and Redis redelivers them after an hour.
_LONGEST_ETA = timedelta(minutes=30)
_ALONE_FOR_SECONDS = 0.1

_alone_until = 0.0
_relaying = False  # whether this process is among those who hear


def stream_grew(stream: UUID) -> None:
    hub.notify(stream)
    if broker.configured() and time.monotonic() >= _alone_until:
        broker.send_later(lambda: _announce_growth(stream))


def refresh(streams: Iterable[UUID]) -> None:
    """On commit, tell open pages that what these show has changed without an event, as names do."""
    if outdated := list(streams):
        on_commit(lambda: hub.outdate(outdated))
        on_commit(lambda: _tell_other_processes(_OUTDATED, outdated))


def refresh_for(stream: UUID, viewer: UUID) -> None:
    """`refresh` for one viewer's pages, which spares a whole room."""
    on_commit(lambda: hub.outdate([stream], viewer))
    on_commit(lambda: _tell_other_processes(_OUTDATED_FOR, [stream, viewer]))


def deadline_set(stream: UUID, deadline: datetime, can_wait: bool = False) -> None:
    """Celery serves timers in the order that they fall due, so it gets none that can wait."""
    if can_wait or not broker.configured():
        chores.nudge(timers.SWEEPER)
    elif deadline - clock.now() < _LONGEST_ETA:
        args = str(stream), deadline.isoformat()
        broker.send_later(lambda: current_app.send_task("eventlog.wake", args, eta=deadline))


def feed_grew() -> None:
    if broker.configured():
        broker.send_later(lambda: current_app.send_task("eventlog.follow_feed"))
    else:
        chores.nudge(FOLLOWER)


def _announce_growth(stream: UUID) -> None:
    """A lone web process would only hear itself. A newcomer's hub polls for what it misses."""
    global _alone_until
    hearers = broker.client().publish(_GROWN, _THIS_PROCESS + stream.bytes)
    if hearers == 1 and _relaying:
        _alone_until = time.monotonic() + _ALONE_FOR_SECONDS


def _tell_other_processes(channel: bytes, streams: list[UUID]) -> None:
    if broker.configured():
        message = _THIS_PROCESS + b"".join(stream.bytes for stream in streams)
        broker.send_later(lambda: broker.client().publish(channel, message))


class Relay:
    """Passes other processes' announcements to this one's hub, over one subscription."""

    def __init__(self) -> None:
        self._subscription = broker.client().pubsub(ignore_subscribe_messages=True)

    def __call__(self) -> float:
        global _relaying
        _relaying = bool(broker.attempt(self._listen))
        return 0 if _relaying else 1

    def _listen(self) -> bool:
        if not self._subscription.subscribed:
            self._subscription.subscribe(_GROWN, _OUTDATED, _OUTDATED_FOR, intake.ASKING)
        # Returning now and then lets the chore notice a shutdown.
        until = time.monotonic() + 0.5
        while time.monotonic() < until:
            message = self._subscription.get_message(timeout=0.5)
            if message and message["channel"] == intake.ASKING:
                intake.answer(message["data"])
            elif message and not message["data"].startswith(_THIS_PROCESS):
                _pass_on(message["channel"], message["data"][len(_THIS_PROCESS) :])
        return True


def _pass_on(channel: bytes, ids: bytes) -> None:
    streams = [UUID(bytes=ids[start : start + 16]) for start in range(0, len(ids), 16)]
    if channel == _OUTDATED:
        hub.outdate(streams)
    elif channel == _OUTDATED_FOR:
        hub.outdate(streams[:1], viewer=streams[1])
    else:
        hub.notify(*streams)
