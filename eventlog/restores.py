"""What follows from having been restored: history has gone back, and this may be only a copy.

The feed's own positions have no gap, so a restore uses some again. Those that readers are given
jump ahead instead, which leaves a gap where the lost entries were.
"""

from datetime import UTC, datetime
from uuid import UUID

from django.db.models import Max
from django.utils.translation import gettext as _
from msgspec import Struct

from eventlog import clock, feed, prepared, sql
from eventlog.errors import Refusal
from eventlog.events import Time
from eventlog.models import Restore, StoredEvent

# A backup cannot know which positions were given out after it, but the clock is ahead of them
# all. In seconds from here, they fit in 32 bits until 2088.
_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)


def record(*, live: bool) -> None:
    now, head = clock.now(), feed.head()
    resumes = max(int((now - _EPOCH).total_seconds()), Positions().published(head))
    last_event = StoredEvent.objects.aggregate(id=Max("id", default=0))["id"]
    Restore.objects.create(at=now, head=head, shift=resumes - head, event=last_event, live=live)


def is_live() -> bool:
    """Ask before sending anything out: a restored copy is silent until its operator says so."""
    latest = Restore.objects.last()
    return latest is None or latest.live


def go_live() -> None:
    Restore.objects.update(live=True)


class Restored(Struct, tag="restored"):
    """The server went back to a backup. What you read past `version` before `at` is undone."""

    at: Time
    version: int


def rewinds(stream: UUID, after: int) -> list[Restored]:
    """The restores that took this stream back to a version below `after`."""
    # Not through the ORM, since every stream that opens asks.
    rows = prepared.fetch(
        "SELECT at, (SELECT MAX(version) FROM eventlog_event WHERE stream_id = %s "
        "AND id <= restore.event) FROM eventlog_restore restore ORDER BY id",
        stream,
    )
    return [Restored(sql.as_time(at), kept) for at, kept in rows if kept and kept < after]


class Positions:
    """Between the feed's own positions and those that its readers are given."""

    def __init__(self) -> None:
        self._shifts = [(0, 0), *Restore.objects.values_list("head", "shift")]

    def published(self, position: int) -> int:
        return position + max((shift for head, shift in self._shifts if head < position), default=0)

    def own(self, published: int) -> int:
        """Refuses a position that this history never gave out."""
        shift = max((shift for head, shift in self._shifts if head + shift < published), default=0)
        position = published - shift
        if position > feed.head() or self.published(position) != published:
            raise Refusal(
                "start_again",
                _(
                    "The feed has no position %(published)s: the server has gone back to a "
                    "backup. Drop what you have read, and read again from 0."
                )
                % {"published": published},
            )
        return position
