"""A night that repeats. One is always ahead, made as a copy of the latest."""

from collections.abc import Collection, Iterator
from datetime import date, datetime, timedelta
from uuid import UUID

from django.db.models import Max
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext as _

from eventlog import clock
from eventlog.errors import Invalid, Refusal
from eventlog.transactions import transaction
from leagues.aggregate import lock as lock_league
from leagues.models import MAX_TITLE_LENGTH
from tournaments import entrants, lifecycle
from tournaments.aggregate import locked, state_of
from tournaments.models import Listing, Repeat
from tournaments.rules.repeats import Rhythm, dated

# A laptop that is opened after the hour still gets that evening's night.
_LATE = timedelta(hours=6)


def arrange(
    tournament: UUID,
    by: UUID,
    every_weeks: int,
    skip: Collection[date],
    until: date | None,
    realign: bool,
) -> None:
    with transaction():
        lock_league(state_of(tournament).league)
        state = locked(tournament)
        night = Listing.objects.get(id=tournament)
        if state.scheduled:
            raise Refusal("has_schedule", _("Its rounds already repeat, by its schedule."))
        repeat = night.repeat or Repeat(league_id=state.league, stopped=True)
        if realign or repeat.stopped:
            _align(repeat, night)
        repeat.by, repeat.every_weeks, repeat.until, repeat.stopped = by, every_weeks, until, False
        added = set(skip) - rhythm_of(repeat).skip
        repeat.skip = " ".join(sorted({day.isoformat() for day in skip}))
        repeat.save()
        if not night.repeat_id:
            Listing.objects.filter(id=tournament).update(repeat=repeat, week=0)
        _check_weekday(rhythm_of(repeat), added)
        _call_off(repeat)
        _make_due(repeat)


def stop(tournament: UUID) -> None:
    """Nights that have been made stay."""
    with transaction():
        lock_league(state_of(tournament).league)
        Repeat.objects.filter(nights=tournament).update(stopped=True, problem="")


def make_due() -> None:
    """Any number of processes may: each looks again under the league's lock."""
    for repeat in Repeat.objects.filter(stopped=False, league__deleted=False):
        if _due(repeat) is None:
            continue
        row = Repeat.objects.filter(id=repeat.id, stopped=False)
        try:
            with transaction():
                lock_league(repeat.league_id)
                for still in row.all():
                    _make_due(still)
        except Refusal as refusal:
            row.update(problem=refusal.detail)


def rhythm_of(repeat: Repeat) -> Rhythm:
    skip, zone = frozenset(map(date.fromisoformat, repeat.skip.split())), repeat.league.time_zone
    return Rhythm(repeat.anchor, repeat.anchor_week, zone, repeat.every_weeks, skip, repeat.until)


def weeks_after(repeat: Repeat, time: datetime) -> Iterator[int]:
    latest = repeat.nights.aggregate(week=Max("week"))["week"]
    return rhythm_of(repeat).weeks(time, in_step_with=latest or 0)


def _align(repeat: Repeat, night: Listing) -> None:
    if night.starts_at is None:
        raise Invalid(
            "starts_at", _("Give the tournament a start time first. It repeats at that hour.")
        )
    if night.repeat_id and night.week is None:
        raise Refusal("night_skipped", _("This night was skipped. Repeat another one."))
    repeat.anchor, repeat.anchor_week = night.starts_at, night.week or 0


def _check_weekday(rhythm: Rhythm, days: Collection[date]) -> None:
    """A slip of one day would skip nothing, and nobody would know until the night."""
    usual = rhythm.day(rhythm.anchor_week)
    for day in sorted(days):
        if day.weekday() != usual.weekday():
            raise Invalid(
                "skip",
                # Translators: as in "2027-03-24 is a Wednesday, and the night is on a Tuesday."
                _("%(day)s is a %(weekday)s, and the night is on a %(usual)s.")
                % {
                    "day": day,
                    "weekday": WEEKDAYS[day.weekday()],
                    "usual": WEEKDAYS[usual.weekday()],
                },
            )


def _call_off(repeat: Repeat) -> None:
    """A cancelled night gives up its week, so that taking the skip back makes another."""
    rhythm = rhythm_of(repeat)
    for night in repeat.nights.filter(deleted=False, starts_at__gt=clock.now() - _LATE):
        if night.week is not None and rhythm.is_off(night.week):
            state = locked(night.id)
            if not state.rounds:
                if not state.over:
                    lifecycle.cancel(night.id, repeat.by)
                Listing.objects.filter(id=night.id).update(week=None)


def _due(repeat: Repeat) -> int | None:
    """The week to make now. One that was deleted or cancelled by hand is not made again."""
    rhythm, now = rhythm_of(repeat), clock.now()
    if not repeat.nights.filter(deleted=False).exists():
        return None
    for week in weeks_after(repeat, now - _LATE):
        if rhythm.is_off(week):
            continue
        night = repeat.nights.filter(week=week).first()
        if night is None:
            return week
        if rhythm.start(week) > now and not night.deleted and not state_of(night.id).over:
            break
    return None


def _make_due(repeat: Repeat) -> None:
    rhythm = rhythm_of(repeat)
    while (week := _due(repeat)) is not None:
        latest = repeat.nights.filter(deleted=False).latest("created", "starts_at")
        state = state_of(latest.id)
        made = lifecycle.create(
            *(state.league, repeat.by, dated(latest.name, rhythm.day(week), MAX_TITLE_LENGTH)),
            terms=state.terms,
            starts_at=rhythm.start(week),
            venue=latest.venue,
            description=latest.description,
            listed=latest.listed,
            capacity=state.capacity,
            divisions=list(state.divisions),
        )
        Listing.objects.filter(id=made).update(repeat=repeat, week=week)
        entrants.open_sign_up(made)
    Repeat.objects.filter(id=repeat.id).update(problem="")
