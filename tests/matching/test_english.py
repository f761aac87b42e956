"""The pairs here are model-written."""

import pytest

from matching import judge
from tests.matching.support import pairs, verdict

SURE = {
    "word_form": """
        geese / goose; knives / knife; cacti / cactus; people / person; selfies / selfie
        buses / bus; quizzes / quiz; lenses / lens; fire flies / firefly; lamp posts / lamppost
        swimming / swim; iced tea / ice tea; lost keys / lose keys; darkness / dark
        rock 'n' roll / Rock & Roll; texting / text; forgot / forget; quickly / quick
        bigger / big; easiest / easy; lazy / laziness; angry / anger; strong / strength
        meditate / meditation; arrogant / arrogance; poor / poverty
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
        on the sofa / sofa; at the library / in a library; by bus / take the bus; feel sad / sad
        a pair of boots / boots; glass of milk / milk; call him / call; wake them up / wake up
        lack of sleep / no sleep; doesn't listen / not listening; can not swim / can't swim
    """,
    "word_order": """
        Reagan, Ronald / Ronald Reagan; Beatles, The / The Beatles
        salt and pepper / pepper & salt; dog walking / walk the dog
        switch the oven off / switch off the oven; the soup is cold / cold soup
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
        ("Things that are red", "red apple", "apple"),
        ("Things to do with a kite", "fly the kite", "fly"),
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


@pytest.mark.parametrize(
    ("prompt", "one", "other"),
    [
        ("Places to read", "in a hammock", "hammock"),
        ("Places to read", "at school", "school"),
        ("Places to read", "on the train", "in a train"),
        ("Reasons for detention", "disobey", "disobedience"),
        ("Reasons for detention", "defiant", "defiance"),
        ("Reasons for detention", "interrupting", "interruption"),
        ("Why choose a bicycle", "cheap", "it is cheaper"),
        ("Why choose a bicycle", "convenience", "it is more convenient"),
        ("Things to do on a Sunday", "watch a film", "films"),
        ("Things to do on a Sunday", "listen to the radio", "radio"),
    ],
)
def test_one_answer_in_other_grammar_is_a_ditto(prompt, one, other):
    assert verdict(one, other, prompt).startswith("ditto")


@pytest.mark.parametrize(
    ("prompt", "one", "other"),
    [
        ("Places to read", "by the pool", "in the pool"),
        ("Places to read", "under the bed", "in bed"),
        ("Reasons for detention", "lie", "liar"),
        ("Why choose a bicycle", "expensive", "less expensive"),
        ("Things in a shed", "lighter", "light"),
        ("Things in a shed", "cleaner", "clean"),
        ("Things to do on a Sunday", "watch football", "play football"),
    ],
)
def test_grammar_that_changes_the_meaning_counts(prompt, one, other):
    assert not verdict(one, other, prompt).startswith("ditto")


@pytest.mark.parametrize(
    ("prompt", "one", "other"),
    [
        ("Something made with rice", "pudding", "rice pudding"),
        ("Something made with rice", "sushi", "sushi rice"),
        ("Things made of paper", "plane", "paper plane"),
        ("A food with chocolate in it", "milk", "chocolate milk"),
        ("Apple desserts", "pie", "apple pie"),
        ("Something you do with water", "ski", "water ski"),
    ],
)
def test_a_word_of_the_prompt_that_may_make_another_thing_is_only_suggested(prompt, one, other):
    assert verdict(one, other, prompt) == "suggested: prompt"


def test_a_prompt_can_make_a_narrower_answer_worth_asking_about():
    assert verdict("keys", "car keys", "Things that get lost") == "suggested: paraphrase"
    assert verdict("keys", "car keys") == "apart"


def test_examples_of_a_category_are_not_suggested_for_one_another():
    assert judge("Fruits", ["peach", "pear", "plum", "pineapple", "papaya"]).suggestions == []


@pytest.mark.parametrize("prompt", ["Famous athletes", "Vegetables", "Words ending in -er"])
@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""
        Adam Peaty / Ali; Tom Hanks / Tom Cruise; harry kane / harry maguire; Diana / Priya
        after / aubergine; enchiladas / soup; car / carrot; pen / pencil; Mia / Mila; and / also
    """),
)
def test_names_and_rare_words_are_not_suggested_by_chance(prompt, one, other):
    assert verdict(one, other, prompt) == "apart"


def test_words_that_are_also_names_differ_where_names_are_asked_for():
    assert verdict("John", "Jake", "Names for a baby boy") == "apart"
    assert verdict("Rosie", "Ruby", "Names for a puppy") == "apart"


def test_a_surname_is_suggested_for_the_whole_name():
    assert verdict("Messi", "Lionel Messi", "Footballers").startswith("suggested")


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
        wheel / steering wheel; on time / time; in love / love; in-laws / laws; hard / hardly
        teach / teacher; treat / treatment; music / musical; bored / boring; fun / funny
        corn / corner; strange / stranger; depart / department; drink / drunk; see / saw
    """),
)
def test_look_alikes_are_never_joined(one, other):
    assert not verdict(one, other).startswith("ditto")
