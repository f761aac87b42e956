"""The pairs here are model-written."""

import pytest

from tests.matching.support import pairs, verdict

SURE = {
    "word_form": """
        geese / goose; knives / knife; cacti / cactus; people / person; selfies / selfie
        buses / bus; quizzes / quiz; lenses / lens; fire flies / firefly; lamp posts / lamppost
        swimming / swim; iced tea / ice tea; lost keys / lose keys; darkness / dark
        rock 'n' roll / Rock & Roll
    """,
    "spelling": """
        colour / color; theatre / theater; tyre / tire; cheque / check; plough / plow
        moustache / mustache; grey hair / gray hair; organised / organized; programme / program
    """,
    "number": """
        twenty one / 21; seven seas / 7 seas; first aid / 1st aid; 1984 / nineteen eighty-four
        Henry VIII / Henry the Eighth; World War 2 / World War II; 3 million / 3,000,000
        101 Dalmatians / one hundred and one dalmatians; two thousand five hundred / 2,500
    """,
    "filler": """
        my wallet / wallet; take a nap / nap; because they are late / late; too loud / very loud
        walking the dog / walk your dog; go swimming / swim
    """,
    "word_order": """
        Reagan, Ronald / Ronald Reagan; Beatles, The / The Beatles
        salt and pepper / pepper & salt; dog walking / walk the dog
    """,
    "typo": """
        Missisipi / Mississippi; spagetti / spaghetti; gitar / guitar; dgo / dog; piza / pizza
        hoyse / house; Shakespear / Shakespeare; lemon ice craem / lemon ice cream
        umbrela / umbrellas; my sandwhich / sandwich
    """,
    "sound_alike": "fone / phone; sizzors / scissors; fisics / physics",
    "synonym": """
        cemetery / graveyard; doctor / physician; aubergine / eggplant; grandma / grandmother
        USA / United States; Lincoln / Abraham Lincoln; big crowd / huge crowd
        sick child / sick kid
    """,
}


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [(*pair, reason) for reason, text in SURE.items() for pair in pairs(text)],
)
def test_a_sure_match_says_why(one, other, reason):
    assert verdict(one, other) == verdict(other, one) == f"ditto: {reason}"


@pytest.mark.parametrize(
    ("prompt", "one", "other"),
    [
        ("Types of cheeses", "goat cheese", "goat"),
        ("Types of cheeses", "Swiss", "swiss cheese"),
        ("Rivers", "River Thames", "the Thames"),
        ("Ice cream flavors", "vanilla ice cream", "vanilla"),
        ("Things in a garage", "garage shelves", "shelf"),
    ],
)
def test_words_that_only_repeat_the_prompt_are_ignored(prompt, one, other):
    assert verdict(one, other, prompt) == "ditto: prompt"


@pytest.mark.parametrize(
    ("prompt", "one", "other"),
    [
        ("Anything", "goat cheese", "goat"),
        ("Things that are hot", "hot dog", "dog"),
        ("Things in the sea", "sea horse", "horse"),
        ("Fruits", "grape fruit", "grape"),
        ("Things in a house", "dog house", "dog"),
        ("Things a bride or groom forgets", "bride's ring", "groom's ring"),
    ],
)
def test_a_word_of_the_prompt_counts_where_it_makes_another_thing(prompt, one, other):
    assert not verdict(one, other, prompt).startswith("ditto")


def test_the_prompt_says_whether_a_word_is_an_action():
    assert verdict("painting", "paint", "Things to do on a Sunday") == "ditto: word_form"
    assert verdict("painting", "paint", "Things in a studio").startswith("suggested")


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [
        ("open presents", "unwrap gifts", "paraphrase"),
        ("buy a car", "purchase an automobile", "paraphrase"),
        ("wash dishes", "do the dishes", "paraphrase"),
        ("JFK", "John F. Kennedy", "abbreviation"),
        ("BLT", "bacon lettuce and tomato", "abbreviation"),
        ("autumn", "fall", "synonym"),
        ("flashlight", "torch", "synonym"),
        ("nite light", "night light", "typo"),
    ],
)
def test_a_doubtful_pair_is_suggested_with_its_reason(one, other, reason):
    assert verdict(one, other) == f"suggested: {reason}"


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""
        fish / salmon; furniture / chair; boat / canoe; pasta / spaghetti; lamp / bedside lamp
        Apollo 11 / Apollo 13; Rocky II / Rocky III; fifteen / fifty; 2 dogs / three dogs
        one two / twelve; vitamin A / vitamin B; smoking / no smoking; big dog / small dog
        Iran / Iraq; Slovakia / Slovenia; Niger / Nigeria; North Dakota / South Dakota
        cat / dog; piano / guitar; March / April; angel / angle; bear / beer; 🍕 / 🍔
        Anna / Julia
    """),
)
def test_different_things_are_neither_joined_nor_suggested(one, other):
    assert verdict(one, other) == "apart"


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""
        desert / dessert; flour / flower; stalactite / stalagmite; hypothermia / hyperthermia
        Mario / Maria; Marla / Maria; Charmander / Charmeleon; Mr. Smith / Mrs. Smith; C++ / C
        chocolate milk / milk chocolate; race horse / horse race; he-man / man; take off / get off
        news / new; box / boxing; fence / fencing; prince / princess; frog / toad; cat / kitten
        wheel / steering wheel
    """),
)
def test_look_alikes_are_never_joined(one, other):
    assert not verdict(one, other).startswith("ditto")
