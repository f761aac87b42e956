import pytest

from games.rules.letters import split_faces
from matching import Reason, Ruling, judge
from tests.games.tabletop import scattergories


def joined(language, *answers, rulings=()):
    return [ditto.reason for ditto in judge("", answers, language=language, rulings=rulings).dittos]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *(("es", pair) for pair in ("año ano", "mono moño", "pena peña")),
        ("vi", "dưa dừa dứa"),
        *(("de", pair) for pair in ("Bär Bar", "schon schön", "Masse Maße")),
        *(("fr", pair) for pair in ("tâche tache", "pâte pâté")),
        ("pt", "avó avô"),
    ],
)
def test_a_mark_that_makes_another_word_counts(language, words):
    assert joined(language, *words.split()) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *(("es", pair) for pair in ("perro perros", "camión camion", "lápiz lápices")),
        *(("de", pair) for pair in ("Hund Hunde", "Käse Kaese", "Schmetterling Schmeterling")),
        *(("fr", pair) for pair in ("cheval chevaux", "cœur coeur", "éléphant elephant")),
        ("it", "gatto gatti"),
        ("pt", "limão limões"),
        ("nl", "hond honden"),
        ("ja", "ねこ ネコ"),
    ],
)
def test_forms_typos_and_other_ways_to_type_a_word_match(language, words):
    assert len(joined(language, *words.split())) == 1


def test_a_match_that_rests_on_a_dropped_mark_can_be_ruled_apart():
    assert joined("es", "camión", "camion") != [Reason.IDENTICAL]
    assert joined("es", "camión", "camion", rulings=[Ruling(("camión", "camion"), False)]) == []


@pytest.mark.parametrize(
    ("language", "letter", "sheet"),
    [
        ("de", "B", "Bär, Bar"),
        ("es", "U", "uña de gato"),
        ("es", "E", "El Salvador"),
        ("es", "L", "La Paz"),
        ("es", "P", "La Paz"),
        ("ja", "か", "カメラ"),
        ("ar", "أ", "اسد"),
    ],
)
def test_key_letters_follow_the_language(language, letter, sheet):
    table = scattergories("ana", "ben", letters=letter, language=language).reveal(ana=sheet)
    assert table.points["ana"] == len(sheet.split(","))


@pytest.mark.parametrize(
    ("language", "die", "faces"),
    [("tr", "hıij", "H I İ J"), ("es", "A CH LL", "A CH LL"), ("nl", "H IJ K", "H IJ K")],
)
def test_a_die_has_the_languages_own_faces(language, die, faces):
    table = scattergories("ana", "ben", letters=die, language=language, rounds=len(faces.split()))
    dealt = table.state.deal
    assert sorted(split_faces(dealt.letters)) == sorted(faces.split())
