from datetime import datetime
from uuid import UUID

from celery import shared_task

from eventlog import clock, consumers, timers

_PATIENCE_SECONDS = 10


@shared_task(name="eventlog.wake")
def wake(stream: str, deadline: str) -> None:
    due = datetime.fromisoformat(deadline)
    if timers.wake(UUID(stream), due):
        return
    late = (clock.now() - due).total_seconds()
    if late < _PATIENCE_SECONDS:  # after which it is the sweeper's
        wake.apply_async((stream, deadline), countdown=max(timers.RETRY_SECONDS, late / 4))


@shared_task(name="eventlog.follow_feed")
def follow_feed() -> None:
    consumers.catch_up()
