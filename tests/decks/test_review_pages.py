from playwright.sync_api import expect

from tests.support.decks import Curated, prompts
from tests.web.visitors import PATIENCE_MS, PHONE, Visitor

expect.set_options(timeout=PATIENCE_MS)


def test_an_organizer_deals_with_warnings_in_the_preview_and_before_publishing(site, browser):
    organizer = site.api.staff("organizer", "Reviewer")
    deck = Curated(organizer, league=organizer.post("/leagues", {"name": "Reviewed"})["id"])
    deck.upload(prompts(60))
    olga = Visitor(browser, site, PHONE, organizer)
    with olga.context:
        olga.open(f"/organize/decks/{deck.id}").button("Add cards").click()
        duds = "A yelow garment\nIs <b>it</b> hot?\nThe capital of Peru\nWho wrote Emma?"
        olga.field("Or paste cards, one a line").fill(duds)
        olga.button("Preview").click()
        olga.button("Dismiss: Who wrote Emma?").click()
        expect(olga.button("Dismiss: Who wrote Emma?")).to_have_count(0)
        olga.button("Add 4 cards").click()

        olga.page.get_by_role("link", name="Publish").click()
        expect(olga.text("Review: 3 warnings")).to_be_visible()
        olga.button("Remove: Is <b>it</b> hot?").click()
        olga.button("Edit: A yelow garment").click()
        olga.page.get_by_role("textbox", name="Card").fill("A yellow garment")
        olga.button("Save card").click()
        expect(olga.text("Review: 1 warning")).to_be_visible()
        olga.button("Show dismissed").click()
        olga.button("Bring back: Who wrote Emma?").click()
        olga.button("Back to the review").click()
        expect(olga.text("Review: 2 warnings")).to_be_visible()


def test_the_admin_follows_a_review_until_it_is_done(site, browser):
    account = {"username": "deck-reviewer", "password": "brie and crackers"}
    curator = site.api.staff("curator", account["username"])
    curator.put("/me/account", account)
    deck = Curated(curator, name="Under review")
    deck.upload([*prompts(60, "Cubicle"), "A yelow vegetable", "A pizza topping"])
    with browser.new_context(base_url=site.url) as context:
        page = context.new_page()

        def as_if_unfinished(route):
            reply = route.fetch()
            route.fulfill(response=reply, body=reply.text().replace("<h2>Review", "<progress><h2>"))

        page.goto(f"/admin/decks/deck/{deck.id}/")
        page.get_by_label("Username").fill(account["username"])
        page.get_by_label("Password").fill(account["password"])
        page.get_by_role("button", name="Log in").click()
        page.route("**/publish/", as_if_unfinished, times=1)
        page.get_by_role("link", name="Publish", exact=True).click()
        expect(page.get_by_role("heading", name="Review: 2 warnings")).to_be_visible()
        page.get_by_role("button", name="Dismiss the warning about A pizza topping").click()
        expect(page.get_by_role("heading", name="Review: 1 warning")).to_be_visible()
        assert page.url.endswith("/publish/")
