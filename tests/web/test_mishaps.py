"""What goes wrong on a player's phone."""

import re

from playwright.sync_api import expect

from tests.web.seating import gather, phone_at, sheet_of
from tests.web.visitors import PHONE

PLAYERS = "Ana", "Ben", "Cy"
ABOVE_A_KEYBOARD = PHONE | {"height": 360}


def test_with_touch_and_a_keyboard_each_line_and_the_clock_stay_in_view(site, visitor):
    table = gather(site, "scattergories", *PLAYERS, letters="P", rounds=1).start().draw()
    ana = phone_at(table, "Ana", visitor)
    ana.page.locator("#answer-0").tap()
    ana.page.set_viewport_size(ABOVE_A_KEYBOARD)
    for slot in range(12):
        expect(ana.page.locator(f"#answer-{slot}")).to_be_in_viewport(ratio=1)
        expect(ana.page.get_by_role("timer")).to_be_in_viewport()
        ana.page.keyboard.type(f"pea {slot}\n")
    ana.button("I’m done").tap()
    expect(ana.button("Handed in")).to_be_visible()
    assert len(sheet_of(table, "Ana")) == 12


def test_what_was_typed_offline_over_the_buzzer_is_named_even_after_the_game(site, visitor):
    table = gather(site, "double_ditto", *PLAYERS, rounds=1).start().draw()
    ana = phone_at(table, "Ana", visitor)
    ana.expects_failed_requests("net::")
    expect(ana.field("Answer 1")).to_be_visible()
    ana.context.set_offline(True)
    ana.field("Answer 1").fill("brie")
    ana.page.close()
    table.do("Ana", "abandon")

    ana.context.set_offline(False)
    ana.page = ana.context.new_page()
    for _ in range(2):
        expect(ana.open(table.path).text(re.compile("didn’t arrive.*brie"))).to_be_visible()


def test_a_seat_link_asks_before_it_makes_me_someone_else(site, visitor):
    table = gather(site, "double_ditto", *PLAYERS).start().draw().write(Ben="secret", final=False)
    link = table["Ana"].post(f"{table.path}/players/{table['Ben'].id}/link")["link"]
    cy = visitor(table["Cy"]).open(link)
    cy.button("Stay as Cy").tap()
    expect(cy.field("Answer 1")).to_have_value("")
    cy.button("Switch to Ben").tap()
    expect(cy.field("Answer 1")).to_have_value("secret")
    cy.button("Switch to Cy").tap()
    expect(cy.text("You are playing as Cy")).to_be_visible()


def test_a_stream_that_has_gone_silent_is_replaced(site, visitor):
    table = gather(site, "double_ditto", *PLAYERS).start()
    ana, opened = visitor(table["Ana"]), []
    ana.page.route(
        "**/updates?*", lambda route: opened.append(route) or (opened[1:] and route.continue_())
    )
    ana.open(table.path)
    with ana.page.expect_response("**/updates?*", timeout=20_000):
        table.draw()
    expect(ana.field("Answer 1")).to_be_visible()


def test_two_of_one_name_are_told_apart_and_a_failed_join_renames_nobody(site, visitor):
    table = gather(site, "double_ditto", "Sam", "Ben")
    twin = site.api.guest("Sam")
    phone = visitor(twin).open("/join/ZZZZZZ")
    phone.expects_failed_requests(404)
    phone.field("Your name").fill("Renamed")
    phone.button("Join").tap()
    expect(phone.text("has this code")).to_be_visible()
    assert twin.get("/me")["name"] == "Sam"
    twin.post("/games/join", {"code": table.game()["code"]})
    expect(phone.open(table.path).text(re.compile(r"Sam\W+2"))).to_be_visible()


def test_leaving_warns_that_a_draft_is_dropped_but_not_a_sheet_handed_in(site, visitor):
    table = gather(site, "double_ditto", *PLAYERS).start().draw()
    ana = phone_at(table, "Ana", visitor)
    ana.field("Answer 1").fill("brie")
    for dropped in (1, 0):
        ana.button("Table").tap()
        ana.button("Leave the game").tap()
        asked = ana.page.get_by_role("dialog", name="Leave the game?")
        expect(asked).to_contain_text("You keep your points")
        expect(asked.get_by_text("is dropped")).to_have_count(dropped)
        ana.button("Cancel").tap()
        ana.button("Close").tap()
        if dropped:
            ana.button("I’m done").tap()
            expect(ana.button("Handed in")).to_be_visible()
