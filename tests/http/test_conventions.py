import re

import pytest

from accounts import players
from common.http import idempotency
from common.http.models import Receipt
from tests.support.decks import AdminClient

KEY = {"Idempotency-Key": "k1"}


def test_an_unknown_route_and_method_are_problems(api):
    assert api.refusal("GET", "/nowhere") == (404, "not_found")
    assert api.refusal("DELETE", "/players") == (405, "method_not_allowed")
    assert api.refusal("GET", "/me") == (401, "not_authenticated")


def test_a_crash_is_a_problem_that_gives_nothing_away(api, monkeypatch):
    monkeypatch.setattr(players, "clean_name", lambda name: 1 / 0)
    response = api.send("POST", "/players", {"name": "Ana"})
    assert (response.status_code, response.json()["code"]) == (500, "server_error")
    assert "division" not in response.text


@pytest.mark.parametrize(
    ("content", "field"),
    [
        (rb'{"name": "a\u0000b"}', "name"),
        (rb'{"name": "a\ud800"}', "name"),
        (b'{"name": 7}', "name"),
        (b"{}", "name"),
        (b'{"name": "Ana", "nmae": 1}', "nmae"),
        (b"[]", "body"),
    ],
)
def test_an_invalid_body_names_the_field(api, content, field):
    response = api.send("POST", "/players", content=content)
    assert (response.status_code, response.json()["errors"][0]["field"]) == (400, field)


@pytest.mark.parametrize("content", [b"{", b"\xff\xfe\xfd", b"[" * 60_000, b'{"name": NaN}'])
def test_a_malformed_body_is_refused(api, content):
    assert api.refusal("POST", "/players", content=content) == (400, "malformed")


def test_a_large_body_is_refused(api):
    assert api.refusal("POST", "/players", {"name": "x" * 65_536}) == (413, "too_large")


def test_a_large_body_of_undeclared_length_is_refused_too(site):
    chunks = (b" " * 10_000 for _ in range(10))
    assert site.api.refusal("POST", "/players", content=chunks) == (413, "too_large")
    assert site.api.post("/players", content=iter([b'{"name":', b'"Ana"}']))["name"] == "Ana"


def test_a_retry_writes_nothing_and_another_request_may_not_reuse_its_key(api):
    ana = api.guest("Ana")
    ana.patch("/me", {"name": "Anna"}, headers=KEY)
    ana.patch("/me", {"name": "Annie"})
    assert ana.patch("/me", {"name": "Anna"}, headers=KEY)["name"] == "Annie"
    reused = ana.refusal("PATCH", "/me", {"name": "Other"}, headers=KEY)
    assert reused == (422, "idempotency_key_reused")
    assert api.guest().patch("/me", {"name": "Ben"}, headers=KEY)["name"] == "Ben"


def test_a_key_lasts_a_day(api, clock):
    ana = api.guest("Ana")
    ana.patch("/me", {"name": "Anna"}, headers=KEY)
    clock.jump(24 * 3600 + 1)
    assert ana.patch("/me", {"name": "Other"}, headers=KEY)["name"] == "Other"
    clock.jump(24 * 3600 + 1)
    idempotency.forget_expired()
    assert not Receipt.objects.exists()


def test_a_token_gets_1200_requests_a_minute(api):
    ana = api.guest()
    statuses = [ana.send("GET", "/me/tokens?limit=0").status_code for _ in range(1201)]
    assert statuses == [400] * 1200 + [429]
    assert api.guest().get("/me")


def test_a_whole_hall_signs_up_from_one_address(api):
    assert len({api.guest().id for _ in range(1200)}) == 1200


def test_times_have_milliseconds_and_pages_have_a_limit(api):
    ana = api.guest()
    [token] = ana.all("/me/tokens")
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", token["created"])
    assert ana.refusal("GET", "/me/tokens?limit=201") == (400, "invalid")


def test_a_page_on_another_origin_may_call(api):
    asking = {
        "Origin": "https://club.example",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization, idempotency-key",
    }
    allowed = api.send("OPTIONS", "/games", headers=asking).headers
    assert "idempotency-key" in allowed["Access-Control-Allow-Headers"]
    refused = api.send("GET", "/me", headers={"Origin": "https://club.example"})
    assert refused.headers["Access-Control-Allow-Origin"] == "*"


def test_the_admins_cookie_is_no_key_to_the_api(api):
    client = AdminClient(api.staff("admin"))
    assert client.get("/admin/").status_code == 200
    assert client.get("/api/v1/me").status_code == 401


def test_the_api_docs_load_nothing_from_elsewhere(site):
    page = site.api.http.get("/api/docs")
    sources = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert sources
    assert all(url.startswith("/") and site.api.http.get(url).is_success for url in sources)


@pytest.mark.parametrize(
    ("path", "body", "sentence"),
    [
        ("/players", {"name": ""}, "Enter a name."),
        ("/players", {}, "Enter a name."),
        ("/players", {"name": 7}, "Name: this must be text."),
        ("/players", {"name": "Ana", "{nmae}": 1}, "There is no field called “{nmae}”."),
        ("/games", {"kind": "double_ditto", "settings": {"rounds": 0}}, "must be 1 or more."),
        ("/games", {"kind": "double_ditto", "settings": {"rounds": "x"}}, "a whole number."),
        ("/games", {"kind": "double_ditto", "deck": "x"}, "Deck: this is not valid."),
        ("/qr-codes", {"path": "elsewhere"}, "path: this is not valid."),
    ],
)
def test_a_bad_value_is_explained_to_people(api, path, body, sentence):
    assert api.guest().send("POST", path, body).json()["detail"].endswith(sentence)


@pytest.mark.parametrize(
    ("host", "reachable"),
    [("127.0.0.1:8000", False), ("localhost", False), ("[::1]", False), ("10.0.0.7:80", True)],
)
def test_the_installation_says_whether_phones_can_reach_it(api, host, reachable):
    said = api.call("GET", "/installation", headers={"Host": host})
    expected = {"address": f"http://{host}", "reachable": reachable, "seconds_behind": 0}
    assert said == expected | {"mail": False}


def test_an_error_in_the_admin_is_a_page(api):
    no_csrf_token = api.http.post("/admin/login/", data={"username": "admin"})
    too_large = api.http.post("/admin/login/", content=bytes(6 * 1024 * 1024))
    for reply, status in ((no_csrf_token, 403), (too_large, 413)):
        assert reply.status_code == status
        assert reply.headers["Content-Type"].startswith("text/html")
    assert "An upload is at most 5 MiB." in too_large.text


def test_a_write_can_ask_for_no_reply(api):
    ana = api.guest()
    reply = ana.send("PATCH", "/me", {"name": "Anna"}, headers={"Prefer": "return=minimal"})
    assert (reply.status_code, reply.content) == (204, b"")
    assert reply.headers["Preference-Applied"] == "return=minimal"
    assert ana.get("/me")["name"] == "Anna"


def test_what_has_not_changed_but_for_the_time_is_not_sent_again(api, clock):
    ana = api.guest()
    game = ana.post("/games", {"kind": "double_ditto"})
    path = f"/games/{game['id']}"
    known = {"If-None-Match": ana.send("GET", path).headers["ETag"]}
    clock.advance(5)
    assert ana.send("GET", path, headers=known).status_code == 304
    assert api.guest().send("GET", path, headers=known).status_code == 404
    api.guest("Ben").post("/games/join", {"code": game["code"]})
    assert len(ana.call("GET", path, headers=known)["players"]) == 2


@pytest.mark.parametrize(
    ("offer", "encoding"), [("br, gzip;q=0.5", "gzip"), ("gzip;q=0, br", None), ("identity", None)]
)
def test_a_large_reply_is_compressed_for_those_who_ask(api, offer, encoding):
    ana, asking = api.guest(), {"Accept-Encoding": offer}
    for _ in range(10):
        ana.post("/games", {"kind": "double_ditto"})
    reply = ana.send("GET", "/me/games", headers=asking)
    assert (reply.headers.get("Content-Encoding"), len(reply.json()["results"])) == (encoding, 10)
    assert "Content-Encoding" not in ana.send("GET", "/me", headers=asking).headers
