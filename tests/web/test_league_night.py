"""What an organizer meets on the pages in a private league, with divisions, a queue and a cut."""

import re

import pytest
from playwright.sync_api import expect

from tests.tournaments.club import TWO_TABLES, Club
from tests.web.visitors import LAPTOP, SMALL_SCREEN

pytestmark = pytest.mark.sqlite


def dialog(person):
    return person.page.get_by_role("dialog")


def in_zone(person, zone):
    browser = person.context.new_cdp_session(person.page)
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    return person


@pytest.mark.parametrize("audience", [None, "Anyone on the web"])
def test_a_new_league_is_private_unless_asked_and_in_the_browsers_zone(
    visitor, organizer, club, audience
):
    host = in_zone(visitor(organizer, LAPTOP), "Europe/Berlin").open("/organize")
    host.button("New league").click()
    host.field("League name").fill("Class 5b")
    if audience:
        host.field("Who may see it?").select_option(label=audience)
    host.check("league-new")
    host.button("Create league").click()
    host.page.wait_for_url("**/organize/leagues/*")
    league = organizer.get(re.search(r"/leagues/[\w-]+", host.page.url)[0])
    assert (league["private"], league["time_zone"]) == (not audience, "Europe/Berlin")


def test_a_private_leagues_projector_opens_on_another_computer(visitor, club):
    club.organizer.patch(club.path, {"private": True})
    event = club.tournament(6, capacity=4, format="room")
    code = event.post("/code")["code"]
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}")
    for _ in range(2):
        desk.page.keyboard.press("Escape")
        desk.button("Projector").click()
        link = dialog(desk).locator("code").inner_text()
    desk.check("league-projector-link")
    assert len(club.organizer.all(f"{club.path}/viewing-links")) == 1

    screen = visitor(None, SMALL_SCREEN).open(link)
    expect(screen.heading("4 players so far")).to_be_visible()
    expect(screen.text(code)).to_be_visible()
    screen.check("league-projector")
    event.post("/rounds/1/start")
    screen.page.wait_for_url("**/screen?*")
    expect(screen.heading("Get ready…")).to_be_visible()


def test_a_division_has_its_own_podium_and_working(visitor, club):
    event = club.tournament(rounds=1, divisions=["Juniors"])
    for name in ("Cy", "Hal"):
        event.put(f"/entrants/{event[name].id}/division", {"division": "Juniors"})
    event.play(*TWO_TABLES)
    event.no_show("Hal")
    event.post("/finish")

    screen = visitor(None, SMALL_SCREEN).open(f"{event.path}/projector")
    screen.button("Hold this page").click()
    while not screen.heading("Juniors").is_visible():
        screen.button("Next page").click()
    expect(screen.page.locator(".laureate .name")).to_have_text(["Cy"])

    fan = visitor().open(event.path)
    fan.button("Juniors").click()
    expect(fan.page.get_by_role("rowheader")).to_have_count(2)
    fan.button("Cy").click()
    expect(dialog(fan)).to_contain_text("1st in Juniors, with nobody ahead.")


def test_a_newcomer_with_a_members_name_is_one_tap_from_being_new(visitor, club):
    earlier, event = club.tournament(2), club.tournament(0)
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}")
    desk.field("Name").fill("Ana")
    desk.button("Add").click()
    expect(desk.heading("Returning member")).to_be_visible()
    desk.button("Enter someone new").click()
    expect(desk.field("Name")).to_have_value("")

    desk.button("Import a roster").click()
    desk.field("Or paste names, one a line").fill("Ben\nZoe")
    desk.button("Preview").click()
    expect(dialog(desk)).to_contain_text("Returning member")
    desk.check("league-returning-member")
    desk.button("Someone new").click()
    expect(dialog(desk)).to_contain_text("2 new")
    desk.button("Enter 2 players").click()
    expect(dialog(desk)).to_be_hidden()
    entered = event.entrants("player")
    assert list(entered) == ["Ana", "Ben", "Zoe"]
    assert set(entered.values()).isdisjoint(earlier.ids("Ana", "Ben"))


def test_a_final_takes_no_latecomer(visitor, club):
    event = club.tournament(rounds=1, cut={"size": 4})
    event.play(*TWO_TABLES)
    event.start()
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}")
    expect(desk.button("Void this round")).to_be_visible()
    expect(desk.button("Seat a latecomer")).to_have_count(0)


def test_a_seasons_table_marks_a_disqualification(visitor, club):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    event = club.tournament(4, rounds=1, season=season)
    event.play()
    event.post("/finish")
    event.disqualify("Ana")
    fan = visitor().open(f"/seasons/{season}")
    expect(fan.page.get_by_role("row").filter(has_text="Disqualified")).to_contain_text("Ana")
    fan.check("league-season-disqualified")
    assert "disqualified" in club.api.send("GET", f"/seasons/{season}/standings.csv").text


def test_a_merged_members_old_link_finds_their_line(visitor, site, organizer):
    club = Club(site.api, "Merging Club", organizer)
    played, other = club.tournament(4, rounds=1), club.tournament(0)
    played.play()
    old = other.post("/entrants", {"name": "Cyrus"})
    merge = {"into": played["Cy"].id, "reason": "One person"}
    organizer.post(f"{club.path}/members/{old['player']}/merge", merge)

    phone = visitor().open(old["link"])
    phone.page.wait_for_url("**/me")
    phone.open(f"/leaderboards?league={club.id}").button("Around me").click()
    expect(phone.page.locator("tr[aria-current]")).to_contain_text("Cy")
