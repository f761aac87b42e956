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


in_five_languages = pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt"])


@in_five_languages
def test_cities_and_first_names_from_anywhere_are_not_doubted(language):
    cities = "Nuuk", "Omsk", "Köln", "Ndjamena", "N’Djamena", "Łódź", "Ufa", "Xi'an", "Mbuji-Mayi"
    people = "Yuko", "Peadar", "Shivansh", "Siobhán", "Oluwaseun", "Jo", "Krzysztof"
    assert [name for name in (*cities, *people) if doubt(name, language)] == []


@pytest.mark.parametrize("text", ["ably", "TV", "U2", "7 Up", "MP3", "Apollo 13", "1984", "C-3PO"])
def test_rare_words_and_well_known_numbers_are_not_doubted(text):
    assert doubt(text) is None


def test_an_abbreviation_may_follow_a_word_but_not_stand_for_one():
    assert not doubt("ingénieur du BTP", "fr")
    assert not doubt("responsable CRM", "fr")
    assert doubt("CRM responsable", "fr")
    assert doubt("responsable xqz", "fr")


@in_five_languages
def test_a_letter_with_a_number_is_doubted(language):
    codes = [f"T{n}" for n in range(1, 43)] + ["T 31", "t-31", "Tx7", "T3t", "Tqzx1", "T1234567"]
    assert [code for code in codes if not doubt(code, language)] == []


def test_so_is_a_word_with_a_number_stuck_on_unless_that_is_a_name():
    assert [
        text for text in ("Tree1", "Tree12", "thing2", "Test123", "big tree2") if not doubt(text)
    ] == []
    names = "Formula1", "Xbox360", "Catch22", "Catch-22", "Covid19", "Toy Story 3", "50cent"
    assert [name for name in names if doubt(name)] == []


@in_five_languages
def test_nearly_all_random_keys_are_doubted(language):
    chance = Random(7)
    keys = ["".join(chance.choices(string.ascii_lowercase, k=3 + n % 6)) for n in range(600)]
    assert sum(bool(doubt(key, language)) for key in keys) >= 0.95 * len(keys)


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
