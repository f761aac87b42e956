"""Whole evenings as a volunteer and a teacher run them."""

import re

from playwright.sync_api import expect

from tests.support.decks import Curated, prompts
from tests.support.services import eventually
from tests.web.visitors import LAPTOP, SMALL_SCREEN

ONE_CARD = {"rounds": 1, "draw_seconds": 0, "read_seconds": 0, "write_seconds": 600}
ONE_CARD |= {"review_seconds": 600}


def because(desk, verb, reason="A slip"):
    desk.page.get_by_role("dialog").last.get_by_label("Reason").fill(reason)
    desk.dialog_button(verb).click()


def test_a_night_with_a_merge_a_void_a_paper_table_and_a_ruling_for_all(visitor, club):
    last_week = club.tournament(0, rounds=1)
    last_week.enter("Quizzly Bears", "Ana", "Ben", "Cy")
    last_week.play()
    event = club.tournament(11, rounds=1, settings=ONE_CARD)
    event.enter("Quizly Bears")

    desk = visitor(club.organizer, LAPTOP).open(f"/organize{club.path}#people")
    expect(desk.heading("The same person?")).to_be_visible()
    desk.check("league-people")
    desk.button("Keep Quizzly Bears").click()
    because(desk, "Merge", "One team")
    expect(desk.heading("The same person?")).to_be_hidden()
    assert "Quizzly Bears" in event.entrants("name")

    desk.open(f"/organize{event.path}").button("Draw round 1").click()
    desk.button("Start round 1").click()
    desk.button("Start now").click()
    desk.button("Void this round").click()
    because(desk, "Void the round", "Started too early")
    expect(desk.heading("Ready for the draw")).to_be_visible()

    event.players["Bears"] = event["Quizly Bears"]
    event.start("Ana Ben Cy Di", "Eve Flo Gus Hal", "Ida Jo Kit Bears")
    third = desk.page.get_by_role("region", name="Table 3")
    third.get_by_role("button", name="Manage").click()
    desk.button("Play on paper").click()
    desk.dialog_button(re.compile("paper")).click()
    desk.button("No-show: Kit").click()
    desk.dialog_button("Mark as a no-show").click()
    expect(desk.button("They came: Kit")).to_be_visible()
    desk.page.keyboard.press("Escape")
    expect(third).to_contain_text("On paper")
    desk.check("desk-paper")

    one, two = event.table(1, 1), event.table(1, 2)
    one.write(Ana="zork", Ben="quux", Cy=[], Di=[]).ditto("Ana", "Ana:zork", "Ben:quux")
    two.write(Eve="zork", Flo="quux", Gus=[], Hal=[])
    desk.link("Rulings").click()
    expect(desk.text("zork")).to_be_visible()
    desk.check("desk-rulings")
    event.post(
        "/rounds/1/rulings", {"round": 1, "a": "zork", "b": "quux", "same": True, "reason": "Same"}
    )
    eventually(lambda: two.by_name(two.round()["points"])["Eve"] == 1)
    for table in (one, two):
        table.close_round()
    event.result(1, 3, {"Bears": 3, "Ida": 2, "Jo": 1})

    desk.button("Finish the tournament").click()
    expect(desk.page.get_by_role("row", name="Kit")).to_contain_text("Absent")
    desk.link("Entrants").click()
    desk.button("More for Quizzly Bears").click()
    desk.check("desk-entrant")
    desk.button("Disqualify").click()
    because(desk, "Disqualify", "Looked the answers up")
    expect(desk.text("Disqualified")).to_be_visible()
    desk.link("History").click()
    for reason in ("Started too early", "Same", "Looked the answers up"):
        expect(desk.text(reason)).to_be_visible()
    desk.check("desk-history")


def test_a_class_in_a_private_league_with_its_own_deck(site, visitor, club):
    teacher = visitor(club.organizer, LAPTOP).open(f"/organize{club.path}#settings")
    for option in ("Private", "Family filter", "Approve sign-ups"):
        teacher.field(option).check()
    eventually(lambda: club.organizer.get(club.path)["approve_sign_ups"])
    teacher.button("New link").click()
    teacher.field("Who is it for?").fill("Projector")
    teacher.button("Create link").click()
    link = teacher.page.locator("code.secret").inner_text()
    teacher.page.keyboard.press("Escape")
    teacher.check("league-settings")

    deck = Curated(club.organizer, name="Year 5", league=club.id).publish(prompts(20, "Spelling"))
    teacher.link("Decks").click()
    expect(teacher.text("Year 5")).to_be_visible()
    event = club.tournament(0, rounds=1, format="room", deck=deck.id, settings=ONE_CARD)
    event.enter("Ben", "Cy", "Poo Face")
    screen = visitor(None, SMALL_SCREEN).open(link)
    expect(screen.heading("Tuesday Club")).to_be_visible()
    screen.open(f"{event.path}/projector")

    child = visitor().open(f"/enter/{event.post('/code')['code']}")
    child.expects_failed_requests(400, 409)
    child.field("Your name").fill("Sh1thead")
    child.button("Join").tap()
    expect(child.page.get_by_role("alert")).to_contain_text("name")
    child.field("Your name").fill("Ada Dickens")
    child.button("Join").tap()
    teacher.open(f"/organize{event.path}")
    expect(teacher.button("Let in: Ada Dickens")).to_be_visible()
    teacher.check("desk-sign-ups")
    child.check("sign-up-waiting")
    teacher.button("Let in: Ada Dickens").click()

    expect(screen.text("Poo Face")).to_be_visible()
    teacher.button("More for Poo Face").click()
    teacher.button("Hide the name").click()
    expect(screen.text("Poo Face")).to_be_hidden()
    expect(screen.text("Ada Dickens")).to_be_visible()

    room = event.post("/rounds/1/start")["room"]
    club.organizer.post(f"/rooms/{room}/rounds/1/draw")
    expect(screen.text("Spelling")).to_be_visible()
    for name in event.players:
        event[name].put(
            f"/rooms/{room}/rounds/1/answers", {"answers": ["sh1t", "cat"], "final": True}
        )
    child.page.locator("#answer-0").fill("cat")
    child.button("I’m done").tap()
    expect(screen.text("***")).to_be_visible()
    screen.check("class-reveal")
    assert "sh1t" not in screen.page.content() + child.page.content()

    outsider = visitor()
    outsider.expects_failed_requests(404)
    expect(outsider.open(event.path).heading("Nothing here")).to_be_visible()
