"""A league's iCalendar feed."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from icalendar import Alarm, Calendar, Event, Timezone, vText

from eventlog import clock
from leagues.models import League
from rooms.waiting import last_call
from tournaments import schedules
from tournaments.aggregate import state_of
from tournaments.models import Listing
from tournaments.rules.state import TournamentStatus

_USUAL_LENGTH = timedelta(hours=3)
_KEPT_FOR = timedelta(days=365)
_NOTICE = timedelta(hours=2)
_SHORTEST = timedelta(hours=1)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")  # RFC 5545 has no way to write them


def feed(league: League, url: Callable[[str], str]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Wordnight//League calendar//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", _text(league.name))
    calendar.add("x-wr-timezone", league.time_zone)
    # Every time is in UTC. Saying so gives a league with no dates the one component that it needs.
    today = clock.now().date()
    calendar.add_component(
        Timezone.from_tzid("UTC", first_date=today, last_date=today + timedelta(1))
    )
    recent = league.tournaments.filter(starts_at__gte=clock.now() - _KEPT_FOR)
    for listing in recent.filter(listed=True, deleted=False).order_by("starts_at", "id"):
        cancelled = state_of(listing.id).status is TournamentStatus.CANCELLED
        for uid, title, start, end in _dates(listing):
            event = Event()
            event.add("uid", f"{uid}@wordnight")
            event.add("dtstamp", clock.now())
            event.add("dtstart", start)
            event.add("dtend", max(end, start + _SHORTEST))
            event.add("summary", _text(title))
            event.add("location", _text(listing.venue))
            event.add("description", _text(listing.description))
            event.add("url", url(f"/tournaments/{listing.id}"))
            event.add("status", "CANCELLED" if cancelled else "CONFIRMED")
            for offset in () if cancelled else _alarms(listing, end - start):
                event.add_component(_alarm(title, offset))
            calendar.add_component(event)
    return calendar.to_ical()


def _dates(listing: Listing) -> Iterator[tuple[str, str, datetime, datetime]]:
    assert listing.starts_at
    if windows := schedules.windows(state_of(listing.id)):
        for number, window in enumerate(windows, 1):
            title = _("%(tournament)s, round %(round)s") % {
                "tournament": listing.name,
                "round": number,
            }
            yield f"{listing.id}-{number}", title, window.opens, window.closes
    else:
        yield str(listing.id), listing.name, listing.starts_at, listing.starts_at + _USUAL_LENGTH


def _alarms(listing: Listing, length: timedelta) -> list[timedelta]:
    """From the start, which is the only anchor that every calendar understands."""
    if state_of(listing.id).scheduled:
        return [timedelta(), length - last_call(length)]
    return [-_NOTICE]


def _alarm(title: str, after_start: timedelta) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", _text(title))
    alarm.add("trigger", after_start)
    return alarm


def _text(text: str) -> vText:
    return vText(_CONTROLS.sub(" ", "\n".join(text.splitlines())))
