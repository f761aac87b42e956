"""Everyone is told while the matcher is behind."""

from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.slow_matcher import hold_matcher
from tests.support.table import double_ditto
from tests.web.visitors import PHONE, SMALL_SCREEN, Visitor

SHEETS = {"ana": "brie, sofa", "ben": "Brie, sofas", "cy": "violin"}


def test_every_page_says_so_until_the_judgement_comes(browser, own_site):
    let_go = hold_matcher(own_site)
    api = own_site.start().api
    terms = {"rounds": 1, "write_seconds": 600, "review_seconds": 600}
    table = double_ditto(api, *SHEETS, **terms).draw().write(**SHEETS)
    room = Room.gather(api, *SHEETS, **terms).start().play(**SHEETS)
    seat = room.host.post(f"{room.path}/players/{room['ana'].id}/link")["link"]
    screen = room.host.post(f"{room.path}/screen-link")["link"]
    pages = {
        "table": Visitor(browser, own_site, PHONE, table["ana"]).open(table.path),
        "remote": Visitor(browser, own_site, PHONE, room.host).open(room.path),
        "phone": Visitor(browser, own_site, PHONE).open(seat),
        "screen": Visitor(browser, own_site, SMALL_SCREEN).open(screen),
    }
    for name, page in pages.items():
        expect(page.text("Judging is not finished for card 1")).to_be_visible()
        page.check(f"unjudged-{name}")

    let_go()
    for page in pages.values():
        expect(page.text("Judging is not finished")).to_be_hidden()
        page.context.close()
        assert page.errors == []
    assert room.scores() == {"ana": 3, "ben": 3, "cy": 0}
