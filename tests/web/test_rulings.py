"""A referee's Rulings tab, and an organizer's Precedents."""

import pytest
from playwright.sync_api import expect

from tests.rulings.hall import Hall
from tests.support.decks import Curated, prompts
from tests.support.services import eventually
from tests.web.visitors import LAPTOP

pytestmark = pytest.mark.sqlite

MARKUP = "<img src=x onerror=alert(1)>"


def deck_of(club, kind="double_ditto"):
    return Curated(club.organizer, kind, kind, league=club.id).publish(prompts(12))


def preview_and_save(person, verb):
    dialog = person.page.get_by_role("dialog").last
    dialog.get_by_label("Reason").fill("Looked it up")
    dialog.get_by_role("button", name="Preview").click()
    expect(dialog.get_by_role("heading", name="Points change at 1 table")).to_be_visible()
    person.check(f"rulings-{verb}")
    dialog.get_by_role("button", name=verb).click()
    expect(person.page.get_by_role("dialog")).to_have_count(0)


def test_a_referee_settles_a_dispute_for_every_table_and_takes_it_back(visitor, club):
    hall = Hall(club, deck_of(club))
    hall.declare(1, "zork", MARKUP).close_round()
    referee = visitor(club.referee()).open(f"/organize{hall.event.path}#rulings")
    expect(referee.text("No table is voting")).to_be_visible()

    hall.write(2, ["zork"], [MARKUP])
    expect(referee.text("Matched at table 1. Apart at table 2.")).to_be_visible()
    referee.check("rulings-disputes")
    referee.button(f"They match: {MARKUP} and zork").click()
    preview_and_save(referee, "Make the ruling")
    assert hall.points(2) == [1, 1, 0, 0]

    expect(referee.text("No table is voting")).to_be_visible()
    referee.button("Show unusual matches").click()
    expect(referee.text("No pair stands out.")).to_be_visible()
    referee.check("rulings-in-force")
    referee.button(f"Take back: {MARKUP} and zork").click()
    preview_and_save(referee, "Take it back")
    assert hall.points(2) == [0, 0, 0, 0]


def test_an_organizer_types_a_ruling_and_later_strikes_its_precedent(visitor, club):
    hall = Hall(club, deck_of(club, "scattergories"), tables=1, kind="scattergories")
    hall.write(1, "bell,boat", "bugle")
    host = visitor(club.organizer, LAPTOP).open(f"/organize{hall.event.path}#rulings")
    host.button("New ruling").click()
    host.field("Category").select_option(index=1)
    host.field("Ruling").select_option("An answer is void")
    host.field("Answer").fill("Boats")
    preview_and_save(host, "Make the ruling")
    assert hall.points(1) == [1, 1, 0, 0]

    hall.finish()
    eventually(lambda: club.organizer.all(f"{club.path}/precedents"))
    host.open(f"/organize{club.path}#precedents")
    host.button("Strike: Boats").click()
    expect(host.button("Restore: Boats")).to_be_visible()
    host.check("rulings-precedents")
    assert [each["struck"] for each in club.organizer.all(f"{club.path}/precedents")] == [True]
