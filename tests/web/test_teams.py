"""A team on several phones, and phones that come back after their storage was cleared."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.services import eventually
from tests.teams.test_teams import PLACES, Team, writing
from tests.web.visitors import LAPTOP, PHONE

pytestmark = pytest.mark.sqlite

UNHURRIED = {"write_seconds": 600, "read_seconds": 0}


def joined(visitor, link, name):
    phone = visitor().open(link)
    phone.expects_failed_requests(404)  # a page tries each key that the phone holds
    phone.field("Your name").fill(name)
    phone.button("Join the team").tap()
    expect(phone.text(f"{name} (you)")).to_be_visible()
    return phone


def a_week_later(phone):
    """As Safari leaves it."""
    phone.page.wait_for_function("() => localStorage['wordnight.copied']")
    phone.page.evaluate("localStorage.clear()")
    return phone


@pytest.mark.parametrize("where", PLACES)
def test_teammates_watch_one_sheet_being_written(club, visitor, where):
    bears = Team(club, "Bears", "Ana")
    link = bears["Ana"].get(bears.path)["link"]
    ben, cy = (joined(visitor, link, name) for name in ("Ben", "Cy"))
    event, _ = writing(club, bears, where, settings=UNHURRIED)
    for phone in (ben, cy):
        phone.open(f"{event.path}/me")
    ben.field("Answer 1").fill("Brie")
    expect(cy.field("Answer 1")).to_have_value("Brie")

    cy.page.route("**/answers", lambda route: route.abort())
    cy.expects_failed_requests("net::")
    cy.field("Answer 2").fill("Edam")
    ben.field("Answer 2").fill("Feta")
    expect(cy.text("A teammate wrote")).to_contain_text("Feta")
    cy.page.unroute("**/answers")
    cy.check("team-sheet")
    expect(ben.field("Answer 2")).to_have_value("Feta")
    cy.button("Use mine").tap()
    expect(ben.field("Answer 2")).to_have_value("Edam")
    assert sorted(bears.played()[0]) == ["Ben", "Cy"]

    cy.expects_failed_requests(401)
    [*_, last] = bears["Ana"].get(bears.path)["people"]
    bears["Ana"].delete(f"{bears.path}/people/{last['player']['id']}")
    expect(cy.heading("You have been signed out")).to_be_visible()


def test_a_team_is_founded_joined_and_known_a_week_later(club, visitor):
    club.organizer.patch(club.path, {"private": True})
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{club.path}#teams")
    desk.button("New team").click()
    desk.field("Team name").fill("Quizzly Bears")
    desk.dialog_button("Add team").click()
    expect(desk.text("Nobody yet")).to_be_visible()
    desk.check("league-teams")
    [team] = club.organizer.all(f"{club.path}/teams")
    ana, ben = (joined(visitor, team["link"], name) for name in ("Ana", "Ben"))

    event = club.tournament(0)
    door = f"/enter/{event.post('/code')['code']}"
    a_week_later(ben).open(door)
    expect(ben.heading("Welcome back, Quizzly Bears")).to_be_visible()
    ben.check("welcome-back")
    ben.button("Enter as Quizzly Bears").tap()
    expect(ben.text("Entered")).to_be_visible()
    expect(a_week_later(ana).open(door).text("Entered")).to_be_visible()
    assert list(event.entrants("name")) == ["Quizzly Bears"]

    ana.open("/account").link("Quizzly Bears").tap()
    expect(ana.button("Remove Ben")).to_be_visible()
    ana.check("team")
    ana.button("Make captain: Ben").tap()
    ana.dialog_button("Make captain").tap()
    expect(ana.button("Remove Ben")).to_have_count(0)

    ana.open("/account").button("Sign out").last.tap()
    ana.dialog_button("Sign out").tap()
    expect(ana.heading("Sign in")).to_be_visible()
    assert ana.context.cookies() == []
    assert ana.page.evaluate("Object.keys(localStorage)") == []


def test_a_new_phone_that_claims_a_team_at_the_door_joins_it(club, visitor):
    bears, event = Team(club, "Bears", "Ana"), club.tournament(0)
    event.post("/entrants", {"player": bears.id})
    phone = visitor().open(f"/enter/{event.post('/code')['code']}")
    phone.expects_failed_requests(409)
    phone.field("Your name").fill("The Bears")
    phone.field("Your name").press("Enter")
    phone.dialog_button("Yes, I’m Bears").tap()
    [waiting] = eventually(lambda: event.get("/sign-ups")["results"])
    person = waiting["player"]["id"]
    event.post(f"/sign-ups/{person}/approve", {"member": bears.id})
    expect(phone.link("My team")).to_be_visible()
    assert (list(event.entrants("name")), event.get("/sign-ups")["results"]) == (["Bears"], [])
    phone.context.close()
    bears["Ana"].delete(f"{bears.path}/people/{person}")


def test_the_staff_import_teams_and_look_after_them(club, visitor):
    event = club.tournament(0)
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}")
    desk.button("Import a roster").click()
    roster = b"Name,Side\nAna,Reds\nBen,Reds\nCy,Blues"
    desk.field("Roster file").set_input_files(
        {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster}
    )
    desk.button("Preview").click()
    desk.field("Team").select_option("B")
    expect(desk.dialog_button("Enter 2 teams")).to_be_visible()
    desk.check("roster-of-teams")
    desk.dialog_button("Enter 2 teams").click()
    eventually(lambda: sorted(event.entrants("name")) == ["Blues", "Reds"])

    desk.open(f"/organize{club.path}#teams").button("Disband Blues").click()
    desk.dialog_button("Disband").click()
    expect(desk.button("Disband Blues")).to_have_count(0)
    desk.check("league-teams-with-people")
    desk.link("Open").click()
    desk.page.set_viewport_size(PHONE)
    desk.button("Edit Ben").click()
    desk.dialog_button("Hide the name").click()
    expect(desk.button("Edit Ben")).to_have_count(0)
    desk.check("team-for-staff")


def test_an_entrants_link_outlasts_the_phones_storage(club, visitor):
    event = club.tournament(0)
    phone = visitor().open(event.post("/entrants", {"name": "Cy"})["link"])
    expect(phone.heading("Cy")).to_be_visible()
    expect(a_week_later(phone).open(f"{event.path}/me").heading("Cy")).to_be_visible()


def test_a_guest_comes_back_until_they_are_erased(site, visitor):
    guest = site.api.guest("Odile")
    phone = visitor(guest).open("/")
    expect(a_week_later(phone).open("/account").heading("Odile")).to_be_visible()
    a_week_later(phone.open("/"))
    guest.delete("/me")
    phone.expects_failed_requests(401)
    expect(phone.open("/account").heading("Sign in")).to_be_visible()
    eventually(lambda: phone.context.cookies() == [])


def test_the_cookie_opens_nothing_to_another_site(site):
    guest, ours = site.api.guest("Odile"), {"Wordnight-Page": "1"}
    held = [{"id": guest.id, "name": guest.name, "token": guest.token}]
    with httpx.Client(base_url=site.url, headers={"Origin": "https://elsewhere.example"}) as http:
        assert http.put("/device", json=held).status_code == 403
        assert http.put("/device", json=[{}], headers=ours).status_code == 400
        assert "HttpOnly" in http.put("/device", json=held, headers=ours).headers["Set-Cookie"]
        assert http.get("/device").status_code == 403
        asked = http.options("/device", headers={"Access-Control-Request-Method": "GET"})
        assert "Access-Control-Allow-Origin" not in asked.headers
        cookie = f"wordnight_device={http.cookies['wordnight_device']}"
        assert http.get("/api/v1/me", headers={"Cookie": cookie}).status_code == 401
        assert http.get("/device", headers=ours).json() == held
