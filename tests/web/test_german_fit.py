"""German has the longest words of our languages. They fit a phone and a small big screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.table import Table
from tests.web.seating import UNHURRIED
from tests.web.test_languages import starter
from tests.web.visitors import LAPTOP, PHONE, SMALL_SCREEN

pytestmark = pytest.mark.sqlite

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
SHEETS = {
    "Maximiliane Schönberger": "Schwarzwälder Kirschtorte, Streichholzschachtel",
    "Die Besserwisser vom Eck": "Schwarzwälder Kirschtorte, Schornsteinfegermeisterin",
    "Käthe Müller-Lüdenscheidt": "Sehenswürdigkeit, Geschwindigkeitsbegrenzung",
}
FIRST = next(iter(SHEETS))
KINDS = {"double_ditto": {}, "scattergories": {"letters": "S"}}


@pytest.fixture
def german(visitor):
    return lambda player, viewport=PHONE: visitor(player, viewport, locale="de-DE")


def fits(person, selector):
    """Once that is on their page."""
    expect(person.page.locator(selector).first).to_be_visible()
    expect(person.page.locator("html")).to_have_attribute("lang", "de")
    person.page.evaluate("document.fonts.ready")
    assert person.page.evaluate(MISFITS) == [], selector


def test_the_ways_in(site, german):
    phone = german(site.api.guest(FIRST))
    fits(phone.open("/account"), "form")
    fits(phone.open("/"), ".game-card")
    phone.page.locator(".scattergories .night").tap()
    phone.page.locator("dialog[open] summary").last.tap()
    fits(phone, "dialog[open]")


@pytest.mark.parametrize("kind", KINDS)
def test_a_table(site, german, kind):
    deck = starter(site.api.guest("Robin"), kind, "de")
    table = Table.gather(site.api, kind, SHEETS, deck, rounds=1, **UNHURRIED | KINDS[kind])
    phone = german(table[FIRST]).open(table.path)
    fits(phone, ".invitation")
    table.start().draw()
    fits(phone, ".sheet")
    table.write(**SHEETS)
    fits(phone, ".groups")
    table.close_round()
    fits(phone, ".podium, .points")
    if table.game()["status"] != "finished":  # a tie goes on
        table.do(FIRST, "abandon")
    fits(phone.open(f"{table.path}/replay"), ".groups")


@pytest.mark.parametrize("kind", KINDS)
def test_a_room(site, german, kind):
    host, settings = site.api.guest("Robin"), UNHURRIED | KINDS[kind] | {"rounds": 1}
    body = {"kind": kind, "deck": starter(host, kind, "de"), "settings": settings}
    room = Room(host.post("/rooms", body)["id"], host, {}).join(*map(site.api.guest, SHEETS))
    phone, remote = (german(player).open(room.path) for player in (room[FIRST], host))
    screen = german(host, SMALL_SCREEN).open(f"{room.path}/screen")
    fits(remote, ".invitation")
    fits(screen, ".arrivals")
    room.start().draw()
    fits(phone, ".sheet")
    fits(screen, ".writing")
    room.write(**SHEETS)
    fits(phone, ".mine, .question")
    fits(screen, ".lone")
    room.close()
    for person in (phone, remote, screen):
        fits(person, ".podium")


@pytest.mark.parametrize(
    ("house", "points"),
    [
        ({"points": {"only": 20, "unique": 10, "shared": 5}, "alliteration": True}, "10 Punkte"),
        ({"stop_seconds": 0}, "1 Punkt"),
    ],
)
def test_an_empty_rooms_screen_gives_the_points_in_force(site, german, house, points):
    room = Room.gather(site.api, kind="scattergories", ten_second_rule=True, **house)
    screen = german(room.host, SMALL_SCREEN).open(f"{room.path}/screen?lang=de")
    fits(screen, ".how")
    rules = screen.page.locator(".how").inner_text()
    assert [each for each in ("1 Punkt", "10 Punkte") if each in rules] == [points]


def test_a_tournament(club, german):
    deck = starter(club.organizer, "double_ditto", "de")
    event = club.tournament(0, name="Stadtmeisterschaft im Hirschen", deck=deck, settings=UNHURRIED)
    event.enter(*SHEETS, "Jörg")
    phone = german(event[FIRST])
    fits(phone.open(f"{event.path}/me"), ".entrant-pass")
    phone.open("/")
    event.play()
    event.start()
    fits(phone.open(event.path), ".rankings")
    fits(german(club.organizer, LAPTOP).open(f"/organize{event.path}#tables"), ".seats")
    fits(german(None, SMALL_SCREEN).open(f"{event.path}/projector#tables"), ".board")
