"""Whole games, played in other languages than English."""

import polib
import pytest
from playwright.sync_api import expect

from tests.support.catalogues import LOCALE
from tests.support.room import Room
from tests.web.seating import UNHURRIED
from tests.web.visitors import SMALL_SCREEN

pytestmark = pytest.mark.sqlite


def in_(language, message, **values):
    catalogue = polib.mofile(LOCALE / language / "LC_MESSAGES/djangojs.mo")
    said = next(e.msgstr for e in catalogue if e.msgid == message and not e.msgctxt)
    assert said != message
    return said.format(**values)


def starter(api, kind, language):
    decks = api.all(f"/decks?kind={kind}&language={language}")
    return next(deck["id"] for deck in decks if deck["starter"])


def test_a_german_and_a_spanish_phone_share_a_room(site, visitor):
    host = site.api.guest("Robin")
    body = {"kind": "double_ditto", "deck": starter(host, "double_ditto", "fr")}
    made = host.post("/rooms", body | {"settings": UNHURRIED | {"rounds": 1}})
    room = Room(made["id"], host, {}).join(site.api.guest("Cy"))
    screen = visitor(None, SMALL_SCREEN).open(host.post(f"{room.path}/screen-link")["link"])
    phones = {"de": visitor(locale="de-AT"), "es": visitor(locale="es-MX")}
    names, fetched = {"de": "Jörg", "es": "Inés"}, {"de": set(), "es": set()}
    for language, phone in phones.items():
        phone.page.on("request", lambda request, seen=fetched[language]: seen.add(request.url))
        phone.expects_failed_requests(404, 409)  # the code is tried as a game's first
        phone.open(f"/join/{made['code']}").field(in_(language, "Your name")).fill(names[language])
        phone.button(in_(language, "Join")).tap()
        welcome = in_(language, "You’re in, {name}!", name=names[language])
        expect(phone.heading(welcome)).to_be_visible()

    room.start().draw().write(Cy="baguette")
    expect(screen.page.locator("html")).to_have_attribute("lang", "fr")
    for language, own, same in (("de", "Brezel", "clé"), ("es", "churro", "clef")):
        phone = phones[language]
        expect(phone.page.locator("#answer-0")).to_have_attribute("lang", "fr")
        phone.page.locator("#answer-0").fill(own)
        phone.page.locator("#answer-1").fill(same)
        phone.button(in_(language, "I’m done")).tap()
    for language, phone in phones.items():
        expect(phone.text(in_(language, "Nobody else said it."))).to_be_visible()
        phone.check(f"room-review-{language}")
    screen.check("room-screen-review-fr")

    room.close()
    assert room.scores() == {"Jörg": 1, "Inés": 1, "Cy": 0}
    for language, phone in phones.items():
        expect(phone.page.locator(".podium")).to_be_visible()
        expect(phone.page.locator("html")).to_have_attribute("lang", language)
        catalogues = {url.rpartition("/")[2] for url in fetched[language] if "/languages/" in url}
        assert catalogues == {f"{language}.js"}


@pytest.mark.parametrize(
    ("language", "kind"),
    [
        ("de", "scattergories"),
        ("es", "double_ditto"),
        ("fr", "scattergories"),
        ("pt", "double_ditto"),
    ],
)
def test_practise_needs_no_set_up(site, visitor, language, kind):
    me = site.api.guest("Robin")
    phone = visitor(me, locale=language).open("/")
    phone.check(f"home-{language}")
    game = "Double Ditto" if kind == "double_ditto" else in_(language, "Scattergories")
    phone.button(in_(language, "Practise {game} with bots", game=game)).tap()
    draw = "Draw the card" if kind == "double_ditto" else "Roll the letter"
    phone.button(in_(language, draw)).tap()
    expect(phone.page.locator("#answer-0")).to_have_attribute("lang", language)
    phone.check(f"sheet-{language}")


def test_a_refusal_is_in_the_pages_language(visitor):
    phone = visitor(locale="fr-FR").open("/join/ZZZZZZ?lang=de")
    phone.expects_failed_requests(404)
    phone.field("Dein Name").fill("Jörg")
    with phone.page.expect_response("**/games/join") as refused:
        phone.button("Beitreten").tap()
    assert refused.value.headers["content-language"] == "de"
    assert refused.value.json()["code"] == "not_found"
    expect(phone.page.get_by_role("alert")).to_contain_text("Code")
