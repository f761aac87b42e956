"""A host puts things right, on a club's rules."""

from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.table import Table

CLUB = {"points": {"only": 20, "unique": 10, "shared": 5}, "ten_second_rule": True}
CLUB |= {"stop_seconds": 0, "read_seconds": 0, "write_seconds": 600, "letters": "PT", "rounds": 1}
WORDS = {"P": ["pig", "pear", "Paris"], "T": ["tiger", "treacle", "Tokyo"]}


def test_in_a_room(site, visitor):
    robin, ana, ben, sam, other_sam = site.api.guests("Robin", "Ana", "Ben", "Sam", "Sam")
    cards = ["Pets", "Food", "Places"]
    room = Room.gather(
        site.api, ana, ben, sam, other_sam, host=robin, kind="scattergories", cards=cards, **CLUB
    )
    host, phone = visitor(robin).open(room.path), visitor(ana).open(room.path)
    expect(phone.text("The only valid answer in its category scores 20 points.")).to_be_visible()
    phone.check("house-rules")

    room.start().draw()
    phone.page.locator("#answer-0").fill("for the bad letter")
    host.button("Controls").tap()
    host.check("way-back-controls")
    host.button("Add 30 seconds").tap()
    expect(host.page.get_by_text("Added 30 seconds.")).to_be_visible()
    host.button("Controls").tap()
    host.button("Skip this letter").tap()
    host.dialog_button("Skip it").tap()
    host.button("Roll the letter").tap()
    expect(phone.page.locator("#answer-0")).to_have_value("")
    words = WORDS[room.round()["letter"]]

    room.do(f"players/{ana.id}/remove")
    expect(phone.heading("You were removed from this room")).to_be_visible()
    host.button("Controls").tap()
    host.button("Removed players").tap()
    host.button("Let back in: Ana").tap()
    expect(host.page.get_by_text("Nobody is kept out.")).to_be_visible()
    host.page.keyboard.press("Escape")

    host.button("Players").tap()
    host.button("Paper sheet: Sam (2)").tap()
    host.field("Food").fill(words[1])
    host.check("way-back-paper")
    host.button("Hand it in").tap()
    expect(host.button("Hand it in")).to_be_hidden()

    phone.page.locator("#answer-0").fill(words[0])
    room.write(Ben=words)  # Stop, perhaps before Ana's phone has saved
    expect(phone.text("it scores 5 at a table where it is shared").first).to_be_visible()
    assert room.scores() == {"Ben": 30, "Ana": 5, "Sam (2)": 5, "Sam": 0}


def test_at_a_table(site, visitor):
    ana, ben = site.api.guests("Ana", "Ben")
    table = Table.gather(site.api, "scattergories", [ana, ben], write_seconds=600).start().draw()
    host = visitor(ana).open(table.path)
    host.button("Table").tap()
    host.check("way-back-menu")
    host.button("Change the settings").tap()
    host.field("Points if unique").fill("10")
    host.field("If the only answer").fill("20")
    host.check("way-back-settings")
    host.button("Save").tap()
    expect(host.button("Save")).to_be_hidden()
    host.button("Manage Ben").tap()
    host.button("Type in a paper sheet").tap()
    host.button("Hand it in").tap()
    expect(host.button("Hand it in")).to_be_hidden()
    assert table.round()["submitted"] == [ben.id]
    assert table.game()["settings"]["points"] == {"only": 20, "unique": 10, "shared": 0}


def test_at_an_organizers_desk(club, visitor):
    event = club.tournament(8, settings={"write_seconds": 600, "draw_seconds": 0})
    event.start()
    bad = event.table(1, 2).round()["prompts"]
    desk = visitor(club.organizer).open(f"/organize{event.path}")
    desk.page.get_by_role("region", name="Table 1").get_by_role("button", name="Manage").click()
    desk.button("Put right").click()
    desk.button("Skip this card").click()
    desk.check("way-back-desk")
    desk.dialog_button("Skip it").click()
    expect(desk.button("Skip this card")).to_be_hidden()
    assert event.table(1, 1).round()["prompts"] == event.table(1, 2).round()["prompts"] != bad
