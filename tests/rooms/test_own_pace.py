from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from eventlog import cache, verification
from tests.support.room import Room
from tests.tournaments.club import Club

DAY = 24 * 60 * 60


@pytest.fixture
def room(api, clock):
    closes = (clock.time + timedelta(days=3)).isoformat()
    return Room.gather(api, "ana", "ben", "cy", rounds=2, pace="own", closes_at=closes).start()


def test_each_plays_on_a_clock_of_their_own(room, clock):
    assert room.round("ana")["prompts"] == []
    deadline = room["ana"].post(room.round_path("draw", 1))["round"]["deadline"]
    clock.advance(5)
    assert room["ana"].post(room.round_path("draw", 1))["round"]["deadline"] == deadline
    assert room["ana"].refusal("POST", room.round_path("draw", 2)) == (409, "wrong_phase")
    assert room["ben"].refusal("GET", f"{room.path}/rounds/1") == (404, "not_found")
    room.write(number=1, ana="brie", final=False)

    clock.advance(DAY)
    late = room["ana"].refusal("PUT", room.round_path("answers", 1), {"answers": ["edam"]})
    assert late == (409, "too_late")
    room.take(1, ben="brie").take(2, ana="moon", ben="moon")
    assert room.round("ana")["prompts"] == room.round("ben")["prompts"]
    assert [mine["cards_left"] for n in ("ana", "cy") for mine in room[n].all("/me/rooms")] == [
        0,
        2,
    ]
    assert set(room.scores().values()) == {0}

    clock.advance(2 * DAY)
    clock.advance(2)
    assert room.scores() == {"ana": 2, "ben": 2, "cy": 0}


def test_after_a_days_review_it_finishes_by_itself(api, room, clock):
    room.take(1, ana="zork", ben="quux").do("reveal")
    clock.advance(2)
    code = {"code": room.view()["code"]}
    assert api.guest().refusal("POST", "/rooms/join", code) == (409, "too_late")
    assert room.claim("ana", 1, a="zork", b="quux", same=True).queue() == [
        ("claim", "quux", "zork")
    ]
    room.rule(1, a="zork", b="quux", same=True)
    clock.advance(DAY - 10)
    assert room.view()["status"] == "playing"
    clock.advance(10)
    assert (room.view()["status"], room.scores()["ana"]) == ("finished", 1)


@pytest.mark.parametrize("days", [None, -1, 15])
def test_it_closes_within_a_fortnight(api, clock, days):
    closes = days and (clock.time + timedelta(days=days)).isoformat()
    body = {"kind": "double_ditto", "settings": {"pace": "own", "closes_at": closes}}
    assert api.guest().refusal("POST", "/rooms", body) == (400, "invalid")


def test_three_weeks_through_a_restart_and_a_change_of_the_clocks(api, clock, project):
    oslo = ZoneInfo("Europe/Oslo")
    mondays = [datetime(2031, 3, 17, 18, tzinfo=oslo) + timedelta(weeks=n) for n in range(3)]
    assert mondays[1].utcoffset() != mondays[2].utcoffset()
    clock.time = mondays[0].astimezone(UTC) - timedelta(hours=1)
    club = Club(api)
    club.organizer.patch(club.path, {"time_zone": "Europe/Oslo"})
    plan = {"every_days": 7, "open_hours": 72, "review_hours": 24}
    terms = {"format": "room", "rounds": 3, "settings": {"rounds": 1}, "schedule": plan}
    event = club.tournament(4, starts_at=mondays[0].isoformat(), **terms)
    assert api.send("GET", f"{club.path}/calendar.ics").text.count("BEGIN:VEVENT") >= 3

    def wait_until(moment):
        clock.advance((moment.astimezone(UTC) - clock.time).total_seconds())
        project()

    for week, monday in enumerate(mondays, 1):
        wait_until(monday - timedelta(minutes=1))
        assert event.get()["round"] == week - 1
        wait_until(monday)
        room = Room(event["Ana"].get(f"{event.path}/me")["room"], club.organizer, event.players)
        room.take(1, Ana="brie, feta", Ben="brie, violin")
        cache.clear()  # all that a restart loses
        room.take(1, Cy="feta, moon", **({} if week == 2 else {"Di": "anchor"}))
        for hours in (72, 73, 97, 98):
            wait_until(monday + timedelta(hours=hours))

    assert event.get()["status"] == "finished"
    assert event.column("rank") == {"Ana": 1, "Ben": 2, "Cy": 2, "Di": 4}
    assert club.rated_games() == {"Ana": 3, "Ben": 3, "Cy": 3, "Di": 2}
    told = [entry["type"] for entry in club.organizer.all(f"{club.path}/feed")]
    assert [told.count(each) for each in ("room_opened", "room_closed", "game_finished")] == [3] * 3
    assert verification.faults() == []


def test_a_schedule_that_has_nobody_to_play_waits_for_an_entrant(api, clock):
    plan = {"every_days": 7, "open_hours": 72, "review_hours": 24}
    opens = (clock.time + timedelta(hours=1)).isoformat()
    event = Club(api).tournament(0, format="room", starts_at=opens, schedule=plan)
    clock.advance(3601)
    assert event.get()["stalled"]
    event.enter("Ana")
    clock.advance(1)
    assert (event.get()["stalled"], event.get()["round"]) == (None, 1)
