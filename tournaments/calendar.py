"""A league's iCalendar feed."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from icalendar import Calendar, Event

from eventlog import clock
from leagues.models import League
from tournaments.aggregate import state_of
from tournaments.models import Listing
from tournaments.rules.state import TournamentStatus

_USUAL_LENGTH = timedelta(hours=3)
_KEPT_FOR = timedelta(days=365)


def feed(league: League, url: Callable[[str], str]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Wordnight//League calendar//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", league.name)
    calendar.add("x-wr-timezone", league.time_zone)
    recent = league.tournaments.filter(starts_at__gte=clock.now() - _KEPT_FOR)
    for listing in recent.filter(listed=True, deleted=False).order_by("starts_at", "id"):
        cancelled = state_of(listing.id).status is TournamentStatus.CANCELLED
        for uid, title, start, end in _dates(listing):
            event = Event()
            event.add("uid", f"{uid}@wordnight")
            event.add("dtstamp", clock.now())
            event.add("dtstart", start)
            event.add("dtend", end)
            event.add("summary", title)
            event.add("location", listing.venue)
            event.add("description", listing.description)
            event.add("url", url(f"/tournaments/{listing.id}"))
            event.add("status", "CANCELLED" if cancelled else "CONFIRMED")
            calendar.add_component(event)
    return calendar.to_ical()


def _dates(listing: Listing) -> Iterator[tuple[str, str, datetime, datetime]]:
    assert listing.starts_at
    if plan := state_of(listing.id).scheduled:
        for number, window in enumerate(plan.windows, 1):
            title = f"{listing.name}, round {number}"
            yield f"{listing.id}-{number}", title, window.opens, window.closes
    else:
        yield str(listing.id), listing.name, listing.starts_at, listing.starts_at + _USUAL_LENGTH
