"""Challenges, and how the table settles them."""

import pytest

from games.rules import controls
from games.rules import table as table_moves
from tests.games.tabletop import double_ditto, refused, scattergories

PLAYERS = ("ana", "ben", "cy", "di")
YES, NO = True, False


@pytest.fixture
def table():
    return scattergories(*PLAYERS).reveal(ana="pa, pe, pi, po, pu", ben="pear, plum")


@pytest.mark.parametrize(
    ("ballots", "verdict"),
    [
        ({"ana": YES, "ben": YES, "cy": YES, "di": NO}, "upheld"),
        ({"ana": YES, "ben": NO, "cy": NO, "di": NO}, "overturned"),
        # The majority of the votes cast, the author's included.
        ({"ana": YES, "ben": NO, "cy": NO}, "overturned"),
        ({"ana": NO, "ben": NO}, "overturned"),
        # On a tie the author's vote is dropped.
        ({"ana": YES, "ben": YES, "cy": NO, "di": NO}, "overturned"),
        ({"ana": NO, "ben": YES, "cy": YES, "di": NO}, "upheld"),
        # It takes two votes against.
        ({"ben": NO}, "upheld"),
        ({"ana": YES, "ben": NO}, "upheld"),
        ({}, "upheld"),
    ],
)
def test_a_vote_on_anas_answer(table, ballots, verdict):
    vote = table.challenge("ben", answer="ana:pa")
    assert table.vote(vote, **ballots).wait(30).verdict(vote) == verdict


def test_a_vote_that_is_still_level_lets_the_answer_stand():
    table = scattergories(*PLAYERS, "eve").reveal(ana="pa")
    vote = table.challenge("ben", answer="ana:pa")
    assert table.vote(vote, ben=NO, cy=NO, di=YES, eve=YES).wait(30).verdict(vote) == "upheld"


def test_one_of_two_players_cannot_vote_the_other_down():
    table = scattergories("ana", "ben").reveal(ana="pear")
    table.vote(table.challenge("ben", answer="ana:pear"), ana=YES, ben=NO)
    assert table.close_round() == {"ana": 1, "ben": 0}


def test_on_a_tie_over_a_ditto_it_is_the_declarers_vote_that_is_dropped():
    table = double_ditto(*PLAYERS).reveal(ana="brie", ben="feta")
    vote = table.challenge("ana", table.ditto("cy", "ana:brie", "ben:feta"))
    assert table.vote(vote, ana=NO, ben=NO, cy=YES, di=YES).verdict(vote) == "overturned"


def test_a_tie_over_the_matchers_ditto_drops_nobodys_vote():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch")
    vote = table.challenge("cy", table.matchers_ditto())
    assert table.vote(vote, ana=YES, ben=YES, cy=NO, di=NO).verdict(vote) == "upheld"


def test_a_challenge_is_not_itself_a_vote(table):
    vote = table.challenge("ben", answer="ana:pa")
    assert table.vote(vote, cy=NO).wait(30).verdict(vote) == "upheld"


def test_a_vote_can_be_changed_until_it_closes(table):
    vote = table.challenge("ben", answer="ana:pa")
    table.vote(vote, ana=YES, ben=NO, cy=NO).vote(vote, cy=YES, di=YES)
    assert table.verdict(vote) == "upheld"
    with refused("already_decided"):
        table.vote(vote, cy=NO)


def test_ballots_show_when_the_vote_closes(table):
    vote = table.challenge("ben", answer="ana:pa")
    [seen] = table.vote(vote, ana=YES, ben=NO).wait(29).round("ben")["challenges"]
    assert (seen["voted"], seen["my_vote"], seen["ballots"]) == (["ana", "ben"], NO, None)
    [seen] = table.wait(1).round("cy")["challenges"]
    assert seen["ballots"] == {"ana": YES, "ben": NO}


def test_several_votes_are_open_at_once_each_on_its_own_clock(table):
    first = table.challenge("ben", answer="ana:pa")
    second = table.wait(5).challenge("ana", answer="ben:pear")
    table.vote(second, cy=NO, di=NO).wait(25)
    assert (table.verdict(first), table.verdict(second)) == ("upheld", None)
    assert table.wait(5).verdict(second) == "overturned"


def test_only_those_at_the_table_vote_and_only_on_a_real_challenge(table):
    vote = table.challenge("ben", answer="ana:pa")
    with refused("not_a_player"):
        table.vote(vote, stranger=NO)
    with refused("not_found"):
        table.vote("c9-9", ana=NO)


def test_one_vote_settles_every_copy_of_an_answer():
    table = scattergories(*PLAYERS).reveal(ana="pear", ben="Pear!")
    table.vote_down("cy", answer="ana:pear")
    assert table.outcomes("ana") == table.outcomes("ben") == ["rejected"]
    with refused("already_decided"):
        table.challenge("cy", answer="ben:Pear!")


def test_on_a_tie_the_vote_of_everyone_who_wrote_the_answer_is_dropped():
    table = scattergories(*PLAYERS).reveal(ana="pear", ben="pear")
    vote = table.challenge("cy", answer="ana:pear")
    assert table.vote(vote, ana=YES, ben=NO, cy=NO, di=YES).verdict(vote) == "upheld"


def test_a_vote_cut_off_by_the_end_of_the_game_has_no_clock_and_shows_no_ballots(table):
    table.vote(table.challenge("ben", answer="ana:pa"), ben=NO).do("ana", table_moves.abandon)
    [seen] = table.round("ana")["challenges"]
    assert (seen["deadline"], seen["ballots"], seen["result"]) == (None, None, None)


def test_a_declaration_a_challenge_and_a_verdict_each_clear_the_ready_marks(table):
    ditto = table.ready("ana", "cy").ditto("ben", "ana:pa", "ben:pear")
    assert table.round()["ready"] == []
    vote = table.ready("ana", "cy").challenge("ana", ditto)
    assert table.round()["ready"] == []
    assert table.ready(*PLAYERS).vote(vote, ana=NO, ben=YES, cy=NO).round()["ready"] == [*PLAYERS]
    assert table.vote(vote, di=NO).round()["ready"] == []


def test_nothing_slips_in_at_the_last_moment(table):
    ditto = table.wait(29).ditto("ben", "ana:pa", "ben:pear")
    assert table.seconds_left() == 10
    table.wait(9).challenge("ana", ditto)
    assert table.seconds_left() == 10
    assert (table.wait(30).phase, table.seconds_left()) == ("review", 10)
    assert table.wait(10).number == 2


def test_an_early_declaration_does_not_shorten_the_review(table):
    table.ditto("ben", "ana:pa", "ben:pear")
    assert table.seconds_left() == 30


def test_no_ditto_is_declared_after_twice_the_review_time(table):
    table.wait(29).challenge("ben", answer="ana:pu")
    table.wait(30).ditto("ben", "ana:pa", "ben:pear")
    with refused("too_late"):
        table.wait(1).ditto("ben", "ana:pe", "ben:plum")


def test_a_player_has_three_challenges_open_or_failed(table):
    failed, won, _ = (table.challenge("cy", answer=f"ana:{text}") for text in ("pa", "pe", "pi"))
    table.vote(failed, ana=YES, ben=YES, cy=NO, di=YES)
    with refused("limit_reached"):
        table.challenge("cy", answer="ana:po")
    table.vote(won, ana=YES, ben=NO, cy=NO, di=NO).challenge("cy", answer="ana:po")
    with refused("limit_reached"):
        table.challenge("cy", answer="ana:pu")


def test_a_ditto_on_your_own_answer_can_always_be_challenged():
    table = scattergories(*PLAYERS).reveal(ana="pa, pe, pi", ben="pear", cy=", plum")
    for text in ("pa", "pe", "pi"):
        table.challenge("ben", answer=f"ana:{text}")
    with refused("limit_reached"):
        table.challenge("ben", table.ditto("di", "ana:pe", "cy:plum"))
    table.challenge("ben", table.ditto("di", "ana:pa", "ben:pear"))
    assert table.round()["dittos"][-1]["status"] == "challenged"


def test_votes_are_counted_again_when_the_last_voter_is_removed(table):
    vote = table.challenge("ben", answer="ana:pa")
    assert table.vote(vote, ana=YES, ben=NO, cy=NO).remove("di").verdict(vote) == "overturned"


def test_a_ballot_leaves_the_table_with_its_player(table):
    vote = table.challenge("ben", answer="ana:pa")
    table.vote(vote, ben=NO, di=NO).do("di", controls.leave).wait(30)
    [closed] = table.round()["challenges"]
    assert (closed["ballots"], closed["result"]) == ({"ben": NO}, "upheld")
