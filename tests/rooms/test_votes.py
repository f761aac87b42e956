"""A room's vote is counted as a table's is."""

import pytest

from tests.support.room import Room


def scores_after_a_vote(api, clock, answer, **ballots):
    room = Room.gather(api, "ana", "ben", "cy", "di", kind="scattergories", letters="T", rounds=1)
    room.start().draw().write(ana=answer, ben=[], cy=[], di=[])
    [vote] = room.host.post(room.round_path("votes"), {"answer": answer})["round"]["votes"]
    for name, accept in ballots.items():
        room[name].put(room.round_path(f"votes/{vote['id']}"), {"accept": accept})
    clock.advance(31)
    return room.scores()


@pytest.mark.parametrize(
    ("answer", "ballots", "points"),
    [
        ("Tundra", {"ben": False}, 1),
        ("Tundra", {"ana": True, "ben": False}, 1),
        ("Tundra", {"ben": False, "cy": False}, 0),
        ("Tundra", {"ana": True, "ben": False, "cy": False, "di": True}, 0),  # her own is set aside
        ("Txqz", {"ben": False}, 0),  # doubted
    ],
)
def test_it_takes_two_to_strike_an_answer_out(api, clock, answer, ballots, points):
    assert scores_after_a_vote(api, clock, answer, **ballots)["ana"] == points


def test_one_player_alone_does_not_part_a_ditto(api, clock):
    room = Room.gather(api, "ana", "ben", "cy").start().draw().write(ana="pig", ben="pigs", cy=[])
    [vote] = room.host.post(room.round_path("votes"), {"a": "pig", "b": "pigs"})["round"]["votes"]
    room["cy"].put(room.round_path(f"votes/{vote['id']}"), {"accept": False})
    clock.advance(31)
    assert room.scores() == {"ana": 1, "ben": 1, "cy": 0}
