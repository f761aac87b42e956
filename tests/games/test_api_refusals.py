"""Settings and their ranges, bad input, and the status and code of each refusal."""

import json
from uuid import uuid4

import pytest

from tests.support.table import Table, double_ditto, scattergories

SHARED_DEFAULTS = {
    "draw_seconds": 20,
    "read_seconds": 3,
    "grace_seconds": 1,
    "review_seconds": None,
    "vote_seconds": 30,
    "late_join": True,
    "alliteration": False,
    "family_filter": False,
    "ten_second_rule": False,
    "jury": True,
    "stop_seconds": 10,
    "points": {"only": 1, "unique": 1, "shared": 0},
}


def field_at_fault(client, method, path, body):
    """Sent as ASCII, which can spell what UTF-8 cannot."""
    headers = {"Content-Type": "application/json"}
    response = client.send(method, path, content=json.dumps(body), headers=headers)
    assert response.status_code == 400, response.text
    return response.json()["errors"][0]["field"]


@pytest.mark.parametrize(
    ("kind", "own"),
    [
        ("double_ditto", {"rounds": None, "write_seconds": 15, "letters": None}),
        ("scattergories", {"rounds": 3, "write_seconds": 180, "letters": "ABCDEFGHIJKLMNOPRSTW"}),
    ],
)
def test_default_settings_can_be_sent_back_as_they_are(api, kind, own):
    ana, defaults = api.guest(), SHARED_DEFAULTS | own
    for body in ({"kind": kind}, {"kind": kind, "settings": defaults}):
        assert ana.post("/games", body)["settings"] == defaults


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("rounds", 1, 60),
        ("draw_seconds", 0, 600),
        ("read_seconds", 0, 30),
        ("write_seconds", 1, 600),
        ("grace_seconds", 0, 5),
        ("review_seconds", 1, 600),
        ("vote_seconds", 1, 600),
    ],
)
def test_each_setting_has_its_range(api, name, least, most):
    ana = api.guest()
    for value in (least, most):
        body = {"kind": "double_ditto", "settings": {name: value}}
        assert ana.post("/games", body)["settings"][name] == value
    for value in (least - 1, most + 1, 1.5, "1", True):
        body = {"kind": "double_ditto", "settings": {name: value}}
        assert field_at_fault(ana, "POST", "/games", body) == f"settings.{name}"


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        ("double_ditto", "letters", "ABC"),
        ("double_ditto", "alliteration", True),
        ("double_ditto", "write_second", 20),
        ("scattergories", "rounds", 21),
        ("scattergories", "letters", ""),
        ("scattergories", "letters", " , "),
        ("scattergories", "letters", "AB3"),
    ],
)
def test_a_setting_that_cannot_be_right_is_named(api, kind, name, value):
    body = {"kind": kind, "settings": {name: value}}
    assert field_at_fault(api.guest(), "POST", "/games", body) == f"settings.{name}"


@pytest.mark.parametrize("text", ["a\0b", "a\ud83db"], ids=["NUL", "lone surrogate"])
def test_text_that_cannot_be_stored_is_refused_in_every_field(api, clock, text):
    table = double_ditto(api, "ana", "ben", "cy").draw()
    round = table.round_path()
    for method, path, body, field in [
        ("POST", "/players", {"name": text}, "name"),
        ("POST", "/games", {"kind": text}, "kind"),
        ("POST", "/games", {"settings": {"letters": text}}, "settings.letters"),
        ("POST", "/games/join", {"code": text}, "code"),
        ("PUT", f"{round}/answers", {"answers": ["brie", text]}, "answers[1]"),
        ("POST", f"{round}/dittos", {"answer": "a", "matches": text}, "matches"),
        ("POST", f"{round}/challenges", {"ditto": text}, "ditto"),
        ("POST", f"{round}/rulings", {"ditto": "d", "stands": True, "reason": text}, "reason"),
    ]:
        assert field_at_fault(table["ana"], method, path, body) == field


def test_a_bad_sheet_is_refused_and_the_last_good_one_stays(api, clock):
    table = double_ditto(api, "ana", "ben", "cy").draw().write(ana=["é" * 100], final=False)
    ana, path = table["ana"], table.round_path("answers")
    assert field_at_fault(ana, "PUT", path, {"answers": ["x" * 101]}) == "answers[0]"
    assert field_at_fault(ana, "PUT", path, {"answers": ["a", "b", "c"]}) == "answers"
    assert field_at_fault(ana, "PUT", path, {"answers": [], "revision": 2**63}) == "revision"
    assert ana.refusal("PUT", path, {"answers": [], "revision": 1}) == (409, "stale_revision")
    assert [answer["text"] for answer in table.round()["answers"]] == ["é" * 100]


def test_refusals_in_the_lobby(api):
    table = Table.gather(api, "scattergories", ["ana"], late_join=False)
    ana, ben, cy = table["ana"], *api.guests("ben", "cy")
    code, start = {"code": table.game()["code"]}, f"{table.path}/start"
    assert ana.refusal("POST", start) == (409, "not_enough_players")
    assert ana.refusal("POST", f"{table.path}/rounds/1/draw") == (409, "wrong_phase")
    ben.post("/games/join", code)
    assert ben.refusal("POST", start) == (403, "not_host")
    ana.post(start)
    assert ana.post(start)["status"] == "playing"
    assert cy.refusal("POST", "/games/join", code) == (409, "already_started")


def test_refusals_in_a_round(api, clock):
    table = double_ditto(api, "ana", "ben", "cy")
    ana, round, blank = table["ana"], table.round_path(), {"answers": []}
    assert table["ben"].refusal("POST", f"{round}/draw") == (409, "not_your_turn")
    table.draw().write(ana="brie, piano")
    assert ana.refusal("PUT", f"{round}/answers", blank) == (409, "already_final")
    assert ana.refusal("POST", f"{round}/ready") == (409, "wrong_phase")
    table.write(ben="brie, kite", final=False)
    clock.advance(19)
    assert table["cy"].refusal("PUT", f"{round}/answers", blank) == (409, "too_late")

    [same] = table.round()["dittos"]
    pair, challenges = {"answer": same["answer"], "matches": same["matches"]}, f"{round}/challenges"
    assert ana.refusal("POST", f"{round}/dittos", pair) == (409, "already_matched")
    assert ana.refusal("POST", challenges, {"ditto": same["id"]}) == (409, "identical_answers")
    assert ana.refusal("POST", challenges, {}) == (400, "invalid")
    ditto = table.ditto("ana", "ana:piano", "ben:kite")
    table.vote(table.challenge("cy", ditto), ana=True, ben=True, cy=False)
    assert ana.refusal("POST", challenges, {"ditto": ditto}) == (409, "already_decided")
    assert ana.refusal("PUT", f"{challenges}/c9/vote", {"accept": True}) == (404, "not_found")


@pytest.mark.parametrize("number", [0, 2, 10**30])
def test_a_round_that_has_not_been_played(api, number):
    table = scattergories(api, "ana", "ben").draw()
    ana, round = table["ana"], f"{table.path}/rounds/{number}"
    assert ana.refusal("GET", round) == (404, "not_found")
    assert ana.refusal("PUT", f"{round}/answers", {"answers": []}) == (409, "wrong_phase")


def test_to_a_stranger_a_casual_game_does_not_exist(api):
    table, stranger = scattergories(api, "ana", "ben"), api.staff("admin")
    assert api.refusal("GET", table.path)[0] == 401
    for game in (table.path, f"/games/{uuid4()}"):
        for path in ("", "/rounds/1", "/events", "/stream"):
            assert stranger.refusal("GET", game + path) == (404, "not_found")
        for path in ("/ticket", "/pause", "/leave", "/rounds/1/draw"):
            assert stranger.refusal("POST", game + path) == (404, "not_found")


def test_guessing_join_codes_is_throttled_without_holding_up_the_hall(api):
    code = {"code": Table.gather(api, "scattergories", ["ana"]).game()["code"]}
    guesser = api.guest("eve")
    for _ in range(10):
        assert guesser.refusal("POST", "/games/join", {"code": "000000"}) == (404, "not_found")
    response = guesser.send("POST", "/games/join", code)
    assert (response.status_code, "Retry-After" in response.headers) == (429, True)
    assert len(api.guest("ben").post("/games/join", code)["players"]) == 2
