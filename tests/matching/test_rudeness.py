import pytest

from matching import is_rude, is_rude_name
from matching.rudeness import covered_languages


@pytest.mark.parametrize("language", ["es", "de", "fr", "he", "ru"])
def test_english_is_checked_with_every_deck(language):
    words = "twat", "wank", "tits", "slut", "piss", "arse", "cock", "fuck"
    assert [word for word in words if not is_rude(word, language)] == []


@pytest.mark.parametrize(
    "text",
    [
        *("f@ck", "c@nt", "f0ck", "fu ck", "sh it", "bit ch", "f uc k", "shitt", "dickk", "fucck"),
        *("thisisshit", "youareadick", "kissmyass", "Jack Is A Dick"),
        *("sh-t", "b_tch", "c%nt", "d?ck", "suckmydick"),
        *("sh\u3164it", "s\u2800hit", "f\ufe0fuck", "ꜱʜɪᴛ", "🆂🅷🅸🆃", "🇸🇭🇮🇹"),
    ],
)
def test_a_disguise_is_seen_through(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("ru", "блядь"), ("ru", "хуйня"), ("uk", "пізда"), ("uk", "гівно")),
        *(("el", "μαλάκα"), ("el", "ΠΟΥΤΑΝΑ"), ("el", "γαμώτο"), ("de", "asshole")),
    ],
)
def test_a_covered_languages_obscenities_are_caught(language, text):
    assert language in covered_languages()
    assert is_rude(text, language)


def test_a_language_without_a_list_in_its_own_script_is_not_called_covered():
    assert {"he", "hi", "ro", "ca"}.isdisjoint(covered_languages())


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("it", "penisola"), ("es", "frijoles negros"), ("de", "dick"), ("sv", "slut")),
        *(("de", "Ass"), ("de", "Pik-Ass"), ("en", "t-shirt"), ("en", "hi-fi"), ("fr", "a-t-il")),
        *(
            ("ro", "cum"),
            ("nl", "je kunt"),
            ("fr", "fromage râpé"),
            ("el", "ναι"),
            ("uk", "диплом"),
        ),
        *(("en", text) for text in ("the pen is red", "woodcock", "seagrass", "shiitake", "R2D2")),
    ],
)
def test_an_everyday_word_is_shown(language, text):
    assert not is_rude(text, language)


@pytest.mark.parametrize(
    ("language", "name"),
    [
        *(("fr", name) for name in ("Peter", "Gerber", "Con Murphy")),
        *(("en", name) for name in ("Dick Smith", "Ann van Dyke", "Philip K. Dick", "Ana L.")),
        *(("en", name) for name in ("Yamashita", "Harshit", "Hadassa", "Tony Hancock")),
        *(("es", name) for name in ("Kike Rincón", "Mamadu", "Jodelle")),
        *(("fr", name) for name in ("Merdan", "Nik")),
    ],
)
def test_a_real_name_is_accepted(language, name):
    assert not is_rude_name(name, language)


@pytest.mark.parametrize(
    ("language", "name"),
    [
        *(("en", name) for name in ("Jack is a dick", "Big Dick", "Tom loves cock", "Stupid Dick")),
        *(("en", name) for name in ("Dick Sucker", "Dick", "Jack a Dick")),
        ("fr", "Gros Con"),
    ],
)
def test_an_insult_does_not_pass_for_a_name(language, name):
    assert is_rude_name(name, language)


@pytest.mark.parametrize(
    ("language", "rude", "innocent"),
    [
        ("de", "verfickte, halts Maul, lutsch meinen Schwanz", "Tischlampe, munter, Maul, Schwanz"),
        ("es", "hacerse una paja, eres una zorra, te follo", "paja, zorra, Peñíscola, Puteaux"),
        ("fr", "ducon, tailler une pipe, nik ta mère", "pipe, doux baiser, branle-bas, p'tit déj"),
        ("pt", "chupa rola, chupa minha pica, bundão", "rola, pica-pau, chupa-chupa, Foday"),
    ],
)
def test_forms_and_phrases_are_told_from_their_innocent_neighbours(language, rude, innocent):
    texts = f"{rude}, {innocent}".split(", ")
    assert [text for text in texts if is_rude(text, language)] == rude.split(", ")
