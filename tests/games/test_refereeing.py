"""A tournament's table: referee calls, rulings and corrections."""

import pytest

from games.rules import events as e
from games.rules import table as table_moves
from matching import Reason
from tests.games.tabletop import double_ditto, refused, scattergories

PLAYERS = ("ana", "ben", "cy", "di")


@pytest.fixture
def table():
    table = double_ditto(*PLAYERS, tournament=True, rounds=2)
    return table.reveal(ana="sofa, brie", ben="couch", cy="brie")


@pytest.fixture
def finished(table):
    table.close_round()
    table.play_round(cy="edam", di="edam")
    assert table.column("score") == {"ana": 3, "ben": 1, "cy": 2, "di": 1}
    return table


@pytest.mark.parametrize("name", ["ana", "referee"])
@pytest.mark.parametrize("command", [table_moves.pause, table_moves.abandon])
def test_only_the_organizer_has_the_hosts_powers(table, name, command):
    with refused("not_host"):
        table.do(name, command)
    assert table.do("organizer", command).status != "playing"


def test_a_player_may_call_a_referee_once_which_pauses_the_table(table):
    game = table.do("ben", table_moves.call_referee).game()
    assert (game["status"], game["referee_called_by"]) == ("paused", "ben")
    with refused("not_host"):
        table.do("ben", table_moves.resume)
    assert table.do("referee", table_moves.resume).game()["referee_called_by"] is None
    with refused("limit_reached"):
        table.do("ben", table_moves.call_referee)
    assert table.do("cy", table_moves.call_referee).status == "paused"


def test_a_referee_cannot_end_the_organizers_pause(table):
    with refused("not_host"):
        table.do("organizer", table_moves.pause).do("referee", table_moves.resume)


def test_a_casual_game_has_no_referee():
    with refused("no_referee"):
        double_ditto(*PLAYERS).do("ben", table_moves.call_referee)


def test_players_make_no_rulings(table):
    with refused("not_referee"):
        table.rule("ana", table.matchers_ditto(), stands=False)


def test_a_ruling_outranks_a_vote_that_has_closed(table):
    ditto = table.matchers_ditto()
    assert table.vote_down("cy", ditto=ditto).points["ben"] == 0
    assert table.rule("referee", ditto, stands=True).close_round()["ben"] == 1


def test_a_ruling_ends_a_vote_that_is_open(table):
    ditto = table.matchers_ditto()
    vote = table.challenge("cy", ditto)
    table.vote(vote, ana=True, ben=True, di=True).rule("referee", ditto, stands=False)
    assert (table.verdict(vote), table.points["ben"]) == ("overturned", 0)


def test_what_a_referee_has_ruled_on_cannot_be_challenged(table):
    table.rule("referee", table.matchers_ditto(), stands=True)
    with refused("already_decided"):
        table.challenge("cy", table.matchers_ditto())


def test_not_even_a_referee_parts_identical_answers(table):
    with refused("identical_answers"):
        table.rule("referee", table.matchers_ditto(Reason.IDENTICAL), stands=False)


def test_a_referee_voids_a_prearranged_answer_and_its_copies(table):
    table.rule("referee", answer="cy:brie", stands=False)
    assert table.outcomes("ana") == ["ditto", "rejected"]
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0, "di": 0}


def test_a_referee_may_void_one_players_copy_alone():
    table = scattergories(*PLAYERS, tournament=True).reveal(ana="pear", ben="pear")
    table.rule("referee", answer="ben:pear", stands=False, copies=False)
    assert table.close_round() == {"ana": 1, "ben": 0, "cy": 0, "di": 0}


def test_a_referee_can_restore_an_answer_with_the_wrong_letter():
    table = scattergories(*PLAYERS, tournament=True).reveal(ana="apple")
    table.rule("referee", answer="ana:apple", stands=True)
    assert table.close_round()["ana"] == 1


def test_two_groups_are_never_joined_by_two_dittos():
    table = double_ditto(*PLAYERS, tournament=True).reveal(ana="pond", ben="pool", cy="lake")
    first = table.ditto("di", "ana:pond", "ben:pool")
    second = table.ditto("di", "ben:pool", "cy:lake")
    table.rule("referee", first, stands=False).rule("referee", second, stands=False)
    table.ditto("di", "ana:pond", "cy:lake")
    with refused("already_matched"):
        table.rule("referee", first, stands=True).rule("referee", second, stands=True)


def test_a_ruling_during_a_pause_leaves_ten_seconds_after_it(table):
    table.wait(29).ready("ana").do("ben", table_moves.call_referee).wait(300)
    table.rule("referee", table.matchers_ditto(), stands=False).wait(60).do(
        "referee", table_moves.resume
    )
    assert (table.seconds_left(), table.round()["ready"]) == (10, [])


def test_a_ruling_on_an_earlier_round_scores_it_again(table):
    ditto = table.matchers_ditto()
    table.close_round()
    table.draw().rule("referee", ditto, stands=False, round=1)
    assert table.column("score") == {"ana": 1, "ben": 0, "cy": 1, "di": 0}
    with refused("wrong_phase"):
        table.rule("referee", ditto, stands=False, round=2)


def test_an_organizers_ruling_corrects_a_finished_game(finished):
    with refused("not_organizer"):
        finished.rule("referee", answer="ana:sofa", stands=False, round=1)
    finished.rule("organizer", answer="ana:sofa", stands=False, round=1)
    [correction] = finished.happened(e.ResultCorrected)
    assert (correction.result.revision, finished.game()["winners"]) == (2, ["cy"])
    assert finished.column("score") == {"ana": 1, "ben": 0, "cy": 2, "di": 1}


def test_a_ruling_keeps_a_correction_made_by_hand(finished):
    finished.enter_result(ana=3, ben=1, cy=2, di=9)
    finished.rule("organizer", answer="di:edam", stands=False)
    assert finished.column("score") == {"ana": 3, "ben": 1, "cy": 1, "di": 8}
    assert finished.state.result.revision == 3


def test_a_paper_result_ends_the_game_and_only_another_can_change_it(table):
    table.close_round()
    table.enter_result(ana=5, ben=9, cy=9, di=0)
    assert (table.status, table.game()["winners"]) == ("finished", ["ben", "cy"])
    with refused("paper_result"):
        table.rule("organizer", answer="ana:sofa", stands=False, round=1)
    assert table.enter_result(ana=15, ben=9, cy=9, di=0).game()["winners"] == ["ana"]


def test_an_abandoned_table_takes_an_entered_result(table):
    game = table.do("organizer", table_moves.abandon).enter_result(ana=0, ben=1, cy=2, di=3).game()
    assert (game["status"], game["winners"], game["abandoned_because"]) == (
        "finished",
        ["di"],
        None,
    )


def test_a_result_comes_from_an_organizer_and_names_exactly_those_at_the_table(table):
    with refused("not_organizer"):
        table.enter_result("referee", ana=1, ben=1, cy=1, di=1)
    with refused("invalid"):
        table.enter_result(ana=1, ben=1, cy=1)
    with refused("invalid"):
        table.enter_result(ana=1, ben=1, cy=1, di=1, eve=1)
