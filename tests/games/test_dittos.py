"""Saying that two answers mean the same."""

import pytest

from games.rules import review
from matching import Reason, judge
from tests.games.tabletop import double_ditto, refused, scattergories

PLAYERS = ("ana", "ben", "cy", "di")


def scorers(table):
    return {name for name, points in table.points.items() if points}


def test_the_matcher_declares_what_it_is_sure_of():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch")
    [ditto] = table.round()["dittos"]
    assert (ditto["by"], ditto["status"], scorers(table)) == (None, "standing", {"ana", "ben"})


def test_a_suggestion_changes_nothing_until_a_player_declares_it():
    table = double_ditto(*PLAYERS).reveal(ana="pond", ben="pool")
    assert (len(table.round()["suggestions"]), scorers(table)) == (1, set())
    table.ditto("cy", "ana:pond", "ben:pool")
    assert table.round()["suggestions"] == []
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0, "di": 0}


def test_a_player_may_declare_three_dittos_a_round_and_any_suggestion_besides():
    table = double_ditto(*PLAYERS, "eve").reveal(
        ana="a1, a2", ben="b1, b2", cy="c1, pond", di="d1, pool", eve="road, e2"
    )
    for pair in [("ana:a1", "ben:b1"), ("ana:a2", "ben:b2"), ("cy:c1", "di:d1")]:
        table.ditto("ana", *pair)
    with refused("limit_reached"):
        table.ditto("ana", "eve:e2", "di:d1")
    table.ditto("ana", "cy:pond", "di:pool")
    table.ditto("ben", "eve:e2", "di:d1")
    assert table.points == {"ana": 3, "ben": 3, "cy": 3, "di": 3, "eve": 1}


def test_a_suggestion_may_be_declared_on_any_copy_of_its_answers():
    table = double_ditto(*PLAYERS).reveal(ana="pond", ben="Pond", cy="pool")
    table.ditto("cy", "cy:pool", "ben:Pond")
    assert table.round()["dittos"][-1]["reason"] == "synonym"


def test_a_ditto_is_between_two_different_players():
    table = double_ditto(*PLAYERS).reveal(ana="brie, feta")
    with refused("same_player"):
        table.ditto("ben", "ana:brie", "ana:feta")


def test_a_ditto_is_between_answers_to_one_prompt():
    table = scattergories(*PLAYERS).reveal(ana="pear", ben=", plum")
    with refused("invalid"):
        table.ditto("cy", "ana:pear", "ben:plum")


def test_standing_dittos_join_answers_into_groups():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch", cy="settee")
    table.ditto("cy", "cy:settee", "ben:couch")
    assert scorers(table) == {"ana", "ben", "cy"}
    with refused("already_matched"):
        table.ditto("cy", "cy:settee", "ana:sofa")


def test_the_ditto_between_identical_answers_cannot_be_challenged():
    table = double_ditto(*PLAYERS).reveal(ana="The Crème-Brûlée!", ben="creme  brulee")
    with refused("identical_answers"):
        table.challenge("cy", table.matchers_ditto(Reason.IDENTICAL))


def test_overturning_a_ditto_parts_its_two_groups_and_keeps_copies_together():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch", cy="Couch", di="COUCH")
    table.vote_down("ben", ditto=table.matchers_ditto())
    assert table.close_round() == {"ana": 0, "ben": 1, "cy": 1, "di": 1}


def test_an_overturned_pair_cannot_be_joined_again_by_any_road():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch", cy="Couch", di="bench")
    table.vote_down("di", ditto=table.matchers_ditto())
    table.ditto("ana", "ana:sofa", "di:bench")
    for pair in [("ana:sofa", "ben:couch"), ("ana:sofa", "cy:Couch"), ("di:bench", "ben:couch")]:
        with refused("already_decided"):
            table.ditto("ana", *pair)


def test_a_ditto_is_voted_on_once():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch")
    ditto = table.matchers_ditto()
    vote = table.challenge("cy", ditto)
    assert table.round()["dittos"][0]["status"] == "challenged"
    with refused("already_challenged"):
        table.challenge("di", ditto)
    table.vote(vote, ana=True, ben=True, cy=False, di=True)
    assert table.round()["dittos"][0]["status"] == "upheld"
    with refused("already_decided"):
        table.challenge("di", ditto)


def test_blanks_match_nothing():
    table = double_ditto(*PLAYERS).reveal(ana=["", "brie"], ben=["", " "], cy=["\u200b", "\t"])
    assert [answer["text"] for answer in table.round()["answers"]] == ["brie"]
    assert scorers(table) == set()


def test_a_ditto_names_answers_of_this_round():
    table = double_ditto(*PLAYERS).reveal(ana="brie")
    with refused("invalid"):
        table.do("ana", review.declare_ditto, 1, table.answer("ana:brie"), "a1-1-0")


@pytest.mark.parametrize(
    ("one", "other", "match"),
    [
        ("Straße", "STRASSE", True),
        ("Éclair", "eclair", True),
        ("rock ’n’ roll", "rock 'n' roll", True),
        ("сыр", "СЫР", True),
        ("🧀", "🧀", True),
        ("сыр", "хлеб", False),
        ("🧀", "🍞", False),
        ("fish", "salmon", False),
    ],
)
def test_text_as_the_real_matcher_reads_it(one, other, match):
    table = double_ditto(*PLAYERS, matcher=judge).reveal(ana=[one], ben=[other])
    assert [answer["text"] for answer in table.round()["answers"]] == [one, other]
    assert scorers(table) == ({"ana", "ben"} if match else set())
