"""What starts the ten-second rule, at a table and in a room."""

import pytest

from tests.games.test_hosting import PLAYERS, with_cards
from tests.support.room import Room

CARDS, RULES = ["Pets", "Pies", "Places"], {"letters": "T", "ten_second_rule": True}


def table(api):
    return with_cards(api, "scattergories", CARDS, **RULES)


def room(api):
    return Room.gather(api, *PLAYERS, kind="scattergories", cards=CARDS, **RULES)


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
