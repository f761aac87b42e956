import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matching import articles, fold, unaccented


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Straße", "STRASSE"),
        ("Éclair", "eclair"),
        ("Łódź", "lodz"),
        ("Smørrebrød", "smorrebrod"),
        ("İstanbul", "istanbul"),
        ("Αθήνας", "ΑΘΗΝΑΣ"),
        ("ёлка", "Елка"),
        ("ＴＯＫＹＯ", "Tokyo"),
        ("McDonald’s", "mcdonald's"),
        ("McDonald´s", "McDonalds"),
        ("ice-cream", " ice  cream! "),
        ("ice\u200bcream", "icecream"),
        ("The Pelican Brief", '"Pelican Brief"'),
        ('"An apple"', "apple"),
        ("A B C", "A.B.C."),
        ("1,000", "1000"),
        ("½", "1/2"),
        ("Lego®", "lego"),
        ("x- ray", "X-ray"),
        ("❤️", " ❤"),
    ],
)
def test_differences_of_typing_fold_away(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("сыр", "хлеб"),
        ("мой", "мои"),
        ("かき", "かぎ"),
        ("कल", "कुल"),
        ("ป่า", "ป้า"),
        ("🍕", "🍔"),
        ("red 🍎", "red 🚗"),
        ("?", "!"),
        ("3.5", "35"),
        ("1/2", "12"),
        ("-5", "5"),
        ("$5", "€5"),
        ("C++", "C"),
        ("C#", "C"),
        ("B-", "B"),
        ("A", "The"),
        ("A+", "+"),
        ("A-ha", "ha"),
        ("Theatre", "atre"),
    ],
)
def test_different_answers_stay_different_and_are_not_blank(one, other):
    assert "" != fold(one) != fold(other) != ""


@pytest.mark.parametrize("blank", ["", " \t\n", "\u200b", "\u00a0\ufeff", "\0\ud800"])
def test_a_blank_folds_to_nothing(blank):
    assert fold(blank) == ""


def test_the_language_says_what_an_article_is():
    assert fold("L’eau", "fr") == fold("eau", "fr")
    assert fold("Die Katze", "de-AT") == fold("Katze", "de")
    assert fold("Die Hard", "en") != fold("Hard", "en")
    assert fold("a tak", "pl") != fold("tak", "pl")
    assert articles("en-GB") == {"a", "an", "the"}


def test_unaccented_keeps_spacing_and_punctuation():
    assert unaccented('"Łódź, Ørsted" Straße') == '"lodz, orsted" strasse'


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20))
def test_nothing_visible_is_blank_and_space_around_it_changes_nothing(text):
    assert fold(f" {text} ") == fold(text) != ""
