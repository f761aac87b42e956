"""Running a league from the organizer's pages."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.web.visitors import LAPTOP

pytestmark = pytest.mark.sqlite

MARKUP = "<img src=x onerror=alert(1)>"
UNHURRIED = {"draw_seconds": 0, "write_seconds": 600, "review_seconds": 600}


@pytest.fixture
def desk(visitor, club):
    return lambda event, tab="": visitor(club.organizer).open(f"/organize{event.path}#{tab}")


def table(person, number):
    return person.page.get_by_role("region", name=f"Table {number}", exact=True)


def dialog(person):
    return person.page.get_by_role("dialog").last


def save(person, verb):
    """Submit the dialog on top, and see it close."""
    title = dialog(person).get_attribute("aria-label")
    dialog(person).get_by_role("button", name=verb, exact=True).click()
    expect(person.page.get_by_role("dialog", name=title, exact=True)).to_have_count(0)


def enter_paper_result(person, number, scores):
    table(person, number).get_by_role("button", name="Enter result").click()
    for box in dialog(person).get_by_role("spinbutton").all():
        box.fill(str(scores[box.evaluate("box => box.labels[0].textContent")]))
    save(person, "Save result")


def test_a_tournament_is_run_from_sign_in_to_the_export(visitor, club):
    names = ["Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", MARKUP]
    scores = {name: 20 - index for index, name in enumerate(names)}
    host = visitor(viewport=LAPTOP).open("/organize")
    host.text("I have a token").click()
    host.check("organizer-sign-in")
    host.field("Token").fill(club.organizer.token)
    host.button("Sign in with the token").click()

    host.button("New league").click()
    host.field("League name").fill("Friday Club")
    host.button("Create league").click()
    host.button("New tournament").click()
    host.page.get_by_text("Change the details").click()
    host.field("Tournament name").fill("Opening Night")
    host.field("Rounds").fill("1")
    host.field("End with a cut and a final").check()
    host.check("organizer-new-tournament")
    host.button("Start").click()

    expect(host.heading("Add the entrants")).to_be_visible()
    host.field("Name").fill(MARKUP)
    host.field("Name").press("Enter")
    expect(host.text(MARKUP)).to_be_visible()
    host.button("Import a roster").click()
    roster = "\n".join(["Name", *names[:-1]]).encode()
    host.field("Roster file").set_input_files(
        {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster}
    )
    host.button("Preview").click()
    expect(dialog(host)).to_contain_text("7 new")
    host.check("organizer-roster-preview")
    save(host, "Enter 7 players")

    host.button("Draw round 1").click()
    host.button("Start round 1").click()
    save(host, "Start now")
    enter_paper_result(host, 1, scores)
    expect(host.text("Results are in from 1 of 2 tables")).to_be_visible()
    enter_paper_result(host, 2, scores)
    host.button("Draw the cut").click()
    expect(table(host, 1)).to_contain_text("Ana")
    host.button("Start the final").click()
    save(host, "Start now")
    enter_paper_result(host, 1, scores)
    host.button("Finish the tournament").click()

    rows = host.page.get_by_role("table", name="Standings").get_by_role("rowheader")
    expect(rows.first).to_have_text("Ana")
    expect(host.button(MARKUP)).to_be_visible()
    assert host.page.locator("main img").count() == 0
    with host.page.expect_download() as export:
        host.link("CSV").click()
    exported = list(csv.reader(export.value.path().read_text("utf-8-sig").splitlines()))
    assert "Ana" in exported[1]
    assert len(exported) == 9


def test_a_live_update_leaves_the_focus_and_the_text_in_a_field(desk, club):
    event = club.tournament(4, check_in=True)
    host = desk(event)
    host.field("Name").press_sequentially("Half a na")

    event.enter("Zed")

    expect(host.text("Zed")).to_be_visible()
    expect(host.field("Name")).to_be_focused()
    expect(host.field("Name")).to_have_value("Half a na")

    host.button("Check in Ana").press("Enter")
    expect(host.button("Check in Ana")).to_have_attribute("aria-pressed", "true")
    expect(host.button("Check in Ana")).to_be_focused()
    host.check("organizer-entrants")
    host.button("More for Ben").click()
    dialog(host).get_by_text("Withdraw from later rounds").click()
    save(host, "Withdraw")
    assert event.get()["present"] == 1
    host.button("More for Ben").click()
    save(host, "Bring back")
    assert not any(entrant["withdrawn"] for entrant in event.get("/entrants")["results"])


def test_printed_links_survive_a_reload_and_sign_their_players_in(desk, club):
    event = club.tournament(0)
    event.enter(*(f"Guest {n}" for n in range(14)))
    host = desk(event, "links")
    host.button("Make 14 new links").click()
    save(host, "Make new links")
    expect(host.heading("Guest 0")).to_be_visible()
    host.page.reload()
    expect(host.heading("Guest 0")).to_be_visible()
    host.check("organizer-links")

    host.page.evaluate(
        "() => { print = () => { window.printed = document.querySelectorAll('.qr path').length } }"
    )
    host.button("Print 14 slips").click()

    expect(host.heading("Guest 13")).to_be_visible()
    assert host.page.wait_for_function("() => window.printed").json_value() == 14
    link = host.page.locator(".slip code").last.text_content()
    assert club.api.post("/tokens", {"link": link})["player"]["name"] == "Guest 13"


def test_a_draw_is_edited_by_keyboard_and_follows_the_field(desk, club):
    event = club.tournament(9)
    event.seat("Ana Ben Cy Di Ida", "Eve Flo Gus Hal")
    host = desk(event)

    host.button("Ana").press("Enter")
    host.check("organizer-draft")
    host.button("Eve").press("Enter")
    expect(table(host, 2).get_by_role("button", name="Ana")).to_be_focused()
    expect(host.button("Start round 1")).to_be_enabled()

    host.button("Hal").press("Enter")
    host.button("Move to table 1").press("Enter")
    expect(table(host, 2)).to_contain_text("Needs 1 more")
    expect(host.button("Start round 1")).to_have_count(0)
    host.button("Ida").press("Enter")
    host.button("Move to table 2").press("Enter")
    expect(host.button("Start round 1")).to_be_enabled()
    assert event.seating(event.get("/rounds/1")) == [
        ["Ben", "Cy", "Di", "Eve", "Hal"],
        ["Ana", "Flo", "Gus", "Ida"],
    ]

    host.button("Keep apart or pin").click()
    host.field("This player").select_option(label="Ben")
    host.field("Away from").select_option(label="Cy")
    host.button("Keep apart").click()
    expect(dialog(host)).to_contain_text("Ben and Cy")
    host.check("organizer-wishes")
    host.page.keyboard.press("Escape")
    expect(host.text("Not kept apart")).to_be_visible()

    event.withdraw("Cy")
    host.button("Keep this seating").click()
    expect(host.button("Start round 1")).to_be_enabled()
    assert event.seating(event.get("/rounds/1"))[0] == ["Ben", "Di", "Eve", "Hal"]


def test_a_referee_answers_a_call_and_the_organizer_sees_to_the_room(desk, visitor, club):
    event = club.tournament(9, settings=UNHURRIED)
    event.start("Ana Ben Cy Di", "Eve Flo Gus Hal Ida")
    game = event.table(1, 1).write(Ana=[MARKUP], Ben="brie", Cy="kettle", Di="violin")
    game.ditto("Cy", "Cy:kettle", "Di:violin")
    game.do("Ben", "referee-call")

    referee = visitor(club.referee()).open(f"/organize{event.path}")
    expect(table(referee, 1)).to_contain_text("Referee called")
    expect(referee.button("Enter result")).to_have_count(0)
    referee.button("Table 1 calls a referee").click()
    referee.button("Rulings").click()
    expect(dialog(referee)).to_contain_text(MARKUP)
    referee.check("organizer-rulings")
    referee.button(re.compile("^Overturn")).click()
    referee.field("Reason").fill("Not the same thing")
    save(referee, "Make the ruling")
    referee.page.keyboard.press("Escape")
    referee.button("Resume table").click()
    expect(table(referee, 1)).to_contain_text("Reviewing")
    assert game.round()["dittos"][0]["status"] == "overturned"

    host = desk(event)
    host.button("Pause all").click()
    expect(table(host, 2)).to_contain_text("Paused")
    host.button("Resume all").click()
    expect(table(host, 2).get_by_role("timer")).to_be_visible()
    host.check("organizer-tables")
    table(host, 2).get_by_role("button", name="Manage").click()
    host.check("organizer-table")
    host.button("No-show: Ida").click()
    save(host, "Mark as a no-show")
    assert event["Ida"].get(f"{event.path}/me")["withdrawn"]


def test_corrections_show_who_would_move_before_they_are_saved(desk, club):
    event = club.tournament(4, settings=UNHURRIED | {"rounds": 1})
    event.start()
    event.table(1, 1).play_round(Ana="brie, kettle", Ben="brie", Cy="kettle", Di="violin")
    host = desk(event)

    host.button("Rulings").click()
    host.button("Void brie by Ben").click()
    host.field("Reason").fill("Prearranged")
    host.button("Preview").click()
    expect(dialog(host)).to_contain_text("Ana scores 3 → 1")
    assert event.ranks()["Cy"] == 2
    save(host, "Save the correction")
    assert event.ranks()["Cy"] == 1
    host.page.keyboard.press("Escape")

    host.button("Correct").click()
    host.field("Di").fill("7")
    host.field("Reason").fill(MARKUP)
    host.button("Preview").click()
    expect(dialog(host).get_by_role("row", name="Di")).to_contain_text("3rd → 1st")
    host.check("organizer-correction")
    host.field("Di").fill("9")
    host.button("Preview").click()
    save(host, "Save the correction")
    assert event.ranks()["Di"] == 1

    host.link("History").click()
    expect(host.text("Di 9")).to_be_visible()
    expect(host.text(MARKUP)).to_be_visible()
    expect(host.text(re.compile("Voided “.*on card 1"))).to_be_visible()
    host.check("organizer-history")


def test_a_tie_across_the_cut_is_picked_and_terms_are_changed(desk, club):
    event = club.tournament(5, rounds=1, cut={"size": 4}, kind="scattergories", table_size=5)
    event.play(Di=0, Eve=0)
    before = event.get()
    host = desk(event)

    host.button("Pick who goes on").click()
    host.field("Eve").check()
    save(host, "Save picks")
    assert "Eve" in event.names(event.get("/cut")["qualifiers"])

    host.link("Settings").click()
    host.text("Decks, length and clocks").click()
    host.field("Writing").fill("90")
    host.check("organizer-settings")
    host.button("Save settings").click()
    expect(host.page.get_by_text("The settings are saved.")).to_be_visible()
    changed = {"settings": before["settings"] | {"write_seconds": 90}, "version": None}
    assert event.get() | {"version": None} == before | changed


def test_staff_seasons_and_keys_are_managed(visitor, club):
    account = {"name": "Rae", "username": "rae-referees", "password": "correct horse staple"}
    club.api.post("/players", account)
    rae = visitor().open(f"/organize{club.path}")
    rae.field("Username").fill(account["username"])
    rae.field("Password").fill(account["password"])
    rae.field("Password").press("Enter")
    expect(rae.heading("For this league’s staff")).to_be_visible()

    host = visitor(club.organizer).open("/organize")
    expect(host.heading("My leagues")).to_be_visible()
    host.check("organizer-leagues")
    host.page.locator(f"[href='/organize{club.path}']").click()
    host.link("People").click()
    host.button("Add someone").click()
    host.field("Username").fill(account["username"])
    save(host, "Add")
    host.check("organizer-people")
    rae.page.reload()
    expect(rae.link("Tournaments")).to_be_visible()

    host.link("Seasons").click()
    host.button("New season").click()
    host.field("Season name").fill("Spring")
    host.field("Tournaments that count").fill("6")
    save(host, "Save season")
    expect(host.text("best 6 count")).to_be_visible()

    host.link("Integrations").click()
    host.button("New key").click()
    host.field("What it is for").fill("Club website")
    save(host, "Create key")
    bearer = {"Authorization": f"Bearer {dialog(host).locator('code').text_content()}"}
    assert club.api.send("GET", f"{club.path}/feed", headers=bearer).status_code == 200
    host.page.keyboard.press("Escape")
    host.check("organizer-integrations")
    host.button("Revoke Club website").click()
    save(host, "Revoke")
    expect(host.button("Revoke Club website")).to_have_count(0)
    assert club.api.send("GET", f"{club.path}/feed", headers=bearer).status_code == 401
