"""From an upload, through a playtest, to a retired card and a new version."""

import re

from playwright.sync_api import expect

from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.support.services import eventually
from tests.web.test_rooms import hand_in
from tests.web.visitors import LAPTOP

DUD = "Colours of a zebra"


def signed_in(site, visitor, username):
    account = {"username": username, "password": "brie and crackers"}
    curator = site.api.staff("curator", username)
    curator.put("/me/account", account)
    desk = visitor(None, LAPTOP)
    desk.expects_failed_requests(404)  # Django's admin has no favicon
    desk.open("/admin/decks/deck/")
    desk.field("Username:").fill(username)
    desk.field("Password:").fill(account["password"])
    desk.button("Log in").click()
    desk.page.wait_for_url("/admin/decks/deck/")
    return curator, desk


def test_a_curator_playtests_an_upload_and_retires_its_dud(site, visitor):
    curator, desk = signed_in(site, visitor, "playtester")
    deck, page = Curated(curator, name="Zoo night"), desk.page
    desk.open(f"/admin/decks/deck/{deck.id}/change/").link("Add cards").first.click()
    text = "\n".join([DUD, *prompts(13, "Things in cage")]).encode()
    desk.field("Upload a file").set_input_files(
        {"name": "zoo.txt", "mimeType": "text/plain", "buffer": text}
    )
    desk.button("Preview").click()
    desk.button("Add 14 cards").click()
    desk.button("Publish").click()

    desk.link("Playtests").click()
    desk.link("choose cards").click()
    page.get_by_role("row").filter(has_text=DUD).get_by_role("checkbox").check()
    page.get_by_label("Action:").select_option("Playtest")
    desk.button("Go").click()
    link = desk.link(re.compile("^http")).inner_text()

    friend = visitor(site.api.guest("Ana")).open(link)
    friend.expects_failed_requests(409)  # the code is tried as a game's first
    friend.button(re.compile("^Join")).tap()
    friend.button("Draw the card").tap()
    expect(friend.text(DUD)).to_be_visible()
    hand_in(friend, "black", "white")
    [listed] = curator.all("/me/rooms")
    room = Room(listed["id"], curator, {}).join(*site.api.guests(*"bcdefghij"))
    eventually(lambda: friend.button("I’m done").is_hidden())
    room.take(1, **dict.fromkeys(room.players, "black,white"))

    desk.button("Open the remote").click()
    for step in ("Close the room now", "Finish now"):
        desk.button(step).click()
        desk.dialog_button(step).click()
    eventually(lambda: curator.all(f"{deck.path}/statistics", dull=True))

    desk.open(f"/admin/cards/cardstatistics/?deck={deck.id}")
    dud = page.get_by_role("row").filter(has_text=DUD)
    expect(dud).to_contain_text(re.compile(r"Too obvious\s*10\s*100% 8\d–100%"))
    dud.get_by_role("checkbox").check()
    page.get_by_label("Action:").select_option("Retire")
    desk.button("Go").click()
    desk.link("publish").click()
    desk.button("Publish").click()
    expect(page.get_by_text("Published. New games use version 2")).to_be_visible()
    assert [each["card_count"] for each in curator.all(f"{deck.path}/versions")] == [13, 14]
    assert deck.texts(retired=True) == [DUD]


def test_an_organizer_strikes_a_letter_and_rules_on_an_answer(site, visitor, club):
    deck = Curated(club.organizer, "scattergories", league=club.id).publish(prompts(12, "Kit"))
    players = site.api.guests(*"abcdefgh")
    for _ in range(2):
        made = club.organizer.post(f"{deck.path}/playtests", {"settings": {"letters": "K"}})
        room = Room(made["id"], club.organizer, {}).join(*players)
        room.take(1, **dict.fromkeys("abcdefg", "kiwi"), h="kiwi,kerb").do("reveal")
        eventually(lambda room=room: (room.round() or {}).get("phase") == "review")
        room.rule(1, answer="kerb", slot=1, stands=False).do("finish")
    eventually(lambda: club.organizer.all(f"{deck.path}/answers"))

    phone = visitor(club.organizer).open(f"/organize{deck.path}#statistics")
    expect(phone.text("16 sheets")).to_be_visible()
    phone.check("deck-statistics")
    phone.button("Strike K").tap()
    expect(phone.text("It never rolls K.")).to_be_visible()
    phone.link("Queue").tap()
    expect(phone.text("kerb")).to_be_visible()
    phone.check("deck-queue")
    phone.button("Strike it out").tap()
    expect(phone.text("Nothing is waiting")).to_be_visible()

    phone.link("Statistics").tap()
    phone.button("Retire Kit 12").tap()
    expect(phone.button("Retire Kit 12")).to_be_hidden()
    for number in (1, 2, 3):
        phone.field(f"Playtest Kit {number}").check()
    phone.button("Playtest 3 cards").tap()
    expect(phone.text("Scan to join")).to_be_visible()
