"""People arrive late, lose their phones, and go home early."""

import pytest
from playwright.sync_api import expect

from tests.web.seating import gather, phone_at

pytestmark = pytest.mark.sqlite


def choose(phone, *buttons):
    for name in buttons:
        phone.button(name).last.click()


def test_a_host_runs_the_table(site, visitor):
    table = gather(site, "double_ditto", "Ana", "Ben", "Cy", "Di").start().draw()
    ana = phone_at(table, "Ana", visitor)
    table.write(final=False, Ben="Kept")

    late = visitor().open(f"/join/{table.game()['code']}")
    late.field("Your name").fill("Eve")
    late.button("Join").click()
    expect(late.text("You play from the next draw")).to_be_visible()
    late.check("late-arrival")

    ana.field("Answer 1").fill("Frozen")
    expect(ana.text("Saved.")).to_be_visible()  # a save that the pause overtook would be refused
    choose(ana, "Table")
    ana.check("table-menu")
    choose(ana, "Pause the game")
    expect(late.text("The game is paused")).to_be_visible()
    expect(ana.field("Answer 1")).not_to_be_editable()
    ana.check("paused")
    choose(ana, "Resume")
    expect(ana.field("Answer 1")).to_be_editable()
    expect(ana.field("Answer 1")).to_have_value("Frozen")

    choose(ana, "Table", "Manage Ben", "Move to another phone")
    link = "http://" + ana.page.locator(".address").text_content()
    ana.check("seat-link")
    borrowed = visitor().open(link)
    expect(borrowed.field("Answer 1")).to_have_value("Kept")
    late.expects_failed_requests(401)
    expect(late.open(link).heading("This link doesn’t work")).to_be_visible()

    choose(ana, "Close", "Manage Cy", "Remove from the game", "Remove")
    expect(ana.page.get_by_role("dialog", name="Cy")).to_have_count(0)
    choose(ana, "Manage Ben", "Make host")
    expect(ana.button("Pause the game")).to_have_count(0)
    choose(ana, "Leave the game", "Leave the game")
    expect(ana.heading("Party word games")).to_be_visible()
    assert [p["name"] for p in table.game()["players"] if p["active"]] == ["Ben", "Di", "Eve"]

    choose(borrowed, "Table", "Abandon the game", "Abandon the game")
    expect(borrowed.heading("This game was abandoned")).to_be_visible()
    borrowed.check("abandoned")


def test_a_wrong_code_and_someone_elses_game_are_explained(site, visitor):
    table = gather(site, "double_ditto", "Ana")
    stranger = visitor()
    stranger.expects_failed_requests(401, 404)
    expect(stranger.open(table.path).heading("You’re not at this table")).to_be_visible()
    stranger.open("/join/000000").field("Your name").fill("Zed")
    stranger.button("Join").click()
    expect(stranger.page.get_by_role("alert")).to_contain_text("No game has this code")
    expect(stranger.field("Your name")).to_have_value("Zed")
    stranger.check("wrong-code")
