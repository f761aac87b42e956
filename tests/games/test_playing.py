"""Whole games, through the API."""

import msgspec

from games.streams import LOG
from tests.support.table import Table, double_ditto, scattergories


def test_the_five_cheese_sheets_score_3_1_1_3_0(api):
    table = double_ditto(api, "p1", "p2", "p3", "p4", "p5").draw()
    table.write(
        p1="cheddar, brie",
        p2="brie, swiss",
        p3="string, moldy",
        p4="cheddar, string",
        p5="american, pepperjack",
    )
    assert list(table.close_round().values()) == [3, 1, 1, 3, 0]


def test_a_game_of_double_ditto_with_a_ditto_and_a_vote(api):
    table = double_ditto(api, "ana", "ben", "cy", rounds=2).draw()
    table.write(ana="sand, towel", ben="Sand!, gulls", cy="piano, kite")
    doubtful = table.ditto("cy", "cy:piano", "ben:gulls")
    table.vote(table.challenge("ana", doubtful), ana=False, ben=False, cy=True)
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0}
    table.play_round(ana="tea, jam", cy="jam, tea")

    game = table.game()
    assert (game["status"], game["winners"]) == ("finished", [table["ana"].id])
    assert table.column("score") == {"ana": 4, "ben": 1, "cy": 3}
    events = msgspec.convert(table["ana"].all(f"{table.path}/events"), list[LOG.event])
    assert [event.version for event in events] == list(range(1, game["version"] + 1))


def test_saving_a_scattergories_sheet_says_which_answers_are_void(api):
    table = scattergories(api, "ana", "ben", letters="P").draw()
    sheet = {"answers": ["The Pelican", "Toad", "", "pelican"]}
    saved = table["ana"].put(table.round_path("answers"), sheet)["round"]["answers"]
    outcomes = [(answer["slot"], answer["outcome"]) for answer in saved]
    assert outcomes == [(0, "pending"), (1, "wrong_letter"), (3, "repeated")]


def test_one_person_practises_either_game_with_bots(api, clock):
    for kind in ("double_ditto", "scattergories"):
        table = Table.gather(api, kind, ["ana"], rounds=2).do("ana", "bots").start()
        while table.round()["phase"] != "closed":
            clock.advance(20)
            if table["ana"].id in table.round()["writers"]:  # not if bots alone are tied
                table.write(ana=[])
            assert table.round()["answers"]
            table["ana"].post(table.round_path("ready"))
        assert (table.game()["status"], table.game()["ranked"]) == ("finished", False)
