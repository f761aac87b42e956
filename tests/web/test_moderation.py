"""Keeping names and answers off screens, and letting them back on."""

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.table import double_ditto
from tests.web.seating import UNHURRIED
from tests.web.visitors import LAPTOP

pytestmark = pytest.mark.sqlite

QUICK = UNHURRIED | {"rounds": 1}


def newcomer(site, name):
    return site.api.guest(name, listed=None)


def test_the_podium_asks_once_about_the_leaderboards_and_the_account_changes_it(site, visitor):
    wren = newcomer(site, "Wren")
    table = double_ditto(site.api, wren, "Ben", "Cy", **QUICK)
    table.play_round(Wren="brie, feta", Ben="brie", Cy="feta")
    phone = visitor(wren).open(table.path)
    expect(phone.button("Show my name")).to_be_visible()
    phone.check("podium-asks")
    phone.button("Show my name").click()
    expect(phone.button("Show my name")).to_have_count(0)
    assert site.api.get(f"/players/{wren.id}")["name"] == "Wren"

    phone.open("/account").field("Show my name on the public leaderboards").uncheck()
    expect(phone.page.get_by_text("Others see a stand-in for your name.").first).to_be_visible()
    phone.check("account-listed")
    assert site.api.get(f"/players/{wren.id}")["name"] != "Wren"
    with phone.page.expect_response("**/api/v1/me"):
        phone.open(table.path)
    expect(phone.heading("You win!")).to_be_visible()
    expect(phone.button("Show my name")).to_have_count(0)


def test_a_finished_rooms_host_hides_a_group_and_its_players_are_asked(site, visitor):
    room = Room.gather(site.api, "Ana", "Ben", newcomer(site, "Cy"), **QUICK).start().draw()
    room.write(Ana="nincompoop", Ben="nincompop", Cy="brie")
    room.rule(a="nincompoop", b="nincompop", same=True).close()
    phone, host = (visitor(each).open(room.path) for each in (room["Cy"], room.host))
    phone.button("Keep it private").click()
    for each in (phone, host):
        each.text("The answers").click()
    expect(phone.text("nincompo")).to_be_visible()
    host.page.get_by_role("button", name="All answers").click()
    host.page.get_by_role("button", name="Hide: nincompo").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("Hidden")
    expect(phone.page.get_by_role("main")).not_to_contain_text("nincompo")
    assert room["Cy"].get("/me")["ask_listed"] is False


def test_an_open_replay_loses_an_answer_that_is_hidden(club, visitor):
    event = club.tournament(4, rounds=1, settings=QUICK)
    event.start("Ana Ben Cy Di")
    table = event.table(1, 1)
    table.play_round(Ana="nasty, feta", Ben="nasty", Cy="feta")
    replay = visitor().open(f"{table.path}/replay")
    expect(replay.text("nasty")).to_be_visible()
    club.organizer.post(f"{table.path}/hidden-answers", {"answer": table.answer("Ana:nasty")["id"]})
    expect(replay.page.get_by_role("main")).not_to_contain_text("nasty")


def test_a_teacher_allows_the_names_that_the_filter_refuses(club, visitor):
    club.organizer.patch(club.path, {"family_filter": True})
    event = club.tournament(0)
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}#entrants")
    desk.expects_failed_requests(400)
    desk.button("Import a roster").click()
    desk.field("Or paste names, one a line").fill("Ada Moss\nDick")
    desk.button("Preview").click()
    expect(desk.page.get_by_role("dialog")).to_contain_text("Row 2")
    desk.check("roster-refused-name")
    desk.button("Allow “Dick”").click()
    desk.button("Enter 2 players").click()
    expect(desk.page.get_by_role("dialog")).to_have_count(0)

    desk.field("Name").fill("Semen")
    desk.button("Add").click()
    desk.dialog_button("Allow").click()
    expect(desk.text("Semen")).to_be_visible()

    desk.open(f"/organize{club.path}#settings").text("Languages that the filter covers").click()
    expect(desk.text("Any other language is not covered")).to_contain_text("Greek")
    desk.check("league-filter")
    desk.button("Remove Dick").click()
    expect(desk.button("Remove Dick")).to_have_count(0)
    assert "Dick" not in event.entrants("name")


def test_a_host_is_told_that_the_filter_does_not_cover_the_cards_language(site, visitor):
    host = site.api.guest("Noa")
    cards = [f"קלף {number}" for number in range(30)]
    game = host.post("/games", {"kind": "double_ditto", "cards": cards, "language": "he"})
    phone = visitor(host).open(f"/games/{game['id']}")
    phone.button("Change the settings").click()
    expect(phone.page.get_by_role("dialog")).to_contain_text("Hebrew is not covered")
