"""What a league's decks and its filter do to the forms."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import Curated, prompts
from tests.tournaments.club import Club
from tests.web.visitors import LAPTOP

pytestmark = pytest.mark.sqlite


def test_a_new_tournament_is_offered_every_deck_that_its_league_can_play(site, club, visitor):
    other = Club(site.api, "Other Club", club.organizer)
    shared = Curated(site.api.staff("curator"), name="For everyone").publish(prompts(60))
    for name, owner in (("Our own", club), ("Their own", other)):
        Curated(club.organizer, name=name, league=owner.id).publish(prompts(60))
    [starter] = [
        deck
        for deck in club.organizer.all("/decks", kind="double_ditto", language="en")
        if deck["starter"]
    ]
    host = visitor(club.organizer, LAPTOP).open(f"/organize{club.path}")

    def deck(name):
        return host.page.get_by_role(
            "checkbox", name=re.compile(rf"^{re.escape(name)} English · \d")
        )

    host.button("New tournament").click()
    host.page.get_by_text("Change the details").click()
    host.field("Tournament name").fill("Spring Open")
    host.page.get_by_text("Decks, length and clocks").click()
    expect(deck(starter["name"])).to_be_checked()
    expect(deck("Our own")).not_to_be_checked()
    expect(deck("Their own")).to_have_count(0)
    deck("For everyone").check()
    host.button("Start").click()

    host.page.wait_for_url("**/tournaments/*")
    host.link("Settings").click()
    host.text("Decks, length and clocks").click()
    expect(deck(starter["name"])).to_be_checked()
    expect(host.text("An archived deck")).to_have_count(0)
    [made] = club.organizer.all(f"{club.path}/tournaments")
    assert set(made["decks"]) == {starter["id"], shared.id}


def test_a_leagues_filter_is_shown_ticked_and_fixed(site, club, visitor):
    club.organizer.patch(club.path, {"family_filter": True})
    deck = Curated(club.organizer, name="Class cards", league=club.id).publish(prompts(60))
    host = visitor(club.organizer)

    def expect_it_fixed():
        box = host.page.get_by_role("checkbox", name="Family filter")
        expect(box).to_be_disabled()
        expect(box).to_be_checked()

    host.open("/").button("Host a game of Double Ditto").tap()
    expect(host.page.get_by_role("checkbox", name="Family filter")).not_to_be_checked()
    host.field("Deck").select_option(deck.id)
    expect_it_fixed()
    host.button("Create the game").tap()
    host.button("Change the settings").tap()
    expect_it_fixed()
    host.check("league-filter")

    event = club.tournament(4, format="room")
    event.post("/rounds/1/start")
    host.open(f"/rooms/{event.get()['room']}").button("Controls").tap()
    expect_it_fixed()
