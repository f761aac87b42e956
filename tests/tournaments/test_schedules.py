"""A schedule that changes after it was made, and the calendar that publishes it."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

BERLIN = ZoneInfo("Europe/Berlin")
MONDAY = datetime(2031, 3, 24, 19, tzinfo=BERLIN)  # the clocks go forward on Sunday, at 02:00
WEEKLY = {"every_days": 7, "open_hours": 24, "review_hours": 1}


@pytest.fixture(autouse=True)
def _the_day_before(clock):
    clock.time = MONDAY.astimezone(UTC) - timedelta(days=1)


@pytest.fixture
def wait_until(clock, project):
    def wait(moment):
        clock.advance((moment.astimezone(UTC) - clock.time).total_seconds())
        project()

    return wait


def scheduled(club, start=MONDAY, **plan):
    terms = {"format": "room", "settings": {"rounds": 1}, "schedule": WEEKLY | plan}
    return club.tournament(4, starts_at=start.isoformat(), **terms)


def windows(event):
    return [
        (datetime.fromisoformat(one["opens"]), datetime.fromisoformat(one["closes"]))
        for one in event.get()["windows"]
    ]


def room_of(event):
    return event.organizer.get(f"/rooms/{event.get()['room']}")


def closing(event):
    return datetime.fromisoformat(room_of(event)["settings"]["closes_at"])


def calendar(club):
    return club.api.send("GET", f"{club.path}/calendar.ics").content


def test_a_schedule_follows_a_change_of_zone(club, wait_until):
    event = scheduled(club)
    scheduled(club).post("/cancel")
    assert [opens.astimezone(BERLIN).hour for opens, _ in windows(event)] == [19, 20]
    club.organizer.patch(club.path, {"time_zone": "Europe/Berlin"})
    assert [opens.astimezone(BERLIN).hour for opens, _ in windows(event)] == [19, 19]
    assert windows(event) == windows(scheduled(club))


@pytest.mark.parametrize("hours", [48, 12])
def test_an_open_room_closes_when_its_window_now_does(club, wait_until, hours):
    event, end = scheduled(club), MONDAY + timedelta(hours=hours)
    wait_until(MONDAY)
    event.change(schedule=WEEKLY | {"open_hours": hours, "review_hours": 2})
    assert closing(event) == windows(event)[0][1] == end
    assert room_of(event)["settings"]["review_seconds"] == 7200
    room = f"/rooms/{event.get()['room']}/rounds/1/draw"
    wait_until(end - timedelta(minutes=5))
    assert event["Ana"].send("POST", room).is_success
    wait_until(end)
    assert event["Ben"].send("POST", room).status_code == 409


def test_time_added_to_a_window_is_published(club, wait_until):
    event = scheduled(club)
    planned = windows(event)[0][1]
    wait_until(MONDAY)
    event.organizer.post(f"/rooms/{event.get()['room']}/rounds/1/extend", {"seconds": 3600})
    closes_at = datetime.fromisoformat(event.get("/live")["closes_at"])
    assert closes_at == windows(event)[0][1] == planned + timedelta(hours=1)


def test_a_room_that_opened_late_keeps_its_whole_window(club, wait_until):
    event, late = scheduled(club), MONDAY + timedelta(days=3)
    wait_until(late)
    event.change(schedule=WEEKLY | {"open_hours": 30})
    assert closing(event) == late + timedelta(hours=30)


def test_a_room_that_has_closed_keeps_its_window(club, wait_until):
    event = scheduled(club, review_hours=24)
    before = windows(event)
    wait_until(MONDAY)
    event["Ana"].post(f"/rooms/{event.get()['room']}/rounds/1/draw")
    wait_until(MONDAY + timedelta(hours=25))
    event.change(schedule=WEEKLY | {"open_hours": 48, "review_hours": 24})
    assert windows(event)[0] == before[0]
    assert windows(event)[1][1] == before[1][1] + timedelta(hours=24)


@pytest.mark.parametrize(
    "start",
    ["2031-03-23T02:00+01:00", "2031-03-30T01:30+01:00", "2031-10-26T02:30+01:00"],
    ids=["into the hour that is skipped", "across it", "in the hour that comes twice"],
)
def test_a_window_keeps_its_length_when_the_clocks_change(club, start):
    club.organizer.patch(club.path, {"time_zone": "Europe/Berlin"})
    event = scheduled(club, datetime.fromisoformat(start), open_hours=1)
    assert windows(event)[0][0] == datetime.fromisoformat(start)
    lengths = [one.end - one.start for one in Calendar.from_ical(calendar(club)).events]
    assert lengths == [timedelta(hours=1)] * 2


def test_a_calendar_with_no_dates_has_the_component_that_it_must(club):
    [zone] = Calendar.from_ical(calendar(club)).subcomponents
    assert (zone.name, zone.subcomponents[0].name) == ("VTIMEZONE", "STANDARD")


def test_a_calendar_holds_any_text_as_text(club):
    club.organizer.patch(club.path, {"name": "Ale; Pie, Quiz"})
    texts = {"venue": "The\x07Bell\x7f", "description": "One\rTwo\r\nEND:VEVENT\x1b"}
    club.tournament(0, starts_at=MONDAY.isoformat(), **texts)
    feed = calendar(club)
    assert not re.search(rb"[\x00-\x08\x0a-\x1f\x7f]", feed.replace(b"\r\n", b""))
    assert rb"X-WR-CALNAME:Ale\; Pie\, Quiz" in feed
    [event] = Calendar.from_ical(feed).events
    assert event["description"].split() == ["One", "Two", "END:VEVENT"]
