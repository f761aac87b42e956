"""The same move gets the same reply at a table and in a room."""

import pytest

from tests.support.client import Client
from tests.support.room import Room
from tests.support.table import Table

OK = 200, None


@pytest.fixture(params=["game", "room"])
def play(request, api, clock):
    """A lobby, hosted by ana."""
    ana, *others = api.guests("ana", "ben", "cy", "di")
    if request.param == "room":
        return Room.gather(api, ana, *others, host=ana)
    return Table.gather(api, "double_ditto", [ana, *others])


def reply(play, move):
    """To a move like "ben DELETE takeover"."""
    name, method, action = move.split()
    ids = {name: client.id for name, client in play.players.items()}
    body = {"answers": ["one", "two", "three"]} if action.endswith("answers") else None
    response = play[name].send(method, f"{play.path}/{action.format(**ids)}", body)
    return response.status_code, None if response.is_success else response.json()["code"]


START, PAUSE, DRAW = "ana POST start", "ana POST pause", "ana POST rounds/1/draw"
RESUME, ABANDON = "ana POST resume", "ana POST abandon"
REMOVE, LEAVE, CLAIM = "ana POST players/{di}/remove", "di POST leave", "ben POST takeover"


@pytest.mark.parametrize(
    "moves",
    [
        [START],
        [START, PAUSE],
        [START, PAUSE, RESUME],
        [START, DRAW],
        [ABANDON],
        [REMOVE],
        [START, REMOVE],
        [START, LEAVE, REMOVE],
        [CLAIM],
        [CLAIM, "ana DELETE takeover"],
    ],
    ids=lambda moves: moves[-1],
)
def test_a_second_tap_changes_nothing(play, moves):
    assert [reply(play, move) for move in moves] == [OK] * len(moves)
    version = play["ana"].get(play.path)["version"]
    assert reply(play, moves[-1]) == OK
    assert play["ana"].get(play.path)["version"] == version


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        ([PAUSE], (409, "wrong_phase")),
        ([RESUME], (409, "wrong_phase")),
        ([DRAW], (409, "wrong_phase")),
        (["ben POST start"], (403, "not_host")),
        ([START, "ben POST pause"], (403, "not_host")),
        ([START, PAUSE, DRAW], (409, "wrong_phase")),
        ([START, "ana POST rounds/2/draw"], (409, "wrong_phase")),
        ([START, "ana POST rounds/0/draw"], (409, "wrong_phase")),
        ([START, "ben PUT rounds/1/answers"], (409, "wrong_phase")),
        ([START, DRAW, "ben PUT rounds/1/answers"], (400, "invalid")),
        ([START, LEAVE, LEAVE], (409, "not_playing")),
        ([START, LEAVE, "ana POST players/{di}/link"], (404, "not_found")),
        ([START, "ben POST players/{di}/link"], (403, "not_host")),
        ([CLAIM, "cy DELETE takeover"], (403, "not_host")),
        ([START, ABANDON, START], (409, "already_started")),
        ([START, ABANDON, PAUSE], (409, "wrong_phase")),
        ([START, ABANDON, CLAIM], (409, "wrong_phase")),
    ],
    ids=str,
)
def test_a_move_out_of_place_is_refused_alike(play, moves, refusal):
    assert [reply(play, move) for move in moves] == [OK] * (len(moves) - 1) + [refusal]


@pytest.mark.parametrize("move", ["ben DELETE takeover", "ben POST leave", START])
def test_a_takeover_ends_if_its_claimant_gives_up_or_the_host_acts(play, clock, move):
    assert reply(play, CLAIM) == reply(play, move) == OK
    clock.advance(200)
    assert play["ana"].get(play.path)["host"] == play["ana"].id


def test_a_seat_link_plays_that_seat_once_and_does_no_more(play, api):
    assert reply(play, START) == reply(play, DRAW) == OK
    link = play["ana"].post(f"{play.path}/players/{play['di'].id}/link")["link"]
    spare = Client(api.http, api.post("/tokens", {"link": link})["token"])
    spare.put(f"{play.path}/rounds/1/answers", {"answers": ["brie"]})
    seen = play["di"].get(play.path)
    assert [answer["text"] for answer in seen["round"]["answers"]] == ["brie"]
    assert seen["seat_links"] == [play["di"].id]
    assert api.refusal("POST", "/tokens", {"link": link}) == (401, "bad_link")
    assert spare.refusal("POST", f"{play.path}/pause") == (403, "not_host")
    assert spare.refusal("POST", "/games", {"kind": "double_ditto"}) == (403, "confined_token")
