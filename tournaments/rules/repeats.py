"""The dates and names of a night that repeats."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from eventlog.events import Value

_DATED = re.compile(r" · \d{1,2} \w{3}$")


class Rhythm(Value, frozen=True):
    """Nights are known by the number of their week, which a change of time zone leaves alone."""

    anchor: datetime  # when the night of `anchor_week` starts
    anchor_week: int
    zone: str
    every_weeks: int
    skip: frozenset[date]
    until: date | None

    def start(self, week: int) -> datetime:
        """At the same hour on the league's clocks, whatever they have done meanwhile."""
        return self._on_the_wall(week).astimezone(UTC)

    def day(self, week: int) -> date:
        return self._on_the_wall(week).date()

    def is_off(self, week: int) -> bool:
        return self.day(week) in self.skip or self._has_ended(week)

    def weeks(self, after: datetime, in_step_with: int) -> Iterator[int]:
        """Those that start later, skipped ones too."""
        first = max(0, self.anchor_week + (after - self.anchor).days // 7 - 1)
        for week in count(first + (in_step_with - first) % self.every_weeks, self.every_weeks):
            if self._has_ended(week):
                return
            if self.start(week) > after:
                yield week

    def _has_ended(self, week: int) -> bool:
        return self.until is not None and self.day(week) > self.until

    def _on_the_wall(self, week: int) -> datetime:
        local = self.anchor.astimezone(ZoneInfo(self.zone))
        return local + timedelta(weeks=week - self.anchor_week)


def dated(name: str, day: date, longest: int) -> str:
    """In place of the date that the night before was given."""
    suffix = f" · {day.day} {day:%b}"
    return _DATED.sub("", name)[: longest - len(suffix)].rstrip() + suffix
