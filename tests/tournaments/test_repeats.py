"""A night that repeats."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from django.db import connection

from eventlog.errors import Refusal
from tests.tournaments.club import Club, Event
from tournaments import lifecycle, repeats


def first_night(club, clock):
    """A Tuesday at 19:30 in London, twelve days before the clocks go forward."""
    clock.time = datetime.fromisoformat("2027-03-15T12:00Z")
    club.organizer.patch(club.path, {"time_zone": "Europe/London"})
    terms = {"name": "Quiz", "venue": "Red Lion", "capacity": 20}
    return club.tournament(4, starts_at="2027-03-16T19:30:00Z", **terms)


@pytest.fixture
def first(club, clock):
    return first_night(club, clock)


@pytest.fixture
def at(clock):
    def go(*times):
        for time in times:
            clock.time = datetime.fromisoformat(f"2027-{time}Z")
            repeats.make_due()

    return go


def nights(club):
    found = club.organizer.all(f"{club.path}/tournaments")
    return sorted((n for n in found if n["status"] != "cancelled"), key=lambda n: n["starts_at"])


def starts(club):
    return [night["starts_at"][5:16] for night in nights(club)]


def test_it_keeps_its_hour_when_the_clocks_change(club, first, at):
    first.put("/repeat", {})
    assert starts(club) == ["03-16T19:30"]
    at("03-16T19:31", "03-16T19:32", "03-23T20:00")
    assert starts(club) == ["03-16T19:30", "03-23T19:30", "03-30T18:30"]
    last = nights(club)[-1]
    assert (last["name"], last["venue"], last["capacity"]) == ("Quiz · 30 Mar", "Red Lion", 20)
    assert (last["entrants"], bool(last["code"])) == (0, True)


def test_a_fortnight_keeps_in_step_past_a_skip_and_ends(club, first, at):
    view = first.put("/repeat", {"every_weeks": 2, "skip": ["2027-03-30"], "until": "2027-04-20"})
    assert [night["skipped"] for night in view["coming"]] == [False, True, False]
    at("03-17T09:00", "04-14T09:00")
    assert starts(club) == ["03-16T19:30", "04-13T18:30"]


def test_skipping_a_night_that_is_made_cancels_it_and_can_be_undone(club, first, at):
    first.put("/repeat", {})
    at("03-17T09:00")
    first.put("/repeat", {"skip": ["2027-03-23"]})
    assert starts(club) == ["03-16T19:30", "03-30T18:30"]
    for _ in range(2):
        first.put("/repeat", {"skip": []})
    assert starts(club) == ["03-16T19:30", "03-23T19:30", "03-30T18:30"]


def test_a_deleted_night_stays_deleted(club, first, at):
    first.put("/repeat", {})
    at("03-17T09:00")
    Event(club, nights(club)[-1]["id"]).delete("", {})
    at("03-17T09:01")
    assert starts(club) == ["03-16T19:30", "03-30T18:30"]


def test_after_weeks_switched_off_only_tonight_and_the_next_are_made(club, first, at):
    first.put("/repeat", {})
    at("04-20T18:45")
    assert starts(club) == ["03-16T19:30", "04-20T18:30", "04-27T18:30"]


def test_one_moved_night_moves_the_rest_only_when_asked(club, first, at):
    first.put("/repeat", {})
    first.change(starts_at="2027-03-17T20:00:00Z")
    assert first.put("/repeat", {})["coming"][1]["day"] == "2027-03-23"
    first.put("/repeat", {"realign": True})
    at("03-18T09:00")
    assert starts(club) == ["03-17T20:00", "03-24T20:00"]


def test_stopping_and_starting_again_makes_no_double(club, first, at):
    first.put("/repeat", {})
    at("03-17T09:00")
    first.delete("/repeat")
    assert first.get("/repeat")["every_weeks"] is None
    first.put("/repeat", {})
    first.delete("/repeat")
    at("03-24T09:00")
    assert starts(club) == ["03-16T19:30", "03-23T19:30"]


def test_a_night_that_cannot_be_made_says_why_and_is_tried_again(club, first, at, monkeypatch):
    def refuse(*_, **__):
        raise Refusal("deck_too_small", "The deck is too small.")

    first.put("/repeat", {})
    with monkeypatch.context() as patch:
        patch.setattr(lifecycle, "create", refuse)
        at("03-17T09:00")
    assert first.get("/repeat")["problem"] == "The deck is too small."
    at("03-17T09:01")
    assert (first.get("/repeat")["problem"], len(starts(club))) == (None, 2)


def test_mistakes_are_named(club, first):
    assert "start time" in club.tournament(0).problem("PUT", "/repeat", {})["detail"]
    assert "Wednesday" in first.problem("PUT", "/repeat", {"skip": ["2027-03-24"]})["detail"]
    assert first.get("/repeat")["every_weeks"] is None


def test_several_workers_make_it_once(committing_db, api, clock):
    club = Club(api)
    first_night(club, clock).put("/repeat", {})
    clock.jump(2 * 86400)

    def work(_):
        repeats.make_due()
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert starts(club) == ["03-16T19:30", "03-23T19:30"]
