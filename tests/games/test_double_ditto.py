"""Double Ditto's own rules."""

import pytest

from games.rules import table as table_moves
from tests.games.tabletop import Table, crowd, double_ditto, refused

PLAYERS = ("ana", "ben", "cy", "di")


def test_three_to_twenty_play():
    with refused("not_enough_players"):
        double_ditto("ana", "ben")
    with refused("game_full"):
        Table("double_ditto", *crowd(20)).do("ana", table_moves.join)


@pytest.mark.parametrize(
    ("players", "turns_each"), [(3, 4), (6, 4), (7, 3), (9, 3), (10, 2), (12, 2), (13, 1), (20, 1)]
)
def test_the_larger_the_table_the_fewer_turns_each_as_ditto_master(players, turns_each):
    assert double_ditto(*crowd(players)).game()["rounds_total"] == players * turns_each


def test_a_whole_game_gives_each_player_four_turns_and_no_card_twice():
    table = double_ditto(*PLAYERS)
    while table.status == "playing":
        table.play_round(ana="brie, feta", ben="brie, feta", cy="feta")
    rounds = [table.round(number=number) for number in range(1, table.number + 1)]
    assert [round["leader"] for round in rounds] == [*PLAYERS] * 4
    assert len({round["prompts"][0] for round in rounds}) == 16
    assert table.column("score") == {"ana": 48, "ben": 48, "cy": 16, "di": 0}


def test_one_answer_crossed_off_scores_one_and_both_score_three():
    table = double_ditto(*PLAYERS).reveal(ana="brie, feta", ben="brie, edam", cy="feta", di="gouda")
    assert table.outcomes("ben") == ["ditto", "unmatched"]
    assert table.close_round() == {"ana": 3, "ben": 1, "cy": 1, "di": 0}


def test_two_answers_in_one_group_count_once():
    table = double_ditto(*PLAYERS).reveal(ana="brie, Brie", ben="sofa, couch", cy="brie, sofa")
    assert table.outcomes("ana") == table.outcomes("ben") == ["ditto", "repeated"]
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 3, "di": 0}


def test_nobody_scores_by_matching_themselves():
    assert double_ditto(*PLAYERS).play_round(ana="brie, brie")["ana"] == 0


def test_a_wrong_answer_scores_if_it_matches_and_cannot_be_challenged():
    table = double_ditto(*PLAYERS).reveal(ana="tractor", ben="tractor")
    with refused("only_dittos"):
        table.challenge("cy", answer="ana:tractor")
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0, "di": 0}


def test_the_highest_total_wins_and_level_players_share_the_place():
    table = double_ditto(*PLAYERS, rounds=1)
    table.play_round(ana="brie, feta", ben="brie, feta", cy="brie")
    assert (table.status, table.game()["winners"]) == ("finished", ["ana", "ben"])
    assert table.column("place") == {"ana": 1, "ben": 1, "cy": 3, "di": 4}
