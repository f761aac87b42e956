"""Scattergories' extra rounds between tied leaders."""

from games.rules import controls
from tests.games.tabletop import refused, scattergories


def ana_and_ben_tied(**options):
    table = scattergories("ana", "ben", "cy", "di", rounds=1, **options)
    table.play_round(ana="pear, pig", ben="plum, pony", cy="peach")
    return table


def test_tied_leaders_play_a_round_whose_points_only_order_them():
    table = ana_and_ben_tied().draw()
    round = table.round()
    assert (round["tie_break"], round["letter"], round["writers"]) == (True, "R", ["ana", "ben"])
    assert table.play_round(ana="rice", ben="rye, rat") == {"ana": 1, "ben": 2}
    assert table.column("score") == {"ana": 2, "ben": 2, "cy": 1, "di": 0}
    assert table.column("place") == {"ana": 2, "ben": 1, "cy": 3, "di": 4}
    assert (table.status, table.game()["rounds_total"]) == ("finished", 1)


def test_the_others_only_vote_and_mark_ready():
    table = ana_and_ben_tied().draw()
    with refused("not_your_turn"):
        table.write(cy="rice")
    table.write(ana="rice", ben="rubbish")
    with refused("not_your_turn"):
        table.challenge("cy", answer="ben:rubbish")
    with refused("not_your_turn"):
        table.ditto("cy", "ana:rice", "ben:rubbish")
    table.vote(
        table.challenge("ana", answer="ben:rubbish"), ana=False, ben=True, cy=False, di=False
    )
    assert table.ready("ana", "ben").round()["waiting_for"] == ["cy", "di"]
    assert table.ready("cy", "di").game()["winners"] == ["ana"]


def test_a_tie_for_second_place_is_shared():
    table = scattergories("ana", "ben", "cy", rounds=1)
    table.play_round(ana="pear")
    assert (table.status, table.column("place")) == ("finished", {"ana": 1, "ben": 2, "cy": 2})


def test_only_those_still_level_play_on():
    table = scattergories("ana", "ben", "cy", rounds=1)
    table.play_round(ana="pear", ben="plum", cy="peach")
    table.play_round(ben="rice", cy="rye")
    assert table.play_round(cy="soup") == {"ben": 0, "cy": 1}
    assert table.column("place") == {"ana": 3, "ben": 2, "cy": 1}


def test_after_three_level_rounds_they_share_first_place():
    table = ana_and_ben_tied()
    for _ in range(3):
        table.play_round()
    assert (table.status, table.game()["winners"]) == ("finished", ["ana", "ben"])


def test_with_no_letter_left_they_share_first_place():
    assert ana_and_ben_tied(letters="P").game()["winners"] == ["ana", "ben"]


def test_a_tournament_table_shares_first_place_unless_it_is_the_final():
    assert ana_and_ben_tied(tournament=True, tie_breaks=False).game()["winners"] == ["ana", "ben"]
    assert ana_and_ben_tied(tournament=True, tie_breaks=True).round()["tie_break"]


def test_a_leader_who_leaves_loses_the_tie_break():
    table = ana_and_ben_tied().reveal(ben="rice").do("ben", controls.leave)
    table.close_round()
    assert table.column("place") == {"ana": 1, "cy": 2, "di": 3, "ben": 4}


def test_if_the_tied_leaders_leave_the_next_level_players_break_their_tie():
    table = scattergories("ana", "ben", "cy", "di", rounds=1)
    table.play_round(ana="pear", ben="plum")
    table.reveal().do("ana", controls.leave).do("ben", controls.leave).close_round()
    table.play_round(di="soup")
    assert table.game()["winners"] == ["di"]


def test_someone_whom_a_ruling_draws_level_joins_the_next_tie_break():
    table = scattergories("ana", "ben", "cy", rounds=1, tournament=True)
    table.reveal(ana="pear", ben="plum", cy="peach").vote_down("ana", answer="cy:peach")
    table.close_round()
    table.reveal(ana="rice").rule("referee", answer="cy:peach", stands=True, round=1).close_round()
    assert table.play_round(cy="soup") == {"ana": 0, "ben": 0, "cy": 1}
    assert table.game()["winners"] == ["cy"]


def test_someone_whom_a_correction_draws_level_afterwards_shares_first_place():
    table = ana_and_ben_tied(tournament=True)
    table.play_round(ana="rice")
    assert table.enter_result(ana=2, ben=2, cy=0, di=1).game()["winners"] == ["ana"]
    assert table.enter_result(ana=2, ben=2, cy=2, di=0).game()["winners"] == ["ana", "ben", "cy"]
