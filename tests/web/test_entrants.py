"""A tournament, from an entrant's phone."""

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.services import eventually
from tests.support.table import Table
from tests.tournaments.club import Club
from tests.web.seating import UNHURRIED

pytestmark = pytest.mark.sqlite


def test_entrants_are_taken_to_their_table_each_round(site, visitor):
    settings = UNHURRIED | {"rounds": 1}
    event = Club(site.api, "Phone League").tournament(2, check_in=True, settings=settings)
    for player in event.ids("Ana", "Ben"):
        event.post(f"/entrants/{player}/check-in")

    invited = visitor().open(event.post("/entrants", {"name": "Cy"})["link"])
    expect(invited.heading("Spring Open")).to_be_visible()
    assert "#" not in invited.page.url
    invited.check("entrant")
    walk_in = visitor().open("/")
    walk_in.field("Got a code?").fill(event.post("/code")["code"])
    walk_in.button("Join").click()
    walk_in.field("Your name").fill("Di")
    walk_in.button("Join").click()
    phones = invited, walk_in
    for phone in phones:
        phone.button("Check in").click()
        expect(phone.text("Checked in")).to_be_visible()

    [seated] = event.start()["tables"]
    table = Table(seated["game"], event.players)
    for phone in phones:
        expect(phone.heading("Table 1")).to_be_visible()
    invited.button("Table").click()
    invited.button("Call a referee").click()
    invited.button("Call a referee").last.click()
    expect(walk_in.text("Cy called a referee")).to_be_visible()
    event.organizer.post(f"{table.path}/resume")

    leader = next(p["name"] for p in table.game()["players"] if p["id"] == table.round()["leader"])
    if phone := {"Cy": invited, "Di": walk_in}.get(leader):
        phone.button("Draw the card").click()
    else:
        table.draw()
    invited.field("Answer 1").fill("Secret")
    public = visitor().open(table.path)
    expect(public.text("Cards and answers stay hidden")).to_be_visible()
    expect(public.text(table.round()["prompts"][0])).to_have_count(0)
    public.check("watching")

    table.write(Ana="secret", Ben="other")
    for phone in phones:
        phone.button("I’m done").click()
    for phone in phones:
        phone.button("I’m ready").click()
    for name in table.players:
        table[name].post(table.round_path("ready"))
    expect(invited.text("It takes you to your table")).to_be_visible()
    invited.check("between-tables")
    public.link("Replay").click()
    expect(public.page.locator(".group.matched")).to_contain_text("Cy")

    [seated] = event.start()["tables"]
    for phone in phones:
        phone.page.wait_for_url(f"**/games/{seated['game']}")


@pytest.mark.parametrize("format", ["rotation", "room"])
def test_a_phone_finds_its_table_after_a_void_and_from_between_rounds(club, visitor, format):
    event = club.tournament(4, format=format, settings=UNHURRIED | {"rounds": 1})
    link = event.post(f"/entrants/{event['Ana'].id}/link")["link"]

    def start(round, *phones):
        event.start() if format == "rotation" else event.post(f"/rounds/{round}/start")
        for phone in phones:
            phone.page.wait_for_url(f"**/{event['Ben'].get(f'{event.path}/me')['game']}")
            expect(phone.heading("Card 1 of 1")).to_be_visible()

    promise = "It takes you to " + ("the game" if format == "room" else "your table")
    seated = visitor().open(link)
    start(1, seated)
    event.void(1)
    expect(seated.text(promise)).to_be_visible()
    start(1, seated)
    if format == "room":
        room = Room(event.get()["room"], club.organizer, event.players).draw()
        room.write(Ben="brie", Cy="brie").host.post(room.round_path("reveal"))
        eventually(lambda: room.round()["phase"] == "review")
        room.close()
        eventually(lambda: not event.get("/live")["unfinished"])
    else:
        event.result(1, 1, dict.fromkeys(event.players, 1))
    between = visitor().open(link)
    expect(between.text(promise)).to_be_visible()
    start(2, seated, between)
