"""What starts Stop, at a table and in a room."""

import pytest

from tests.games.test_hosting import PLAYERS, with_cards
from tests.support.room import Room

CARDS, RULES = ["Pets", "Pies", "Places"], {"letters": "T", "ten_second_rule": True}


def table(api, **more):
    return with_cards(api, "scattergories", CARDS, **RULES, **more)


def room(api, **more):
    return Room.gather(api, *PLAYERS, kind="scattergories", cards=CARDS, **RULES, **more)


@pytest.mark.parametrize("gather", [table, room])
@pytest.mark.parametrize(
    ("sheet", "phase"),
    [
        ("tiger, treacle, Tromsø", "review"),
        ("T31, T32, T33", "writing"),
        ("tiger, treacle, Txqz", "writing"),
        ("tiger, treacle, Oslo", "writing"),
        ("tiger, tiger, Tokyo", "writing"),
    ],
)
def test_a_sheet_with_a_doubted_or_void_answer_is_not_full(api, clock, gather, sheet, phase):
    play = gather(api).start().draw()
    clock.advance(30)
    play.write(ana=sheet)
    clock.advance(15)
    assert play.round()["phase"] == phase


@pytest.mark.parametrize("gather", [table, room])
def test_a_stop_with_no_seconds_still_takes_what_phones_have_typed(api, clock, gather):
    play = gather(api, stop_seconds=0, grace_seconds=0).start().draw()
    clock.advance(30)
    play.write(ana="tiger, treacle, Tromsø")
    clock.advance(1)
    play.write(ben="toad", final=False)
    clock.advance(1)
    seen = play.round("ben")
    assert seen["phase"] == "review"
    assert [answer["outcome"] for answer in seen["answers"] if answer["text"] == "toad"] == [
        "unique"
    ]
