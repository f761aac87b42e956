from contextlib import ExitStack
from threading import Timer

import pytest

from eventlog import intake, verification
from games.models import Sheet
from tests.support.room import Room


@pytest.fixture
def lobby(api, clock):
    return Room.gather(api, "ana", "ben", "cy", rounds=2)


@pytest.fixture
def room(lobby):
    return lobby.start().draw()


@pytest.fixture
def review(room):
    return room.write(ana="zork, brie", ben="quux, Bries", cy="violin")


def test_a_night_from_the_lobby_to_the_podium(review, clock):
    clock.advance(3600)
    assert review.round()["phase"] == "review"
    assert review.round()["groups"][0]["count"] == 2
    review.close()
    clock.advance(3600)
    assert review.round()["phase"] == "drawing"
    review.play(ana="moon, sun", cy="sun, moon")
    assert review.view()["status"] == "finished"
    assert review.scores() == {"ana": 4, "cy": 3, "ben": 1}
    assert verification.faults() == []


def test_tapping_twice_does_nothing_twice(room, clock):
    deadline = room.round()["deadline"]
    clock.advance(2)
    room.start().draw()
    assert room.round()["deadline"] == deadline
    room.write(ana="brie", ben="brie", cy=[])
    for _ in range(2):
        room.host.post(room.round_path("close", 1))
    assert (room.round()["number"], room.round()["phase"]) == (2, "drawing")


def test_writing_that_is_ended_early_keeps_drafts_and_the_grace(room, clock):
    room.write(ana="brie", final=False).host.post(room.round_path("reveal"))
    clock.advance(0.5)
    room.write(ben="brie", final=False)
    clock.advance(1)
    late = room["cy"].refusal("PUT", room.round_path("answers"), {"answers": ["brie"]})
    assert (late, room.scores()) == ((409, "too_late"), {"ana": 1, "ben": 1, "cy": 0})


def test_the_host_waits_for_a_sheet_that_is_still_queued_at_the_very_cut_off(room, clock):
    room.write(ana="brie", final=False).host.post(room.round_path("reveal"))
    with ExitStack() as queue:
        queue.enter_context(intake.waiting())
        clock.advance(1)
        Timer(0.3, queue.close).start()
        assert room.host.post(room.round_path("reveal"))["round"]["phase"] == "review"


def test_a_pause_keeps_the_time_that_was_left(room, clock):
    room.do("pause")
    clock.advance(600)
    room.do("resume")
    clock.advance(17)
    assert room.round()["phase"] == "writing"
    clock.advance(3)
    assert room.round()["phase"] == "review"


def test_it_can_run_by_itself_with_bots(api, clock):
    room = Room.gather(api, rounds=3, draw_seconds=5, review_seconds=10)
    room.do("bots", {"count": 30}).start()
    for _ in range(9):
        clock.advance(30)
    assert room.view()["status"] == "finished"
    assert max(room.scores().values()) > 0


def test_the_door(api, room):
    code = {"code": room.view()["code"]}
    room.join(api.guest("di")).do(f"players/{room['cy'].id}/remove")
    room["ben"].post(f"{room.path}/leave")
    room.host.patch(f"{room.path}/settings", {"locked": True})
    assert api.guest().refusal("POST", "/rooms/join", code) == (409, "locked")
    assert room["cy"].refusal("POST", "/rooms/join", code) == (403, "removed")
    assert room["ana"].refusal("POST", "/games/join", code) == (409, "is_a_room")
    room.join(room["ben"]).write(ana="brie", ben="edam", di="brie")
    assert room.scores() == {"ana": 1, "di": 1, "ben": 0}


def test_a_hosts_lost_phone_is_no_dead_end(api, lobby, clock):
    spare = lobby.link(api, "remote")
    assert spare.post(f"{lobby.path}/start")["hosting"]
    assert spare.refusal("POST", "/rooms", {"kind": "double_ditto"}) == (403, "confined_token")

    lobby["ana"].post(f"{lobby.path}/takeover")
    lobby.draw()
    assert lobby.view()["takeover"] is None
    lobby["ana"].post(f"{lobby.path}/takeover")
    clock.advance(121)
    assert lobby.view("ana")["hosting"]
    assert lobby.do("takeover").view()["hosting"]


def test_a_screen_only_watches_until_it_is_revoked(api, room):
    screen = room.link(api, "screen")
    assert screen.get(room.path)["code"] == room.view()["code"]
    assert screen.refusal("POST", f"{room.path}/pause") == (403, "not_host")
    room.host.delete(f"{room.path}/screen-link")
    assert screen.refusal("GET", room.path) == (401, "bad_token")


def test_a_claim_waits_for_the_host_whose_ruling_can_be_changed_after_the_finish(review):
    review.claim("ana", a="zork", b="quux", same=True)
    assert review.queue() == [("claim", "quux", "zork")]
    assert review.rule(a="Zork", b="quux", same=True).scores() == {"ana": 3, "ben": 3, "cy": 0}
    assert review.queue() == []
    review.close().play().rule(1, a="zork", b="quux", same=False)
    assert review.scores() == {"ana": 1, "ben": 1, "cy": 0}
    assert review.host.all(f"{review.path}/events")[-1]["type"] == "result_corrected"


def test_the_room_can_vote(review, clock):
    [vote] = review.host.post(review.round_path("votes"), {"a": "zork", "b": "quux"})["round"][
        "votes"
    ]
    for name in ("ana", "ben"):
        review[name].put(review.round_path(f"votes/{vote['id']}"), {"accept": True})
    assert review.round("cy")["votes"][0]["my_vote"] is None
    clock.advance(31)
    assert review.scores() == {"ana": 3, "ben": 3, "cy": 0}


def test_nonsense_is_doubted_and_scores_until_it_is_ruled_out(api, clock):
    room = Room.gather(api, "ana", "ben", kind="scattergories", letters="N", rounds=1)
    room.start().draw().write(ana="Nxq, nut", ben="needle, apple")
    assert (room.queue(), room.scores()) == ([("doubt", "Nxq")], {"ana": 2, "ben": 1})
    room.rule(answer="nxq", stands=False).rule(answer="apple", stands=True)
    assert room.scores() == {"ben": 2, "ana": 1}


def test_the_screen_obeys_the_filter_and_the_host(api, clock):
    room = Room.gather(api, "ana", "ben", "cy", family_filter=True, cards=["Pets", "Pies"])
    screen = (
        room.start().draw().write(ana="sh1t, violin", ben="Scunthorpe", cy=[]).link(api, "screen")
    )
    room.do("hidden-answers", {"answer": "Violin"})
    for reader in (screen, room["ben"]):
        texts = sorted(group["text"] for group in reader.all(room.round_path("groups")))
        assert texts == ["***", "***", "Scunthorpe"]
    assert [answer["text"] for answer in room.round("ana")["answers"]] == ["sh1t", "violin"]
    code = {"code": room.view()["code"]}
    assert api.guest("Sh1thead").refusal("POST", "/rooms/join", code) == (400, "invalid")


def test_a_players_answers_are_exported_and_erased(review):
    assert "zork" in review["ana"].send("GET", "/me/export").text
    scores = sorted(review.scores().values())
    review["ana"].delete("/me")
    assert "zork" not in str(review.host.all(review.round_path("groups")))
    assert sorted(review.scores().values()) == scores
    assert verification.faults() == []


def test_verify_notices_a_forged_sheet(review):
    Sheet.objects.filter(player=review["cy"].id).update(answers='["brie", ""]')
    [fault] = verification.faults()
    assert review.id in fault
