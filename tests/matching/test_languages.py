import pytest

from games.rules.kinds.scattergories import Scattergories
from games.rules.letters import RULEBOOK_DIE, Die, split_faces
from games.rules.settings import ChosenSettings
from matching import Reason, Ruling, doubt, is_rude, judge
from matching.proofreading import typos
from tests.games.tabletop import scattergories
from tests.matching.support import pairs
from tools.derive_dice import die_for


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


SPELLINGS = {
    "de": """Delfin / Delphin; Delphine / Delfin; Friseur / Frisör; Friseursalon / Frisoersalon
        Thunfisch / Tunfisch; Schifffahrt / Schiffahrt; Fluss / Fluß; Soße / Sauce; Gämse / Gemse
        Fotograf / Photograph; Potenzial / Potential; Jacht / Yacht; Nachtklub / Nachtclub
        Rad fahren / radfahren; Varieté / Varietee; Stängel / Stengel; Portmonee / Portemonnaie""",
    "es": """psicólogo / sicólogo; hierba / yerba; México / Méjico; quiosco / kioscos; cebra / zebra
        vídeo / video; oscuridad / obscuridad; yogur / yogurt; cacahuete / cacahuate
        trasplante / transplante; whisky / güisqui; fútbol / futbol""",
    "fr": """clé / clef; cle / clefs; clé à molette / clef à molette; oignon / ognon; boîte / boite
        nénuphar / nénufar; cuillère / cuiller; événement / évènement; week-end / weekend
        porte-clés / porte-clefs; pizzeria / pizzéria; aiguë / aigüe; maîtresse / maitresse
        céleri / cèleri; porte-monnaie / portemonnaie; girolle / girole""",
    "pt": """ator / actor; ação / acção; acções / ação; ótimo / óptimo; tênis / ténis; bebê / bebé
        ideia / idéia; pinguim / pingüim; voo / vôo; úmido / húmido; caminhão / camião
        autorretrato / auto-retrato; minissaia / mini-saia; Egito / Egipto; Polônia / Polónia""",
    "fa": "کیک / كيك",
}
LOOK_ALIKES = {
    "de": "Graf / Graph; Kutter / Cutter; Zelle / Celle; Tor / Thor; Lied / Lid; Wal / Wahl",
    "es": "encima / enzima; saque / sake; hierro / yerro; vaca / baca; casa / caza; ola / hola",
    "fr": "filtre / philtre; mur / mûr; jeune / jeûne; cru / crû; émail / email; ver / verre",
    "pt": "pato / pacto; rato / rapto; ato / apto; catar / captar; Coreia / correia; coco / cocô",
}


def each_pair(table):
    return [(language, *pair) for language, listed in table.items() for pair in pairs(listed)]


@pytest.mark.parametrize(("language", "one", "other"), each_pair(SPELLINGS))
def test_two_accepted_spellings_are_one_answer(language, one, other):
    assert len(joined(language, one, other)) == 1


@pytest.mark.parametrize(("language", "one", "other"), each_pair(LOOK_ALIKES))
def test_two_words_that_a_spelling_rule_could_confuse_stay_apart(language, one, other):
    assert joined(language, one, other) == []


def test_two_spellings_meet_in_a_crowd_however_unlike_they_look():
    crowd = [f"{one}{other}" for one in "abcdefgh" for other in ("xyz", "qrs", "uvw", "klm", "nop")]
    assert joined("de", *crowd, "Soße", "Sauce") == [*joined("de", *crowd), Reason.SPELLING]


def test_another_spelling_is_a_repeat_on_a_sheet():
    table = scattergories("ana", "ben", letters="D", language="de").reveal(ana="Delphin, Delfin")
    assert table.points["ana"] == 1


@pytest.mark.parametrize(
    ("language", "letter", "answer"),
    [("fa", "ک", "كتاب"), ("fa", "ی", "يخ"), ("fa", "ك", "کتاب"), ("ar", "ك", "کتاب")],
)
def test_a_letter_from_the_other_keyboard_is_the_rounds_letter(language, letter, answer):
    table = scattergories("ana", "ben", letters=letter, language=language).reveal(ana=answer)
    assert table.points["ana"] == 1
    assert doubt(answer, language) is None
    assert len(Die.faces_of("کك", language)) == 1


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt", "pt-BR", "en"])
def test_a_deck_rolls_the_die_of_its_language(language):
    die = RULEBOOK_DIE if language == "en" else die_for(language[:2])
    assert Scattergories().settings(ChosenSettings(), language).letters == die


@pytest.mark.parametrize(
    ("language", "answers"),
    [
        ("en", "ox"),
        ("de", "Babyflasche, Filmklappe, WC, Shitstorm, Barsch, Marschmusik"),
        ("es", "conos, cómputo, disputa, follaje, vergonzoso"),
        ("fr", "boîte d’envoi, violon, salopette"),
        ("pt", "giz de cera, vassoura, vassalos, mofo, cágado, cágados"),
    ],
)
def test_everyday_answers_are_neither_doubted_nor_masked(language, answers):
    assert [a for a in answers.split(", ") if doubt(a, language) or is_rude(a, language)] == []


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "Arschgesichter"), ("es", "cabronazo"), ("fr", "l'orgasme"), ("pt", "pvta")],
)
def test_rude_words_are_masked_in_their_forms_and_compounds(language, text):
    assert is_rude(text, language)


def test_the_proofreader_asks_for_no_old_spelling_or_rarer_word():
    assert not list(typos("Algo que sale mal al morderlo o al abrigarse", "es"))
    assert not list(typos("Aguentar uma boia", "pt"))
    assert not list(typos("Ce qui parfume et se branche", "fr"))
    assert list(typos("Tipos de musica", "es")) == [("musica", "música")]
