"""What a browser keeps of who it is, and how that ends."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.sqlite

STORED = "[...Object.keys(localStorage), ...Object.keys(sessionStorage)]"


def link_for(event, name):
    return event.post(f"/entrants/{event[name].id}/link")["link"]


def test_a_pupil_signs_out_of_a_shared_tablet(site, club, visitor):
    club.organizer.patch(club.path, {"private": True})
    event = club.tournament(4)
    links = [link_for(event, name) for name in ("Ana", "Ben")]
    tablet = visitor()
    tablet.expects_failed_requests(404)
    for name, link in zip(("Ana", "Ben"), links, strict=True):
        expect(tablet.open(link).heading(name)).to_be_visible()
    tokens = [
        held["token"]
        for held in json.loads(tablet.page.evaluate("localStorage['wordnight.passes']"))
    ]

    tablet.button("Sign out").tap()
    tablet.dialog_button("Sign out").tap()
    expect(tablet.heading("Signed in by a link")).to_be_visible()
    expect(tablet.text("Ben")).to_have_count(0)
    tablet.check("opened-links")
    tablet.button("Sign out Ana").tap()
    with tablet.page.expect_navigation():
        tablet.dialog_button("Sign out").tap()

    assert tablet.page.evaluate(STORED) == []
    for token in tokens:
        assert (
            site.api.refusal("GET", "/me", headers={"Authorization": f"Bearer {token}"})[0] == 401
        )
    expect(tablet.open(event.path).heading("Nothing here")).to_be_visible()
    expect(tablet.open(links[0]).heading("Ana")).to_be_visible()


@pytest.mark.parametrize("where", ["here", "on another phone"])
def test_nothing_stays_after_erasure(site, visitor, where):
    player = site.api.guest("Odile")
    phone = visitor(player).open("/account")
    expect(phone.heading("Odile")).to_be_visible()
    phone.page.evaluate("""() => {
      localStorage["wordnight.lost"] = localStorage["wordnight.draft"] = '{"answers": ["brie"]}';
      sessionStorage["wordnight.slips.1"] = "{}";
    }""")
    if where == "here":
        phone.button("Erase my data").tap()
        phone.button("Erase for good").tap()
    else:
        player.delete("/me")
        phone.expects_failed_requests(401)
        phone.page.reload()
    expect(phone.heading("Sign in")).to_be_visible()
    assert phone.page.evaluate(STORED) == []


@pytest.mark.parametrize("format", ["rotation", "room"])
def test_a_phone_whose_link_was_replaced_says_so_and_stops(club, visitor, format):
    settings = {"write_seconds": 600, "read_seconds": 0, "draw_seconds": 0}
    event = club.tournament(4, format=format, settings=settings)
    phone = visitor()
    phone.expects_failed_requests(401)
    phone.page.clock.install()
    phone.open(link_for(event, "Ana"))
    if format == "room":
        event.post("/rounds/1/start")
        club.organizer.post(f"/rooms/{event.get()['room']}/rounds/1/draw")
    else:
        event.start()
    expect(phone.field("Answer 1")).to_be_visible()
    phone.page.route(
        "**/answers", lambda route: (link_for(event, "Ana"), route.continue_()), times=1
    )
    phone.field("Answer 1").fill("brie")
    expect(phone.heading("You have been signed out")).to_be_visible()

    def requests_in_a_minute():
        asked = []
        phone.page.on("request", lambda request: asked.append(request.url))
        phone.page.clock.run_for(60_000)
        phone.page.evaluate("fetch('/api/v1/kinds').then(() => null)")
        return asked[:-1]

    requests_in_a_minute()  # a read may have been on its way
    assert requests_in_a_minute() == []


def test_a_phone_last_used_with_the_first_release_is_still_its_entrant(club, visitor):
    event = club.tournament(4)
    ana, phone = event["Ana"], visitor().open("/")
    seats = {f"league:{club.id}": {"id": ana.id, "name": "Ana", "token": ana.token}}
    phone.page.evaluate("(seats) => localStorage['wordnight.seats'] = seats", json.dumps(seats))
    for _ in range(2):
        expect(phone.open(f"{event.path}/me").heading("Ana")).to_be_visible()
    assert set(phone.page.evaluate(STORED)) - {"wordnight.copied"} == {"wordnight.passes"}
