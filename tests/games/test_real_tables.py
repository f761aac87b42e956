"""People come late, drift off, leave and take breaks."""

import pytest

from games.rules import controls
from games.rules import events as e
from games.rules import table as table_moves
from tests.games.tabletop import DAY, Table, crowd, double_ditto, id_of, refused, scattergories

PLAYERS = ("ana", "ben", "cy", "di")


def ending_of(table):
    return table.status, table.game()["abandoned_because"]


# Arriving


def test_joining_twice_is_harmless():
    table = double_ditto(*PLAYERS, late_join=False).draw().write(ben="brie", final=False)
    before = table.game("ben")
    assert table.do("ben", table_moves.join).game("ben") == before


def test_a_late_arrival_plays_and_votes_from_the_next_round_on_zero():
    table = double_ditto(*PLAYERS).draw().do("eve", table_moves.join)
    with refused("not_your_turn"):
        table.write(eve="sofa")
    vote = table.reveal(ana="sofa", ben="couch").challenge("cy", table.matchers_ditto())
    with refused("not_your_turn"):
        table.vote(vote, eve=True)
    assert "eve" not in table.vote(vote, **dict.fromkeys(PLAYERS, True)).close_round()
    assert (table.column("score")["eve"], table.game()["rounds_total"]) == (0, 16)
    assert table.play_round(ana="brie", eve="brie")["eve"] == 1


def test_arriving_in_the_last_round_is_no_part_of_the_result():
    table = double_ditto(*PLAYERS, rounds=1).draw().do("eve", table_moves.join)
    table.reveal(ana="brie", ben="brie").do("di", controls.leave).close_round()
    assert {placing.player for placing in table.state.result.placings} == set(map(id_of, PLAYERS))
    assert table.column("place") == {"ana": 1, "ben": 1, "cy": 3, "di": 4, "eve": 5}
    assert table.column("score")["eve"] == 0


def test_a_late_arrival_who_is_the_last_one_left_wins():
    table = double_ditto("ana", "ben", "cy")
    table.play_round(ana="brie", ben="brie")
    table.do("eve", table_moves.join)
    for name in ("ana", "ben", "cy"):
        table.do(name, controls.leave)
    assert table.column("place") == {"eve": 1, "ana": 2, "ben": 2, "cy": 4}


def test_without_late_join_the_door_closes_at_the_start():
    with refused("already_started"):
        double_ditto(*PLAYERS, late_join=False).do("eve", table_moves.join)


def test_coming_and_going_cannot_add_seats_for_ever():
    table = scattergories("ana", "ben")
    for name in crowd(22):
        table.do(name, table_moves.join).do(name, controls.leave)
    with refused("game_full"):
        table.do("eve", table_moves.join)


# Going quiet


@pytest.fixture
def ben_is_silent():
    table = scattergories("ana", "ben", "cy").draw().write(ana="pear", cy="")
    return table.write(ben="", final=False).wait(184).wait(30)


def test_draws_votes_and_reviews_do_not_wait_for_a_silent_player(ben_is_silent):
    table = ben_is_silent
    assert table.column("silent") == {"ana": False, "ben": True, "cy": False}
    assert (table.round()["leader"], table.phase) == ("ben", "writing")
    assert table.write(ana="rice", cy="").phase == "writing"
    vote = table.wait(184).challenge("cy", answer="ana:rice")
    assert table.vote(vote, ana=True, cy=False).verdict(vote) == "upheld"
    assert table.ready("ana", "cy").number == 3


def test_a_silent_player_is_waited_for_once_they_act_again(ben_is_silent):
    table = ben_is_silent.write(ana="rice", cy="").write(ben="rye", final=False).wait(184)
    assert table.ready("ana", "cy").round()["waiting_for"] == ["ben"]


# Leaving


def test_a_leaver_keeps_their_points_and_is_placed_behind_all_who_stayed():
    table = double_ditto(*PLAYERS, rounds=2)
    table.play_round(ana="brie", ben="brie, feta", cy="feta")
    table.do("ben", controls.leave).play_round(ana="edam")
    assert table.column("score") == {"ana": 1, "ben": 3, "cy": 1, "di": 0}
    assert table.column("place") == {"ana": 1, "cy": 1, "di": 3, "ben": 4}
    assert table.game()["ranked"]


def test_a_leavers_final_sheet_counts_and_a_leavers_draft_does_not():
    table = double_ditto(*PLAYERS).draw().write(cy="brie").write(di="feta", final=False)
    table.do("cy", controls.leave).do("di", controls.leave)
    assert table.play_round(ana="brie", ben="feta") == {"ana": 1, "ben": 0, "cy": 1, "di": 0}


def test_a_leaver_can_do_nothing_more():
    with refused("not_playing"):
        double_ditto(*PLAYERS).draw().do("di", controls.leave).write(di="brie")


def test_a_leaver_comes_back_to_their_seat_and_points_from_the_next_round():
    table = double_ditto(*PLAYERS)
    table.play_round(ana="brie", ben="brie")
    table.do("ben", controls.leave).do("ben", table_moves.join)
    assert "ben" not in table.draw().round()["waiting_for"]
    table.play_round(ana="edam")
    table.play_round(ana="feta", ben="feta")
    assert list(table.column("score").items()) == [("ana", 2), ("ben", 2), ("cy", 0), ("di", 0)]


def test_the_next_seat_takes_over_as_host_and_leader():
    table = double_ditto(*PLAYERS).wait(15).do("ana", controls.leave)
    assert (table.game()["host"], table.round()["leader"]) == ("ben", "ben")
    assert table.seconds_left() == 20


def test_leaving_the_lobby_frees_the_seat():
    table = Table("double_ditto", *PLAYERS).do("ana", controls.leave).start()
    assert (list(table.column("score")), table.round()["leader"]) == (["ben", "cy", "di"], "ben")


def test_the_phase_ends_when_the_only_player_not_done_is_removed():
    table = double_ditto(*PLAYERS, "eve").draw().write(ana="brie", ben="", cy="", di="")
    assert table.remove("eve").phase == "review"
    assert table.ready("ana", "ben", "cy").remove("di").number == 2


def test_a_removed_player_stays_out():
    with refused("removed"):
        double_ditto(*PLAYERS).remove("di").do("di", table_moves.join)


def test_a_removal_during_a_casual_game_makes_it_unranked():
    assert not double_ditto(*PLAYERS).remove("di").game()["ranked"]
    assert Table("double_ditto", *PLAYERS).remove("di").start().game()["ranked"]
    assert double_ditto(*PLAYERS, tournament=True).remove("di", by="organizer").game()["ranked"]


def test_the_last_player_left_wins_and_the_round_in_hand_is_not_scored():
    table = scattergories("ana", "ben")
    table.play_round(ana="pear")
    table.reveal(ben="rice").do("ana", controls.leave)
    assert (table.game()["winners"], table.column("score")) == (["ben"], {"ana": 1, "ben": 0})


def test_a_table_deserted_before_a_round_has_closed_is_abandoned():
    table = scattergories("ana", "ben").reveal(ana="pear").do("ben", controls.leave)
    assert ending_of(table) == ("abandoned", "deserted")
    assert ending_of(Table("scattergories", "ana").do("ana", controls.leave)) == (
        "abandoned",
        "deserted",
    )


def test_bots_neither_host_nor_play_on_alone():
    table = Table("scattergories", "ana")
    table.do("ana", table_moves.add_bot, table["bolt"]).do(
        "ana", table_moves.add_bot, table["cog"]
    ).do("ben", table_moves.join)
    assert table.start().do("ana", controls.leave).game()["host"] == "ben"
    assert ending_of(table.do("ben", controls.leave)) == ("abandoned", "deserted")


# The host


@pytest.mark.parametrize(
    "command", [table_moves.start, table_moves.pause, table_moves.resume, table_moves.abandon]
)
def test_only_the_host_runs_the_table(command):
    with refused("not_host"):
        double_ditto(*PLAYERS).do("ben", command)


def test_the_host_can_hand_over():
    table = double_ditto(*PLAYERS)
    table.do("ana", table_moves.hand_over, table["cy"])
    with refused("not_host"):
        table.remove("di", by="ana")
    assert ending_of(table.do("cy", table_moves.abandon)) == ("abandoned", "called_off")


def test_a_pause_stops_the_clock_and_freezes_the_sheets():
    table = double_ditto(*PLAYERS).draw().wait(8).do("ana", table_moves.pause).wait(600)
    assert (table.status, table.phase, table.round()["deadline"]) == ("paused", "writing", None)
    with refused("wrong_phase"):
        table.write(ben="brie")
    assert table.do("ana", table_moves.resume).seconds_left() == 10


def test_a_sheet_that_arrived_before_the_pause_still_counts():
    table = double_ditto(*PLAYERS).draw()
    in_time = table.now
    table.wait(1).do("ana", table_moves.pause).write(ben="brie", arrived=in_time)
    assert table.round()["submitted"] == ["ben"]


def test_a_pause_stops_the_clocks_of_votes_and_dittos_too():
    table = double_ditto(*PLAYERS).reveal(ana="sofa, brie", ben="couch, feta")
    vote = table.challenge("cy", table.matchers_ditto())
    table.wait(20).do("ana", table_moves.pause).wait(600)
    with refused("wrong_phase"):
        table.vote(vote, cy=False)
    table.do("ana", table_moves.resume).ditto("ana", "ana:brie", "ben:feta")
    assert table.wait(9).verdict(vote) is None
    assert table.wait(1).verdict(vote) == "upheld"


def test_a_rematch_is_offered_once_the_game_has_ended_and_only_once():
    table = double_ditto(*PLAYERS)
    with refused("wrong_phase"):
        table.do("ana", table_moves.offer_rematch, table["next"], "AAAAAA")
    table.do("ana", table_moves.abandon)
    for code in ("BBBBBB", "CCCCCC"):
        table.do("ana", table_moves.offer_rematch, table["next"], code)
    assert [offer.code for offer in table.happened(e.RematchOffered)] == ["BBBBBB"]


# Ending by itself


def test_three_rounds_in_a_row_with_no_answer_abandon_the_game():
    table = double_ditto(*PLAYERS)
    for sheet in ("", "", "brie", "", ""):
        table.play_round(ana=sheet)
    assert table.status == "playing"
    table.play_round()
    assert ending_of(table) == ("abandoned", "no_answers")


def test_a_shorter_game_with_no_answer_at_all_is_abandoned():
    table = scattergories("ana", "ben", rounds=1)
    table.play_round()
    assert (ending_of(table), table.game()["winners"]) == (("abandoned", "no_answers"), [])


def test_a_day_in_the_lobby_or_paused_abandons_the_game():
    paused = double_ditto(*PLAYERS).wait(10).do("ana", table_moves.pause)
    for table in (Table("double_ditto", *PLAYERS), paused):
        assert ending_of(table.wait(DAY - 1))[1] is None
        assert ending_of(table.wait(1)) == ("abandoned", "idle")
