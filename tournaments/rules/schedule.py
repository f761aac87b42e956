"""Rounds that open and close by themselves."""

from datetime import UTC, datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from eventlog.errors import Invalid
from eventlog.events import Event
from eventlog.translation import gettext as _
from tournaments.rules.events import Schedule, ScheduleChanged, Window
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Format

_TOO_SHORT_TO_PLAY = timedelta(hours=1)


def change(
    tournament: Tournament,
    schedule: Schedule | None,
    first: datetime | None,
    zone: str,
    by: UUID,
    closed: int,
) -> list[Event]:
    """The first `closed` rounds keep their windows. The others follow the schedule in that zone."""
    was = tournament.scheduled
    windows: tuple[Window, ...] = ()
    if schedule:
        if tournament.terms.format is not Format.ROOM:
            raise Invalid(
                "schedule", _("Only a tournament in the room format can have a schedule.")
            )
        if first is None:
            raise Invalid("starts_at", _("A schedule needs the time at which round 1 opens."))
        if schedule.open_hours + schedule.review_hours > 24 * schedule.every_days:
            raise Invalid("schedule", _("A round and its review must end before the next opens."))
        past = was.windows[:closed] if was else ()
        local = first.astimezone(ZoneInfo(zone))
        ahead = range(len(past), tournament.terms.rounds)
        windows = (*past, *(_window(local, n * schedule.every_days, schedule) for n in ahead))
    if (schedule, windows) == ((was.schedule, was.windows) if was else (None, ())):
        return []
    tournament.require_running()
    return [ScheduleChanged(schedule, windows, by)]


def due_at(tournament: Tournament) -> datetime | None:
    """When to start the next round, or to finish. A cut is started by hand."""
    plan, rounds = tournament.scheduled, tournament.rounds
    if (
        plan is None
        or tournament.over
        or tournament.stalled
        or (rounds and not rounds[-1].all_reported)
    ):
        return None
    if len(rounds) < len(plan.windows):
        return plan.windows[len(rounds)].opens
    return None if tournament.terms.cut else plan.windows[0].opens


def next_closing(tournament: Tournament, now: datetime) -> datetime | None:
    """A round that starts when its window has all but passed gets a whole one."""
    if tournament.scheduled is None:
        return None
    window = tournament.scheduled.windows[len(tournament.rounds)]
    late = window.closes < now + min(_TOO_SHORT_TO_PLAY, _length(window) / 2)
    return now + _length(window) if late else window.closes


def moved_closing(closes_at: datetime, was: Window, window: Window) -> datetime:
    """For a room whose window has changed. One that opened late keeps its whole window."""
    if closes_at <= was.closes:
        return window.closes
    return max(window.closes, closes_at + _length(window) - _length(was))


def _window(first: datetime, days_later: int, schedule: Schedule) -> Window:
    """Through a change of the clocks, days keep the time of day and hours their length."""

    def after(days: int) -> datetime:
        return (first + timedelta(days) if days else first).astimezone(UTC)

    days, hours = divmod(schedule.open_hours, 24)
    return Window(after(days_later), after(days_later + days) + timedelta(hours=hours))


def _length(window: Window) -> timedelta:
    return window.closes - window.opens
