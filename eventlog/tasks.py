import threading
from datetime import datetime
from uuid import UUID

from celery import shared_task

from eventlog import consumers, feed, timers

_following = threading.Lock()


@shared_task(name="eventlog.wake")
def wake(stream: str, deadline: str) -> None:
    timers.wake(UUID(stream), datetime.fromisoformat(deadline))


@shared_task(name="eventlog.follow_feed")
def follow_feed() -> None:
    """On one thread only: when a hall's games end together, the others must be free for timers."""
    followed = None
    while followed != (head := feed.head()) and _following.acquire(blocking=False):
        try:
            consumers.catch_up()
        finally:
            _following.release()
        followed = head
