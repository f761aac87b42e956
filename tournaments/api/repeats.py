"""A night that repeats."""

from datetime import date
from itertools import islice
from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.parsing import Body
from eventlog import clock
from eventlog.events import Time
from tournaments import access, repeats
from tournaments.models import Repeat

_DATES_SHOWN = 12


class NewRepeat(Body):
    every_weeks: Annotated[int, Meta(ge=1, le=2)] = 1
    skip: Annotated[list[date], Meta(max_length=100, description="In the league's zone.")] = []
    until: Annotated[date | None, Meta(description="The last day that may have a night.")] = None
    realign: Annotated[
        bool, Meta(description="Take the weekday and hour afresh from this tournament's start.")
    ] = False


class ComingNight(Struct):
    day: date
    starts_at: Time
    skipped: bool
    tournament: Annotated[UUID | None, Meta(description="Null until it has been made.")]


class RepeatView(Struct):
    every_weeks: Annotated[int | None, Meta(description="Null: it does not repeat.")]
    skip: list[date]
    until: date | None
    coming: Annotated[list[ComingNight], Meta(description="The next twelve dates.")]
    problem: Annotated[str | None, Meta(description="Why the next night could not be made.")]


class Repeating(Endpoint):
    @operation("get_repeat", needs=access.ORGANIZE)
    def get(self, tournament: UUID) -> RepeatView:
        """How a night repeats. Any of its tournaments gives the same answer."""
        return _view(tournament)

    @operation("set_repeat", needs=access.ORGANIZE, sample={"every_weeks": 1})
    def put(self, caller: Caller, once: Once, tournament: UUID, body: NewRepeat) -> RepeatView:
        """Repeat a night at its hour in the league's time zone, or change how it repeats.

        Each is made when the one before begins. Skipping one that has been made cancels it.
        """
        how = body.every_weeks, body.skip, body.until, body.realign
        once.do(lambda: repeats.arrange(tournament, caller.id, *how))
        return _view(tournament)

    @operation("stop_repeat", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID) -> None:
        """Make no more nights. Those that have been made stay."""
        once.do(lambda: repeats.stop(tournament))


def _view(tournament: UUID) -> RepeatView:
    repeat = Repeat.objects.filter(nights=tournament, stopped=False).first()
    if repeat is None:
        return RepeatView(None, [], None, [], None)
    rhythm = repeats.rhythm_of(repeat)
    made = dict(repeat.nights.filter(deleted=False).values_list("week", "id"))
    coming = [
        ComingNight(rhythm.day(week), rhythm.start(week), rhythm.is_off(week), made.get(week))
        for week in islice(repeats.weeks_after(repeat, clock.now()), _DATES_SHOWN)
    ]
    skip = sorted(rhythm.skip)
    problem = _(repeat.problem) if repeat.problem else None  # a chore stored it, in English
    return RepeatView(repeat.every_weeks, skip, repeat.until, coming, problem)
