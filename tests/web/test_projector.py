from playwright.sync_api import expect

from tests.web.visitors import LAPTOP, PHONE

MARKUP = "<img src=x onerror=alert(1)> and so on"


def test_the_projector_follows_the_evening_by_itself(visitor, club):
    event = club.tournament(7, rounds=1, settings={"draw_seconds": 600})
    code = event.post("/code")["code"]
    screen = visitor(club.organizer, LAPTOP).open(f"{event.path}/projector")
    expect(screen.text(code)).to_be_visible()
    screen.button("Hold this page").click()
    event.enter(MARKUP)
    expect(screen.text(MARKUP)).to_be_visible()
    screen.check("projector-welcome")

    event.start()
    expect(screen.heading("Round 1: find your table")).to_be_visible()
    screen.check("projector-seating")
    screen.page.keyboard.press("ArrowRight")
    expect(screen.page.get_by_role("timer")).to_have_count(2)
    for score in screen.page.locator(".score").all():  # a long name must not push them out
        expect(score).to_be_in_viewport()
    screen.check("projector-clocks")

    for table in event.get("/rounds/1")["tables"]:
        event.result(
            1, table["number"], {name: len(name) for name in event.names(table["players"])}
        )
    expect(screen.heading("Standings after round 1")).to_be_visible()
    event.post("/finish")
    expect(screen.heading("Congratulations!")).to_be_visible()
    screen.page.set_viewport_size(PHONE)
    screen.check("projector-podium")


def test_the_projector_pages_through_a_long_list_and_cuts_nobody_off(visitor, club):
    event = club.tournament(0)
    names = {f"Walker {n}" for n in range(80)}
    event.import_roster("\n".join(names).encode())
    event.draw()
    screen = visitor(club.organizer, LAPTOP)
    screen.page.clock.install(time=0)
    screen.page.clock.pause_at(3600)
    screen.open(f"{event.path}/projector#seating")

    seen = set()
    for page in (1, 2, 3):
        expect(screen.text(f"Page {page} of 3")).to_be_visible()
        expect(screen.page.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
        seen |= set(screen.page.locator(".name").all_text_contents())
        screen.page.clock.fast_forward(10_000)

    assert seen == names
    expect(screen.text("Page 1 of 3")).to_be_visible()


def test_it_outlasts_its_sign_in_forgets_an_erased_name_and_keeps_the_winner_back(
    site, visitor, club
):
    event = club.tournament(8, rounds=1, cut={"size": 4, "advance": 2})
    helper = club.referee("Helper")
    screen = visitor(helper, LAPTOP).open(f"{event.path}/projector")
    screen.expects_failed_requests(401)
    expect(screen.text("Hal")).to_be_visible()
    helper.delete("/tokens/current")
    site.api.staff("admin").delete(f"/players/{event['Hal'].id}/name")
    expect(screen.text("Hal")).to_be_hidden()

    event.play("Ana Ben Gus Hal", "Cy Di Eve Flo")
    event.play(Di=99)
    expect(screen.heading("Standings before the final")).to_be_visible()
    expect(screen.page.get_by_role("listitem").first).not_to_contain_text("Di")
    event.post("/finish")
    expect(screen.page.locator("[data-rank='1'].laureate")).to_contain_text("Di")


def test_standings_can_be_embedded(visitor, club):
    event = club.tournament(4, rounds=1)
    event.play()
    fan = visitor().open(f"{event.path}/embed")
    expect(fan.page.get_by_role("row", name="Ana")).to_contain_text("1.00")
    fan.check("embedded")
    policy = club.api.http.get(f"{event.path}/embed").headers["Content-Security-Policy"]
    assert "frame-ancestors *" in policy
