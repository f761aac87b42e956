"""House rules and the host's way back, which are the same at a table and in a room."""

from datetime import datetime, timedelta

import pytest

from eventlog import verification
from tests.support.room import Room
from tests.support.table import Table

CLUB = {"only": 20, "unique": 10, "shared": 5}


@pytest.fixture(params=["game", "room"])
def gather(request, api, clock):
    """Ana hosts and plays. The first card is drawn, and whatever happens `verify` is content."""

    def gather(kind="double_ditto", names=("ana", "ben", "cy", "di"), **settings):
        ana, *others = api.guests(*names)
        if request.param == "room":
            play = Room.gather(api, ana, *others, host=ana, kind=kind, **settings)
        else:
            play = Table.gather(api, kind, [ana, *others], **settings)
        return play.start().draw()

    yield gather
    assert verification.faults() == []


def host(play, action, body=None, method="POST"):
    reply = play["ana"].send(method, f"{play.path}/{action}", body)
    return reply.json() if reply.is_success else reply.json()["code"]


def points(play, number=1):
    def of(client):
        shown = client.get(f"{play.path}/rounds/{number}")["points"]
        return shown.get(client.id) if isinstance(shown, dict) else shown

    return [of(client) for client in play.players.values()]


def end_review(play):
    return play.close() if isinstance(play, Room) else play.close_round()


def test_twenty_ten_and_five(gather):
    play = gather("scattergories", letters="P", points=CLUB)
    play.write(ana="pig, pear, plum", ben="pig, piano, apple", cy="pond", di=[])
    assert points(play) == [5 + 10 + 20, 5 + 10, 10, 0]


def test_double_ditto_has_no_house_points(gather):
    assert host(gather(), "settings", {"points": CLUB}, "PATCH") == "invalid"


def test_new_settings_hold_from_the_next_card(gather):
    play = gather("scattergories", letters="PT")
    deadline = play.round()["deadline"]
    host(play, "settings", {"points": CLUB, "write_seconds": 30}, "PATCH")
    assert play.round()["deadline"] == deadline
    for number, expected in ((1, 1), (2, 20)):
        round = play.draw().round()
        play.write(ana={"P": "pig", "T": "tiger"}[round["letter"]], ben=[], cy=[], di=[])
        assert points(play, number)[0] == expected
        end_review(play)
    began, ends = (datetime.fromisoformat(round[at]) for at in ("timer_starts", "deadline"))
    assert ends - began == timedelta(seconds=30)


def test_more_time_also_in_a_pause(gather, clock):
    play = gather()
    host(play, "rounds/1/extend", {"seconds": 30})
    host(play, "pause")
    host(play, "rounds/1/extend", {"seconds": 30})
    assert host(play, "rounds/1/extend", {"seconds": 601}) == "invalid"
    assert host(play, "rounds/2/extend", {"seconds": 30}) == "wrong_phase"
    host(play, "resume")
    clock.advance(3 + 15 + 60)
    play.write(ana="brie", ben="brie")
    clock.advance(1)
    assert points(play) == [1, 1, *points(play)[2:]]


@pytest.mark.parametrize("draw_seconds", [20, 0])
@pytest.mark.parametrize(
    ("kind", "what"), [("double_ditto", "prompts"), ("scattergories", "letter")]
)
def test_a_skipped_card_is_drawn_again_with_clean_sheets(gather, kind, what, draw_seconds):
    play = gather(kind, draw_seconds=draw_seconds)
    bad = play.round()[what]
    play.write(ana="brie").write(ben="feta", final=False)
    once, twice = host(play, "rounds/1/skip"), host(play, "rounds/1/skip")
    assert (twice["version"], twice["skips"]) == (once["version"], 1)
    assert play.draw().round()[what] != bad
    assert play.round("ana")["sheet"] is play.round("ben")["sheet"] is None
    play.write(ana="edam", ben="edam", cy=[], di=[])
    assert host(play, "rounds/1/skip") == "too_late"


def test_a_skip_needs_something_else_to_draw(gather):
    play = gather("scattergories", letters="P").write(ana="pig")
    assert host(play, "rounds/1/skip") == "nothing_to_draw"
    assert play.round("ana")["sheet"]["final"]


def test_a_removed_player_comes_back_with_their_points(gather):
    play = gather().write(ana="brie", ben=[], cy=[], di="brie")
    end_review(play)
    di = play["di"].id
    host(play, f"players/{di}/remove")
    assert host(play, "removed", method="GET")["results"] == [{"id": di, "name": "di"}]
    once, twice = (host(play, f"players/{di}/readmit") for _ in range(2))
    assert once["version"] == twice["version"]
    assert host(play, "removed", method="GET")["results"] == []
    host(play, "rounds/2/draw") if isinstance(play, Room) else play.draw()
    play.write(ana="feta", ben=[], cy=[], di="feta")
    assert (points(play, 1)[3], points(play, 2)[3]) == (1, 1)


def test_a_paper_sheet_is_typed_in_a_pause_and_can_be_corrected(gather):
    def type_in(name, *answers):
        return host(play, f"rounds/1/sheets/{play[name].id}", {"answers": answers}, "PUT")

    play = gather().write(ana="brie, feta", ben=[]).write(di="ed", final=False)
    host(play, "pause")
    assert type_in("ana", "edam") == "already_final"
    assert type_in("di", "a", "b", "c") == "invalid"
    type_in("di", "edam")
    type_in("di", "brie", "feta")
    host(play, "resume")
    assert type_in("cy", "brie")["round"]["phase"] == "review"
    assert type_in("cy", "brie").get("ranked") in (False, None)
    assert type_in("cy", "feta") == "too_late"
    assert points(play) == [3, 0, 1, 3]


def test_namesakes_in_a_room_are_numbered(api, clock):
    first, second = api.guest("Sam"), api.guest("sam")
    room = Room.gather(api, first, "ben", second)
    assert [player["name"] for player in room.view()["newest"]] == ["Sam", "ben", "sam (2)"]
    assert second.get(room.path)["me"]["name"] == "sam (2)"


def test_at_own_pace_the_window_and_then_the_review_are_extended(api, clock):
    closes = (clock.time + timedelta(hours=1)).isoformat()
    room = Room.gather(api, "ana", "ben", pace="own", closes_at=closes, rounds=1, review_seconds=60)
    room.start().take(1, ana="brie").do("rounds/1/extend", {"seconds": 3600})
    assert (
        room.host.refusal("PATCH", f"{room.path}/settings", {"write_seconds": 9})[1] == "own_pace"
    )
    clock.advance(7100)
    room.take(1, ben="brie")
    clock.advance(101)
    clock.advance(2)
    room.do("rounds/1/extend", {"seconds": 600})
    clock.advance(600)
    assert room.view()["status"] == "playing"
    clock.advance(70)
    assert (room.view()["status"], room.scores()) == ("finished", {"ana": 1, "ben": 1})
