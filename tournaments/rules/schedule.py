"""Rounds that open and close by themselves."""

from datetime import UTC, datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from eventlog.errors import Invalid
from eventlog.events import Event
from tournaments.rules.events import Schedule, ScheduleChanged, Window
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Format

_TOO_SHORT_TO_PLAY = timedelta(hours=1)


def change(
    tournament: Tournament, schedule: Schedule | None, first: datetime | None, zone: str, by: UUID
) -> list[Event]:
    """The windows keep their time of day in that zone, through a change of the clocks."""
    windows: tuple[Window, ...] = ()
    if schedule:
        if tournament.terms.format is not Format.ROOM:
            raise Invalid("schedule", "Only a tournament in the room format can have a schedule.")
        if first is None:
            raise Invalid("starts_at", "A schedule needs the time at which round 1 opens.")
        if schedule.open_hours + schedule.review_hours > 24 * schedule.every_days:
            raise Invalid("schedule", "A round and its review must end before the next opens.")
        local, length = first.astimezone(ZoneInfo(zone)), timedelta(hours=schedule.open_hours)
        openings = (
            local + timedelta(days=n * schedule.every_days) for n in range(tournament.terms.rounds)
        )
        windows = tuple(
            Window(at.astimezone(UTC), (at + length).astimezone(UTC)) for at in openings
        )
    was = tournament.scheduled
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
    late = window.closes < now + min(_TOO_SHORT_TO_PLAY, (window.closes - window.opens) / 2)
    return now + (window.closes - window.opens) if late else window.closes
