"""Scattergories' own rules."""

from random import Random

import pytest

from games.rules import table as table_moves
from games.rules.kinds import KINDS
from tests.games.tabletop import Table, crowd, refused, scattergories

PLAYERS = ("ana", "ben", "cy")


def test_two_to_twelve_play():
    with refused("not_enough_players"):
        scattergories("ana")
    with refused("game_full"):
        Table("scattergories", *crowd(12)).do("ana", table_moves.join)


def test_three_rounds_are_played_on_one_list_of_twelve():
    table = scattergories(*PLAYERS)
    for answer in ("pear", "rice", "soup"):
        table.play_round(ana=answer)
    first, second, third = (table.round(number=number) for number in (1, 2, 3))
    assert first["prompts"] == second["prompts"] == third["prompts"]
    assert len(first["prompts"]) == 12
    assert (table.game()["winners"], table.column("score")["ana"]) == (["ana"], 3)


def test_the_die_has_twenty_letters_and_none_comes_twice():
    rules = KINDS["scattergories"]
    rolled = rules.roll(rules.defaults, Random(1))
    assert "".join(sorted(rolled)) == "ABCDEFGHIJKLMNOPRSTW" != rolled


@pytest.mark.parametrize(
    ("answer", "die", "key_letter"),
    [
        ("pelican", "PT", "P"),
        ("The Pelican Brief", "PT", "P"),
        ("Theatre", "AT", "T"),
        ("a tiger", "AT", "T"),
        ("AN Owl", "AO", "O"),
        ("Anchor", "AC", "A"),
        ("A-Team", "AT", "A"),
        ("“The Pelican Brief”", "PT", "P"),
        ('The "Pelican"', "PT", "P"),
        ('"The" Pelican', "PT", "P"),
        ("'tis the season", "ST", "T"),
        ("ʻOhana", "HO", "O"),
        ("Éclair", "CE", "E"),
        ("E\u0301clair", "CE", "E"),
        ("Łódź", "LO", "L"),
        ("Ñandú", "AN", "N"),
        ("Ñandú", "NÑ", "Ñ"),
        ("nube", "NÑ", "N"),
        ("George Bush", "BG", "G"),
        ("Garfield, James", "GJ", "G"),
        ("сыр", "СХ", "С"),
        ("Ήλιος", "ΗΛ", "Η"),
        ("istanbul", "Iİ", "İ"),
        ("ırmak", "Iİ", "I"),
        ("고양이", "ㄱㄴ", "ㄱ"),
        ("7 Up", "SU", None),
        ("🍐", "PE", None),
    ],
)
def test_the_first_word_must_begin_with_the_key_letter(answer, die, key_letter):
    table = scattergories("ana", "ben", letters=die)
    scored = {letter: table.play_round(ana=[answer])["ana"] for letter in die}
    assert scored == {letter: int(letter == key_letter) for letter in die}


def test_articles_are_those_of_the_decks_language():
    table = scattergories("ana", "ben", letters="E", language="fr").draw()
    table.write(ana="l’eau, un éléphant, the end")
    assert table.outcomes("ana") == ["pending", "pending", "wrong_letter"]


def test_a_custom_die_is_tidied_and_limits_the_rounds():
    settings = Table("scattergories", letters="a, b ñ A").state.settings
    assert (settings.letters, settings.rounds) == ("ABÑ", 3)
    assert Table("scattergories", letters="AB").state.settings.rounds == 2
    with refused("invalid"):
        Table("scattergories", letters="AB", rounds=3)


def test_a_sheet_with_void_answers_is_saved_and_its_writer_is_told():
    table = scattergories(*PLAYERS).draw().write(ana="pear, apple, The Pear, plum", final=False)
    assert table.outcomes("ana") == ["pending", "wrong_letter", "repeated", "pending"]
    assert table.wait(184).close_round()["ana"] == 2


def test_answers_in_one_group_cancel_but_only_within_a_category():
    table = scattergories(*PLAYERS).reveal(ana="pear, pig, plum", ben="Pear, pigs", cy="plum")
    assert table.outcomes("ana") == ["duplicate", "duplicate", "unique"]
    assert table.close_round() == {"ana": 1, "ben": 0, "cy": 1}


def test_a_void_answer_cancels_nobodys():
    table = scattergories(*PLAYERS).reveal(ana="pear, pear", ben=", pear")
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0}


def test_a_void_answer_can_be_neither_matched_nor_challenged():
    table = scattergories(*PLAYERS).reveal(ana="apple", ben="pippin")
    with refused("void_answer"):
        table.ditto("ana", "ana:apple", "ben:pippin")
    with refused("void_answer"):
        table.challenge("ben", answer="ana:apple")


def test_a_voted_down_answer_scores_nothing_and_cancels_nobodys():
    table = scattergories(*PLAYERS).reveal(ana="pig", ben="pigs", cy="pony")
    table.vote_down("ben", answer="ana:pig")
    with refused("already_decided"):
        table.ditto("ana", "ana:pig", "cy:pony")
    assert table.outcomes("ana") == ["rejected"]
    assert table.close_round() == {"ana": 0, "ben": 1, "cy": 1}


def test_voting_an_answer_down_leaves_the_dittos_on_it_in_place():
    table = scattergories(*PLAYERS).reveal(ana="pig", ben="pigs", cy="porker")
    table.ditto("ana", "cy:porker", "ana:pig")
    assert table.vote_down("ben", answer="ana:pig").close_round() == {"ana": 0, "ben": 0, "cy": 0}


def test_a_creative_answer_stands_if_the_table_says_so():
    table = scattergories(*PLAYERS).reveal(ana="pretend pet")
    table.vote(table.challenge("ben", answer="ana:pretend pet"), ana=True, ben=False, cy=True)
    assert table.close_round()["ana"] == 1


@pytest.mark.parametrize(
    ("letter", "answer", "points"),
    [
        ("R", "Ronald Reagan", 2),
        ("R", "Ronald McDonald", 1),
        ("R", "really rather rare red rose", 3),
        ("B", "Bora Bora", 1),
        ("T", "The Tin Tiger", 2),
        ("A", "Anne and an apple", 3),
        ("R", "Big Red Rose", 0),
    ],
)
def test_alliteration_scores_each_different_word_up_to_three(letter, answer, points):
    table = scattergories(*PLAYERS, letters=letter, alliteration=True)
    assert table.play_round(ana=answer)["ana"] == points


def test_alliteration_is_off_by_default_and_saves_no_duplicate():
    assert scattergories(*PLAYERS).play_round(ana="Peter Pan")["ana"] == 1
    table = scattergories(*PLAYERS, alliteration=True)
    assert table.play_round(ana="Peter Pan", ben="Peter Pan")["ana"] == 0
