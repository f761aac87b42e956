"""Whole games, played on phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import prompts
from tests.web.seating import gather, phone_at

pytestmark = pytest.mark.sqlite

MARKUP = "<img src=x onerror=alert(1)>"


def write(phone, first, second):
    """By keyboard alone: the first field already has the focus, and Enter moves on."""
    expect(phone.field("Answer 1")).to_be_focused()
    for text in (first, second):
        phone.page.keyboard.insert_text(text)
        phone.page.keyboard.press("Enter")
    phone.page.keyboard.press("Enter")


def points_of(phone, name):
    return phone.page.locator(".points li").filter(has_text=name)


def test_three_strangers_play_double_ditto_from_the_front_page_to_a_rematch(visitor):
    ana, ben, cy = everyone = visitor(), visitor(), visitor()
    ana.open("/").check("home")
    ana.button("Host a game of Double Ditto").click()
    ana.field("Your name").fill("Ana")
    ana.field("Cards").fill("2")
    ana.page.get_by_text("More settings").click()
    for timer in ("write", "draw", "review", "vote"):
        ana.field(f"Seconds to {timer}").fill("600")
    ana.check("host")
    ana.button("Create the game").click()
    expect(ana.button("Waiting for 2 more players")).to_be_disabled()
    code = ana.page.locator(".address").inner_text().rpartition("/")[2]

    ben.open("/").field("Got a code?").fill(f" {code[:3]}-{code[3:]}".lower())
    ben.button("Join").click()
    ben.field("Your name").fill("Ben")
    ben.check("join")
    ben.button("Join").click()
    expect(ana.heading("2 players")).to_be_visible()
    cy.open(f"/join/{code}").field("Your name").fill("<b>Cy</b>")
    cy.button("Join").click()
    expect(ana.text("<b>Cy</b>")).to_be_visible()
    ana.button("Copy link").click()
    expect(ana.page.get_by_text("Copied.")).to_be_visible()
    ana.check("lobby")

    ana.button("Start the game").click()
    expect(ben.text("is drawing the card")).to_be_visible()
    ben.check("first-draw")
    ana.button("Draw the card").click()
    write(ana, "Pizza", "Tractor")
    write(ben, "pizza!", "Violin")
    expect(cy.text("2 of 3 done")).to_be_visible()
    cy.check("double-ditto-sheet")
    write(cy, MARKUP, "Glacier")

    # Ana calls a far-fetched ditto, and the table votes it down.
    expect(points_of(ana, "Ana")).to_contain_text("+1")
    ana.button(re.compile("^Tractor")).click()
    ana.check("double-ditto-review")
    ana.button(re.compile("^Ditto! .*Tractor.*Glacier")).click()
    expect(points_of(ben, "Ana")).to_contain_text("Double Ditto!")
    ben.button(re.compile("^Challenge the ditto")).click()
    ben.button("No").click()
    expect(ben.button("No")).to_have_attribute("aria-pressed", "true")
    ben.check("vote")
    ana.button("Yes").click()
    cy.button("No").click()
    expect(ana.text("Voted down. For: Ana. Against: Ben and <b>Cy</b>.")).to_be_visible()
    expect(ana.text(MARKUP)).to_be_visible()
    assert ana.page.locator("main img, main b").count() == 0
    for phone in everyone:
        phone.button("I’m ready").click()

    expect(ben.heading("Last card")).to_be_visible()
    expect(points_of(ben, "Ana")).to_contain_text("Ditto · Pizza, Tractor+1")
    ben.check("between-rounds")
    ben.button("Draw the card").click()
    write(ana, "Moon", "Spoon")
    write(ben, "moon", "Carpet")
    write(cy, "spoon", "Walrus")
    for phone in everyone:
        phone.button("I’m ready").click()

    expect(ana.heading("You win!")).to_be_visible()
    expect(ben.heading("Ana wins!")).to_be_visible()
    ana.check("podium")
    cy.link("Replay").click()
    expect(cy.text("Voted down")).to_be_visible()
    cy.check("replay")
    cy.button("Next round").click()
    expect(points_of(cy, "Ana")).to_contain_text("+34 total")

    ana.button("Rematch").click()
    ben.button("Join the rematch").click()
    expect(ana.heading("2 players")).to_be_visible()
    ben.open("/")
    expect(ben.link(re.compile("Double Ditto.*In the lobby"))).to_be_visible()
    expect(ben.link(re.compile("Double Ditto.*2 points"))).to_be_visible()
    ben.check("home-with-games")


def test_scattergories_with_void_answers_a_challenge_and_a_tie_break(site, visitor):
    table = gather(site, "scattergories", "Ana", "Ben", "Cy", rounds=1, letters="PS").start()
    ana, ben, cy = (phone_at(table, name, visitor) for name in table.players)
    ana.button("Roll the letter").click()
    expect(ana.button("I’m done")).to_be_visible()
    letter, categories = table.round()["letter"], table.round()["prompts"]
    words = {
        "P": ["Pelican", "Piano", "Pyramid", "Potato"],
        "S": ["Salmon", "Scooter", "Sphinx", "Sugar"],
    }
    shared, own, doubtful, bens = words.pop(letter)

    typed = [shared, own, f"The {doubtful}", "Yak", own]
    for category, text in zip(categories, typed, strict=False):
        ana.field(category).fill(text)
    expect(ana.field(categories[3])).to_have_accessible_description(
        re.compile(f"Must start with {letter}")
    )
    expect(ana.field(categories[4])).to_have_accessible_description(re.compile("Already on your"))
    expect(ana.field(categories[2])).to_have_attribute("aria-invalid", "false")
    ana.check("scattergories-sheet")
    ana.button("I’m done").click()
    ben.field(categories[0]).fill(shared.lower())
    ben.field(categories[1]).fill(bens)
    ben.button("I’m done").click()
    cy.button("I’m done").click()

    ben.button(re.compile(f"^Challenge.*{doubtful}")).click()
    for phone in (ana, ben, cy):
        phone.button("No").click()
    expect(points_of(ana, "Ana")).to_contain_text(
        "1 unique · 1 shared · 1 thrown out · 1 wrong letter · 1 repeated · 7 blank"
    )
    ana.check("scattergories-review")
    for phone in (ana, ben, cy):
        phone.button("I’m ready").click()

    expect(cy.text("Ana and Ben play one more round")).to_be_visible()
    ben.button("Roll the letter").click()
    expect(cy.text("You sit out this tie-break")).to_be_visible()
    cy.check("tie-break")
    [(first, *_)] = words.values()
    ben.field(categories[0]).fill(first)
    for phone in (ana, ben):
        phone.button("I’m done").click()
    for phone in (ana, ben, cy):
        phone.button("I’m ready").click()
    expect(cy.heading("Ben wins!")).to_be_visible()


def test_a_full_table_of_scattergories_is_reviewed_a_category_at_a_time(site, visitor):
    names = [f"Player {n}" for n in range(1, 12)] + ["W" * 40]
    table = gather(site, "scattergories", *names, letters="S").start().draw()
    things = ["Salmon", "Scooter", "Sphinx", "Sugar", "Saturn", "Sock", "Spain", "Swan", "Soap"]
    things += ["Sister", "Square", "Storm"]
    sheets = {name: things[n:] + things[:n] for n, name in enumerate(names)}
    sheets[names[1]][0] = "S" + "o" * 99
    sheets[names[2]][11], sheets[names[3]][11] = "Sea turtle", "Snapping turtle"
    table.write(**sheets)
    phone = phone_at(table, names[0], visitor)

    last = table.round()["prompts"][11]
    phone.button(re.compile("^12: ")).click()
    expect(phone.heading(last)).to_be_in_viewport()
    expect(phone.button("I’m ready")).to_be_in_viewport()
    phone.button(re.compile("^Sea turtle")).click()
    phone.page.locator(".group").get_by_label(re.compile("^Ditto! .*Snapping")).click()
    expect(phone.text("Player 1 called it")).to_be_visible()
    phone.check("full-table")


def test_a_suggested_ditto_takes_one_tap(site, visitor):
    # The matcher reads the card, and one starter card names a pool.
    table = gather(site, "double_ditto", "Ana", "Ben", "Cy", cards=prompts(30)).start().draw()
    table.write(Ana="pool, violin", Ben="paddling pool, cello", Cy="puddle, guitar")
    suggested = table.round()["suggestions"][0]
    cy = phone_at(table, "Cy", visitor)
    expect(cy.page.locator(".suggestion").first).to_be_visible()
    cy.check("suggestions")
    cy.button(re.compile("^Ditto!")).first.click()
    expect(cy.text("Cy called it")).to_be_visible()
    declared = table.round()["dittos"][-1]
    assert (declared["answer"], declared["matches"]) == (suggested["answer"], suggested["matches"])


@pytest.mark.parametrize(
    ("title", "draw"), [("Double Ditto", "Draw the card"), ("Scattergories", "Roll the letter")]
)
def test_a_newcomer_is_playing_with_bots_after_one_tap(visitor, title, draw):
    alone = visitor().open("/")
    alone.button(f"Practise {title} with bots").click()
    alone.button(draw).click()
    alone.button("I’m done").click()
    expect(alone.page.locator(".authors").first).to_contain_text("Bot")
    alone.button("I’m ready").click()
    expect(alone.heading(re.compile("(Card|Letter) 2 of"))).to_be_visible()
