from playwright.sync_api import expect

from tests.support.decks import prompts
from tests.support.services import eventually
from tests.web.seating import gather
from tests.web.visitors import PATIENCE_MS, PHONE, Visitor

expect.set_options(timeout=PATIENCE_MS)

CARDS = ["<b>Café</b> drinks", "=1+1", *prompts(12, "Things in room")]


def play_one_card(site, browser, deck):
    table = gather(site, "double_ditto", "ana", "ben", "cy", deck=deck, rounds=1).start()
    ana = Visitor(browser, site, PHONE, table["ana"])
    with ana.context:
        ana.open(table.path).button("Draw the card").click()
        ana.field("Answer 1").fill("zork")
        [drawn] = table.round()["prompts"]
        expect(ana.text(drawn)).to_be_visible()
        ana.field("Answer 2").fill("brie")
        ana.field("Answer 2").press("Enter")
        ana.page.keyboard.press("Enter")
        table.write(ben="quux,brie", cy=[])
        expect(ana.button("I’m ready")).to_be_visible()
    table.ditto("ana", "ana:zork", "ben:quux")
    assert table.close_round() == {"ana": 3, "ben": 3, "cy": 0}
    return drawn


def test_a_curator_uploads_previews_and_publishes_a_deck_that_is_then_played(site, browser):
    account = {"username": "deck-curator", "password": "brie and crackers"}
    site.api.staff("curator", account["username"]).put("/me/account", account)
    with browser.new_context(base_url=site.url) as context:
        page = context.new_page()
        requested = []
        page.on("request", lambda request: requested.append(request.url))

        page.goto("/admin/decks/deck/add/")
        page.get_by_label("Username").fill(account["username"])
        page.get_by_label("Password").fill(account["password"])
        page.get_by_role("button", name="Log in").click()
        page.get_by_label("Name").fill("Browser night")
        page.get_by_label("Game").select_option("Double Ditto")
        page.get_by_role("button", name="Save", exact=True).click()

        rows = ["Our deck;", ";", "Prompt;Tags", *(f"{card};pub" for card in [*CARDS, "=1+1"])]
        file = {
            "name": "a.csv",
            "mimeType": "text/csv",
            "buffer": "\r\n".join(rows).encode("cp1252"),
        }
        page.get_by_label("Upload a file").set_input_files(file)
        page.get_by_role("button", name="Preview").click()
        expect(page.get_by_role("cell", name=CARDS[0]).last).to_be_visible()
        page.get_by_role("button", name="Add 14 cards").click()
        page.get_by_role("button", name="Publish").click()
        expect(page.get_by_text("Published. New games use version 1")).to_be_visible()

        guest = site.api.guest()
        [deck] = [deck for deck in guest.all("/decks") if deck["name"] == "Browser night"]
        assert guest.refusal("GET", f"/decks/{deck['id']}/cards")[0] == 403
        drawn = play_one_card(site, browser, deck["id"])
        assert drawn in CARDS

        curator = site.api.staff("curator", account["username"])
        eventually(lambda: curator.all(f"/decks/{deck['id']}/pairs"))
        page.get_by_role("link", name="Statistics", exact=True).click()
        expect(page.get_by_role("row").filter(has_text=drawn)).to_contain_text("zork (1)")
        page.get_by_role("link", name="Pairs", exact=True).click()
        page.get_by_role("button", name="They match").click()
        expect(page.get_by_text("No pair is waiting")).to_be_visible()
        assert all(url.startswith(site.url) for url in requested)
