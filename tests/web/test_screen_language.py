"""A big screen speaks its deck's language, whatever its browser's."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.web.visitors import SMALL_SCREEN


def deck_in(club, language):
    body = {"name": language, "kind": "double_ditto", "language": language, "league": club.id}
    deck = club.organizer.post("/decks", body)["id"]
    cards = "\n".join(f"Dinge in Zimmer {number}" for number in range(30))
    club.organizer.post(f"/decks/{deck}/import", files={"file": ("cards.txt", cards.encode())})
    club.organizer.post(f"/decks/{deck}/publish")
    return deck


def speaks(screen, language):
    expect(screen.page.locator("main.big-screen, main.projector")).to_be_visible()
    expect(screen.page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(("cards", "page"), [("de-AT", "de"), ("nl", "en")])
def test_a_rooms_screen_follows_its_cards_where_it_can(site, visitor, cards, page):
    host = site.api.guest("Host")
    body = {"kind": "double_ditto", "cards": ["Dinge im Garten"], "language": cards}
    made = host.post("/rooms", body | {"settings": {"rounds": 1, "write_seconds": 600}})
    room = Room(made["id"], host, {}).join(*map(site.api.guest, "abc")).start().draw()
    screen = visitor(None, SMALL_SCREEN).open(host.post(f"{room.path}/screen-link")["link"])
    speaks(screen, page)
    expect(screen.page.locator(".big-card")).to_have_attribute("lang", cards)


def test_a_projector_follows_decks_that_agree(visitor, club):
    def programme(*languages):
        rounds = [{"kind": "double_ditto", "deck": deck_in(club, tag)} for tag in languages]
        return club.tournament(4, rounds=len(rounds), programme=rounds)

    agreeing, differing = programme("pt", "pt-BR"), programme("de", "fr")
    assert (agreeing.get()["language"], differing.get()["language"]) == ("pt", None)
    screen = visitor(None, SMALL_SCREEN).open(f"{agreeing.path}/projector?from=bar#standings")
    speaks(screen, "pt")
    expect(screen.page).to_have_url(re.compile(r"\?from=bar&lang=pt#standings$"))
    speaks(screen.open(f"{differing.path}/projector"), "en")


def test_a_language_in_the_address_stays_when_a_room_takes_over(visitor, club):
    event = club.tournament(4, format="room", rounds=1, deck=deck_in(club, "de"))
    screen = visitor(None, SMALL_SCREEN).open(f"{event.path}/projector?lang=fr")
    speaks(screen, "fr")
    event.start()
    expect(screen.page).to_have_url(re.compile(r"/screen\?tournament=.*&lang=fr$"))
    speaks(screen, "fr")
