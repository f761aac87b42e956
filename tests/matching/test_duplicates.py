from itertools import product

import pytest

from matching import Pair, near_duplicates


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [
        ("Café drinks", "cafe drinks!", "identical"),
        ("Types of cheeses", "Name a kind of cheese", "paraphrase"),
        ("Things found in a kitchen", "Something you might find in your kitchen", "paraphrase"),
        ("A breed of dog", "Dog breeds", "paraphrase"),
        ("Animals in a zoo", "Name a zoo animal", "paraphrase"),
        ("Herbs and spices", "Spices or herbs", "paraphrase"),
        ("A bird that cannot fly", "Birds that can't fly", "paraphrase"),
        ("Colours of the rainbow", "Colors of a rainbow", "spelling"),
        ("Things at a resturant", "Things at a restaurant", "typo"),
        ("Things in a cemetery", "Things in a graveyard", "synonym"),
    ],
)
def test_cards_that_ask_the_same_are_paired(one, other, reason):
    assert near_duplicates([one, "Board games", other]) == [Pair(0, 2, reason)]


def test_cards_that_only_look_alike_are_not():
    cards = [
        *("Things that are hot", "Things that are cold", "Things that are not hot"),
        *("Things in a desert", "Things in a dessert", "Things on a desk", "Things in a desk"),
        *("A dog house", "A house dog", "Things to put on rice", "Things to put in rice"),
        *("Hits of the 1980s", "Hits of the 1990s", "Things", "Types", "", ""),
    ]
    assert near_duplicates(cards) == []


def test_another_language_has_its_own_articles_and_plurals():
    cards = ["Les fromages", "fromages", "Fromage"]
    assert near_duplicates(cards, "fr") == [Pair(0, 1, "identical"), Pair(0, 2, "paraphrase")]
    cards = ["Un animal rayé", "Citez des animaux rayés", "Un animal tacheté"]
    assert near_duplicates(cards, "fr") == [Pair(0, 1, "paraphrase")]


def test_known_cards_are_compared_only_with_new_ones():
    cards = ["Rivers", "A river", "Things in a laboratory", "Things in a labratory"]
    assert near_duplicates(cards, known=3) == [Pair(2, 3, "typo")]


def test_a_deck_of_copies_gives_one_pair_for_each():
    assert near_duplicates(["Rivers"] * 2000) == [Pair(0, n, "identical") for n in range(1, 2000)]


def test_a_typo_is_found_among_thousands_of_cards_of_one_pattern():
    cards = [f"Things in {''.join(code)}" for code in product("bcdfghjklmnpq", repeat=3)]
    cards += ["Things in a laboratory", "Things in a labratory"]
    assert Pair(len(cards) - 2, len(cards) - 1, "typo") in near_duplicates(cards)
