"""An address from its form to a new phone, and the desk's list for a server with no mail."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.mailbox import MailServer
from tests.support.room import Room
from tests.support.services import eventually
from tests.teams.test_teams import Team
from tests.tournaments.club import Club
from tests.web.test_teams import joined


@pytest.fixture(scope="module")
def smtp():
    server = MailServer().start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def site(new_site, tmp_path_factory, smtp):
    with new_site(tmp_path_factory.mktemp("mailing"), EMAIL_URL=smtp.url) as own:
        yield own.start()


def give_address(phone, smtp, address):
    phone.text("Remind me by email").click()
    phone.field("Email address").fill(address)
    phone.button("Use this address").click()
    expect(phone.text("Look for a mail")).to_be_visible()
    phone.check("an address to confirm")
    phone.open(next_link(smtp, "/confirm"))
    phone.check("confirming")
    phone.button("Confirm my address").click()
    expect(phone.heading("Your address is confirmed")).to_be_visible()


def next_link(smtp, part):
    eventually(lambda: smtp.received, seconds=60)
    return smtp.received.pop().link(part)


def get_back_in(visitor, smtp, address):
    phone = visitor()
    phone.open("/account")
    phone.link("Lost your phone or your password?").click()
    phone.field("Email address").fill(address)
    phone.check("asking for a link")
    phone.button("Send me a link").click()
    link = next_link(smtp, "/sign-in#")
    scanner = visitor()
    scanner.open(link)
    expect(scanner.heading("Welcome back")).to_be_visible()
    scanner.check("a sign-in link")
    phone.open(link)
    phone.button("Sign in on this phone").click()
    return phone


def test_a_forgotten_password(site, visitor, smtp):
    ana = site.api.guest("Ana")
    old = visitor(ana)
    old.open("/account")
    give_address(old, smtp, "ana@example.org")
    ana.put("/me/account", {"username": "ana", "password": "long forgotten"})
    phone = get_back_in(visitor, smtp, "ana@example.org")
    phone.field("New password").fill("newly remembered")
    phone.check("choosing a new password")
    phone.button("Change password").click()
    expect(phone.page.get_by_text("Your password is changed.").first).to_be_visible()
    assert site.api.post("/tokens", {"username": "ana", "password": "newly remembered"})


def test_an_entrant_who_loses_their_phone(site, visitor, smtp):
    event = Club(site.api).tournament(4)
    old = visitor()
    old.open(event.post(f"/entrants/{event['Ben'].id}/link")["link"])
    give_address(old, smtp, "ben@example.org")
    expect(get_back_in(visitor, smtp, "ben@example.org").heading("Ben")).to_be_visible()


def open_week(club, *teams):
    event = club.tournament(
        4,
        format="room",
        settings={"rounds": 1, "read_seconds": 0},
        starts_at=(datetime.now(UTC) + timedelta(hours=1)).isoformat(),
        schedule={"every_days": 7, "open_hours": 72, "review_hours": 24},
    )
    for team in teams:
        event.post("/entrants", {"player": team.id})
    event.start()
    return event, Room(eventually(lambda: event.get()["room"]), club.organizer, event.players)


def test_a_teammate_gives_an_address_in_an_open_round_and_plays_on_a_new_phone(site, visitor, smtp):
    club = Club(site.api)
    club.organizer.patch(club.path, {"private": True})
    bears = Team(club, "Bears", "Flo")
    _, room = open_week(club, bears)
    old = joined(visitor, bears["Flo"].get(bears.path)["link"], "Gus")
    give_address(old.open(room.path), smtp, "gus@example.org")
    new = get_back_in(visitor, smtp, "gus@example.org")
    new.expects_failed_requests(404)  # a page tries each key that the phone holds
    expect(new.link("Bears")).to_be_visible()
    expect(new.open(room.path).heading("1 card to play")).to_be_visible()


def test_the_desk_and_the_remote_list_who_has_not_played(site, visitor):
    club = Club(site.api)
    event, room = open_week(club)
    room.take(1, Ana="brie")
    desk = visitor(club.organizer)
    expect(desk.open(room.path).heading("3 still to play")).to_be_visible()
    desk.check("the remote at own pace")
    desk.open(f"/organize{event.path}#tables")
    expect(desk.heading("3 still to play")).to_be_visible()
    desk.check("who has not played")
    desk.page.evaluate("addEventListener('copy', (e) => (window.copied = e.target.value))")
    desk.button("Copy a reminder").click()
    copied = eventually(lambda: desk.page.evaluate("window.copied"))
    assert copied.startswith("Still to play: Ben, Cy, Di. It closes on ")
