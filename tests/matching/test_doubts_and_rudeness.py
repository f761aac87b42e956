import string
from random import Random

import pytest

from matching import doubt, is_rude, is_rude_name


@pytest.mark.parametrize("text", ["Nxq", "Nxxq", "N", "nnnn", "asdfgh", "red qwrtzp"])
def test_nonsense_is_doubted(text):
    assert doubt(text) == "not_a_word"


@pytest.mark.parametrize(
    "text",
    ["nut", "yak", "chewing gum", "Ngorongoro", "Beyoncé", "R2D2", "J K Rowling", "elefant"],
)
def test_words_names_and_slips_are_not(text):
    assert doubt(text) is None


@pytest.mark.parametrize("text", ["brocoli", "spagetti", "cofee", "zeebra", "kangeroo"])
def test_a_childs_spelling_is_not_nonsense(text):
    assert doubt(text) is None


def test_nearly_all_random_keys_are_doubted():
    chance = Random(7)
    keys = ["".join(chance.choices(string.ascii_lowercase, k=3 + n % 6)) for n in range(600)]
    assert sum(map(bool, map(doubt, keys))) >= 0.95 * len(keys)


@pytest.mark.parametrize(
    ("language", "text"),
    [*(("en", text) for text in ("shit", "Sh1t", "a55hole", "s h i t")), ("de", "Arschloch")],
)
def test_the_filter_sees_through_disguises(language, text):
    assert is_rude(text, language)


@pytest.mark.parametrize("text", ["Scunthorpe", "Dickens", "a cocktail", "classic", "Essex", "747"])
def test_it_leaves_innocent_words_alone(text):
    assert not is_rude(text)
    assert not is_rude_name(text)
