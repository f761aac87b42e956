from datetime import timedelta

import pytest
from django.core.management import call_command
from icalendar import Calendar

from eventlog import restores
from tests.mail.conftest import MONDAY, SITE
from tests.support.room import Room
from tests.teams.test_teams import Team

OPEN = "Round 1 of Spring Open is open"
SOON = "Round 1 of Spring Open closes soon"
JURY = "The jury needs you for round 1 of Spring Open"
RESULT = "The result of round 1 of Spring Open"


@pytest.fixture(autouse=True)
def _addresses(post, week):
    for name in ("Ana", "Ben"):
        post.sign_up(week.event[name])


def test_a_round_from_its_opening_to_its_result(post, week, clock):
    week.event["Cy"].put("/me/email", {"address": "cy@example.org"})  # and never confirms it
    post.collect()
    week.at(0)
    assert post.subjects() == [("ana", OPEN), ("ben", OPEN)]
    assert "until Thursday 6 March at 19:00 (UTC)" in post.smtp.received[-1].text
    assert post.smtp.received[-1].link("/rooms/") == SITE + week.room.path
    week.play("Ana", "Cy")
    week.at(47.9)
    assert post.subjects() == []
    week.at(48)
    assert post.subjects() == [("ben", SOON)]
    week.play("Ben")
    week.at(72).at(72.01)
    week.room.do("reveal")
    assert post.subjects() == [("ana", JURY), ("ben", JURY)]
    week.at(96.1)
    assert post.subjects() == [("ana", RESULT), ("ben", RESULT)]
    assert "Your place: 1 of 4" in post.smtp.received[-1].text
    call_command("rebuild")
    week.at(100)
    assert post.subjects() == []


def test_the_last_call_follows_a_closing_time_that_has_moved(post, week):
    week.at(0)
    post.collect()
    week.event.change(schedule={"every_days": 7, "open_hours": 50, "review_hours": 24})
    week.at(26)
    assert post.subjects() == [("ana", SOON), ("ben", SOON)]


def test_a_server_that_was_down_is_sent_what_is_still_true(post, week):
    post.smtp.stop()
    for hours in (0, 0.1, 1, 2):
        week.at(hours)
        assert post.collect() == []
    week.play("Ana")
    post.smtp.start()
    week.at(3)
    assert post.subjects() == [("ben", OPEN)]


def test_a_full_mailbox_is_tried_again_and_an_unknown_one_is_not(post, week):
    post.smtp.refusing = {"ana@example.org": "550 Unknown", "ben@example.org": "452 Full"}
    week.at(0)
    assert post.collect() == []
    post.smtp.refusing = {}
    week.at(1)
    assert post.subjects() == [("ben", OPEN)]


def test_one_click_unsubscribes_and_a_scanner_does_not(post, week):
    week.at(0)
    letters = {one.to[0][:3]: one for one in post.collect()}
    ana = letters["ana"]
    assert ana.headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert f"List-Unsubscribe: <{ana.unsubscribe}>\r\n".encode() in ana.raw
    assert post.open(letters["ben"].unsubscribe).status_code == 200
    for _ in range(2):
        clicked = post.open(ana.unsubscribe, "POST", data={"List-Unsubscribe": "One-Click"})
        assert clicked.status_code == 200
    week.at(48)
    assert post.subjects() == [("ben", SOON)]
    assert post.sign_in_link("ana@example.org")


def test_a_restored_copy_is_silent_until_it_goes_live(post, week):
    restores.record(live=False)
    week.at(0)
    assert post.collect() == []
    restores.go_live()
    assert len(post.collect()) == 2


def test_nothing_is_said_of_a_voided_round(post, week):
    week.at(0).event.void(1)
    assert post.collect() == []
    week.at(48)
    assert post.collect() == []


def test_someone_who_withdrew_hears_no_more(post, week):
    week.at(0).event.withdraw("Ana")
    assert post.subjects() == [("ben", OPEN)]


def test_the_family_filter_takes_no_address_and_sends_nothing(post, week):
    team = Team(week.club, "Bears", "Flo")
    week.club.organizer.patch(week.club.path, {"family_filter": True})
    for child in (week.event["Cy"], team.people["Flo"]):
        assert not child.get("/me/email")["offered"]
        assert child.refusal("PUT", "/me/email", {"address": "c@example.org"})[1] == "family_filter"
    assert week.club.organizer.get("/me/email")["offered"]
    week.at(0)
    assert post.collect() == []


def test_a_teams_people_are_reminded_while_they_are_in_it(post, week):
    team = Team(week.club, "Bears & <Co>", "Flo", "Gus")
    week.event.post("/entrants", {"player": team.id})
    for person in team.people.values():
        post.sign_up(person)
    assert team["Flo"].refusal("PUT", "/me/email", {"address": "f@example.org"})[0] == 403
    week.at(0)
    letters = {one.to[0][:3]: one for one in post.collect()}
    assert letters.keys() == {"ana", "ben", "flo", "gus"}
    assert "Hello Bears & <Co>," in letters["gus"].text
    week.club.organizer.delete(team.place("Gus"))
    week.at(48)
    assert [name for name, _ in post.subjects()] == ["ana", "ben", "flo"]


def test_a_merged_teams_people_are_reminded_too(post, week):
    bears, cubs = Team(week.club, "Bears"), Team(week.club, "Cubs", "Flo")
    merge = {"into": bears.id, "reason": "One team"}
    week.club.organizer.post(f"{week.club.path}/members/{cubs.id}/merge", merge)
    week.event.post("/entrants", {"player": bears.id})
    post.sign_up(cubs.people["Flo"])
    week.at(0)
    assert "flo" in dict(post.subjects())


def test_a_latecomer_to_a_casual_room_gets_its_last_call(api, post, clock):
    closes = (clock.time + timedelta(minutes=40)).isoformat()
    room = Room.gather(api, "Flo", "Gus", pace="own", closes_at=closes).start()
    post.sign_up(late := api.guest("Hal"))
    room.join(late)
    clock.advance(20 * 60)
    assert post.subjects() == [("hal", "Your Wordnight room closes soon")]


def test_the_host_sees_who_has_not_played(week):
    room = week.at(0).room
    week.play("Ana")
    room["Ben"].post(room.round_path("draw", 1))

    def waiting():
        return {w["player"]["name"]: w["started"] for w in room.host.all(f"{room.path}/waiting")}

    assert waiting() == {"Ben": True, "Cy": False, "Di": False}
    week.at(1)
    assert waiting() == {"Cy": False, "Di": False}  # Ben's time ran out


def test_a_live_room_waits_for_those_still_writing(api):
    room = Room.gather(api, "ana", "ben", "cy").start().draw().write(ana="brie")
    assert [w["player"]["name"] for w in room.host.all(f"{room.path}/waiting")] == ["ben", "cy"]


def test_calendar_entries_ring_at_the_opening_and_a_day_before_the_close(api, week):
    week.club.tournament(4, starts_at=(MONDAY + timedelta(days=30)).isoformat())
    feed = Calendar.from_ical(api.send("GET", f"{week.club.path}/calendar.ics").content)
    hours = [
        [alarm.TRIGGER / timedelta(hours=1) for alarm in event.walk("VALARM")]
        for event in feed.walk("VEVENT")
    ]
    assert hours == [[0, 48], [0, 48], [-2]]
