"""A bluffer, a juror's phone, the host's remote and the big screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.web.test_rooms import check_screen
from tests.web.visitors import BIG_SCREEN, PHONE

CARDS = ["Things in a kitchen", "An animal", "A country", "Something to wear"]
SHEETS = {
    "Ana": "Toaster, Tiger, Turkey, Tie",
    "Ben": "Teapot, Tapir, Togo, Tie",
    "Cy": "Tundra, Tuesday, Trombone, Thunder",
    "Di": "Tongs, Toad, Tunisia, Tutu",
    "Eve": "Toaster, Tiger, Thailand, Tights",
}
BLUFFS = SHEETS["Cy"].split(", ")


def revealed(site):
    terms = {"rounds": 1, "letters": "T", "read_seconds": 0, "write_seconds": 600}
    room = Room.gather(site.api, *SHEETS, kind="scattergories", cards=CARDS, **terms).start().draw()
    order = [CARDS.index(prompt) for prompt in room.round()["prompts"]]
    return room.write(**{n: [s.split(", ")[i] for i in order] for n, s in SHEETS.items()})


@pytest.mark.parametrize(
    ("kind", "jury", "told"),
    [
        ("double_ditto", True, "a jury of players decides"),
        ("double_ditto", False, "Claim a ditto, and the host decides"),
        ("scattergories", True, "the players are the jury"),
        ("scattergories", False, "Challenge it, and the host decides"),
    ],
)
def test_a_rooms_rules_say_who_decides(site, visitor, kind, jury, told):
    room = Room.gather(site.api, "Ana", kind=kind, jury=jury)
    ana = visitor(room["Ana"]).open(room.path)
    expect(ana.page.locator(".rules li").last).to_contain_text(told)
    ana.check(f"room-rules-{kind}-{jury}")


def test_a_bluffer_is_struck_out_and_appeals(site, visitor):
    room = revealed(site)
    ana, cy = (visitor(room[name]).open(room.path) for name in ("Ana", "Cy"))
    host = visitor(room.host).open(room.path)
    screen = visitor(room.host, BIG_SCREEN).open(f"{room.path}/screen")
    expect(screen.text("Judge on your phone")).to_be_visible()
    check_screen(screen, "jury-at-work")

    tiles = ana.page.locator(".question")
    expect(tiles).to_have_count(12)
    for tile in tiles.all():  # one thumb, and no scrolling
        box = tile.bounding_box()
        assert box["height"] >= 44
        assert box["y"] + box["height"] <= ana.button("They all fit").bounding_box()["y"]
    for bluff in BLUFFS:
        tiles.filter(has_text=bluff).tap()
    ana.check("jury-hand")
    assert ana.button("Send my verdicts").bounding_box()["y"] > PHONE["height"] * 0.7
    ana.button("Send my verdicts").tap()
    expect(ana.text("You have judged 12")).to_be_visible()

    room.judge("Ben", reject=[*BLUFFS, "Tutu"], hands=2).judge("Di", "Eve", reject=BLUFFS, hands=2)
    expect(cy.text("4 of 4 who read it said that it does not fit")).to_be_visible()
    expect(screen.text("4 struck out")).to_be_visible()
    expect(screen.heading("The jury says…")).to_be_visible()
    screen.page.evaluate("for (let id = 0; id < 9999; id++) clearInterval(id)")  # hold this page
    expect(screen.text("Tutu")).to_be_visible()
    check_screen(screen, "jury-verdicts")
    cy.button("Appeal for Tundra").tap()
    cy.check("jury-appeal")

    host.button("Show the winners").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("1 appeal still open")
    host.dialog_button("Cancel").tap()
    appeal = host.page.get_by_role("group", name=re.compile("Tundra"))
    expect(appeal).to_contain_text("Appeal")
    host.check("jury-remote")
    appeal.get_by_role("button", name="No").tap()
    expect(cy.text("Refused")).to_be_visible()
    host.button("Show the winners").click()
    expect(ana.heading("Di wins!")).to_be_visible()
    assert room.scores()["Cy"] == 0


def test_with_nobody_judging_the_host_is_told_and_voids_a_sheet(site, visitor):
    room = revealed(site)
    host = visitor(room.host).open(room.path)
    host.button("Show the winners").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("Too few have read 14 of the leaders")
    host.dialog_button("Cancel").tap()
    host.check("jury-unread")
    host.button("Sheet: Cy").tap()
    for bluff in BLUFFS:
        host.page.get_by_role("checkbox", name=bluff).check()
    host.check("jury-sheet")
    host.button("Void the ticked answers").tap()
    expect(host.button("Sheet: Cy")).to_be_hidden()
    host.button("Show the winners").click()
    host.dialog_button("Show the winners anyway").tap()
    with host.page.expect_download() as download:
        host.button("Results as CSV").tap()
    assert '5,"Cy",0.0' in download.value.path().read_text("utf-8-sig")
