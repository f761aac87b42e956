import socket
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.test import Client, RequestFactory
from django.utils import translation

from common.http import languages, replies
from tests.support.decks import AdminClient


def said_in(response):
    assert "Accept-Language" in response.headers["Vary"]
    return response.headers["Content-Language"]


@pytest.mark.parametrize(
    ("asked", "language"),
    [
        ("", "en"),
        ("de-AT", "de"),
        ("PT-br, en;q=0.5", "pt"),
        ("ja, fr;q=0.4, es;q=0.8", "es"),
        ("de;q=0", "en"),
        ("*, fr;q=0.5", "en"),
        ("../../de; nonsense", "en"),
    ],
)
def test_the_api_follows_accept_language_alone(api, asked, language):
    headers = {"Accept-Language": asked, "Cookie": f"{settings.LANGUAGE_COOKIE_NAME}=fr"}
    assert said_in(api.send("GET", "/decks?lang=fr", headers=headers)) == language
    assert translation.get_language() == "en"


def test_every_kind_of_reply_names_its_language(site):
    api, german = site.api, {"Accept-Language": "de", "Origin": "https://example.org"}
    ana = api.guest()
    read = ana.send("GET", "/me", headers=german)
    game = ana.post("/games", {"kind": "double_ditto"})
    stream, bearer = f"/api/v1/games/{game['id']}/stream", {"Authorization": f"Bearer {ana.token}"}
    with api.http.stream("GET", stream, headers=german | bearer) as opened:
        seen = [
            read,
            opened,
            ana.send("GET", "/me", headers=german | {"If-None-Match": read.headers["ETag"]}),
            api.send("GET", "/nowhere", headers=german),
            api.send("POST", "/players", {"name": "x" * 70_000}, headers=german),
        ]
    assert [each.status_code for each in seen] == [200, 200, 304, 404, 413]
    assert {said_in(each) for each in seen} == {"de"}
    assert "Content-Language" in read.headers["Access-Control-Expose-Headers"]


def test_a_request_that_cannot_be_read_is_refused_in_its_language(site):
    address = urlsplit(site.url)
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        connection.sendall(b"GET /api/v1/me HTTP/1.1\r\nAccept-Language: fr\r\nHost: x\r\n\0\r\n")
        assert b"Content-Language: fr" in connection.recv(4096)


def test_a_reply_that_is_made_later_keeps_its_language():
    reply = replies.Deferred(translation.get_language, first=lambda: None)
    serve = languages.negotiate(lambda request: replies.to_write(request, reply, 200))
    response = serve(RequestFactory().put("/api/", headers={"Accept-Language": "es"}))
    assert b"".join(response) == b'"es"'
    assert translation.get_language() == "en"


def test_a_page_takes_the_address_then_the_cookie_then_the_browser(db):
    browser = Client(headers={"Accept-Language": "es"})
    assert said_in(browser.get("/")) == "es"
    browser.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    assert said_in(browser.get("/?lang=de")) == "de"
    assert said_in(browser.get("/?lang=xx")) == said_in(browser.get("/")) == "fr"
    assert "Cookie" in browser.get("/")["Vary"]


def test_a_list_in_the_admin_takes_no_language_for_a_filter(api):
    listed = AdminClient(api.staff("admin")).get("/admin/decks/deck/?lang=de")
    assert (listed.status_code, said_in(listed)) == (200, "de")


def test_a_game_is_called_what_its_players_call_it(site):
    ana = site.api.guest()
    body = {"kind": "scattergories", "deck": ana.all("/decks", kind="double_ditto")[0]["id"]}
    refused = ana.send("POST", "/games", body, headers={"Accept-Language": "de"})
    assert "Stadt-Land-Fluss" in refused.json()["detail"]
