import json
import os
import subprocess
import sys
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matching import Pair, Ruling, fold, judge
from tests.matching.support import groups, verdict


def test_copies_hang_on_the_first_and_one_ditto_joins_two_sets_of_copies():
    judgement = judge("Pets", ["Hamster", "hamsters", "parrot", "a hamster", "HAMSTERS"])
    assert judgement.groups == [[0, 1, 3, 4], [2]]
    assert judgement.dittos == [
        Pair(0, 3, "identical"),
        Pair(1, 4, "identical"),
        Pair(0, 1, "word_form"),
    ]


def test_blanks_match_nothing():
    assert groups("", " ", "", "🎲", "🎲") == [[""], [" "], [""], ["🎲", "🎲"]]


def test_several_misspellings_gather_round_the_word():
    answers = ("acordion", "accordian", "akkordeon", "accordion")
    assert groups(*answers) == [list(answers)]


@pytest.mark.parametrize(
    ("one", "between", "other"),
    [("Austria", "Austrlia", "Australia"), ("desert", "dessertt", "dessert")],
)
def test_a_typo_of_two_words_does_not_chain_them(one, between, other):
    assert verdict(one, between).startswith("ditto")
    assert verdict(between, other).startswith("ditto")
    for answers in permutations([one, between, other]):
        assert not any({one, other} <= set(group) for group in groups(*answers))


def test_a_general_answer_does_not_chain_two_others():
    found = groups("bride's ring", "ring", "groom's ring", prompt="Things a bride or groom forgets")
    assert sorted(map(len, found)) == [1, 2]


def test_suggestions_come_likeliest_first_and_once_for_two_groups():
    answers = ["open presents", "unwrap gifts", "JFK", "jfk", "John F. Kennedy", "tuba"]
    assert judge("", answers).suggestions == [Pair(2, 4, "abbreviation"), Pair(0, 1, "paraphrase")]


def test_another_language_gets_no_english_guesses():
    for one, other in [("goose", "geese"), ("seven", "7"), ("pain", "hurting")]:
        assert verdict(one, other, language="fr") == "apart"
        assert verdict(one, other, language="en-GB").startswith("ditto")


class TestRulings:
    def test_join_what_the_matcher_would_not(self):
        rulings = [Ruling(("The Big Apple", "Gotham"), True)]
        assert verdict("big apple", "GOTHAM", rulings=rulings) == "ditto: ruling"

    def test_part_what_it_would_join_or_suggest(self):
        assert verdict("glass", "glasses", rulings=[Ruling(("glasses", "glass"), False)]) == "apart"
        assert verdict("fall", "autumn", rulings=[Ruling(("fall", "autumn"), False)]) == "apart"

    def test_cover_plurals_and_typos_of_their_answers(self):
        rulings = [Ruling(("violin", "cello"), True), Ruling(("doctor", "physician"), False)]
        assert verdict("violins", "my cello", rulings=rulings) == "ditto: ruling"
        assert verdict("doctors", "physician", rulings=rulings) == "apart"
        assert groups("voilin", "violin", "cellos", rulings=rulings) == [
            ["voilin", "violin", "cellos"]
        ]

    def test_carry_through_an_answer_that_nobody_gave(self):
        rulings = [Ruling(("sub", "hoagie"), True), Ruling(("hoagie", "hero"), True)]
        assert verdict("sub", "hero", rulings=rulings) == "ditto: ruling"

    def test_never_holds_through_a_chain_and_outranks_a_match(self):
        rulings = [Ruling(("x", "y"), True), Ruling(("y", "z"), True), Ruling(("x", "z"), False)]
        for answers in permutations("xyz"):
            assert sorted(map(sorted, groups(*answers, rulings=rulings))) == [["x", "y"], ["z"]]

    def test_cannot_part_copies_or_join_blanks(self):
        rulings = [Ruling(("Brie", "brie"), False), Ruling(("", "brie"), True)]
        assert groups("Brie", "brie", "", rulings=rulings) == [["Brie", "brie"], [""]]

    def test_apply_in_any_language(self):
        rulings = [Ruling(("vélo", "bicyclette"), True)]
        assert verdict("le velo", "bicyclette", language="fr", rulings=rulings) == "ditto: ruling"


PIECES = """the a my of no and n to get , & - ' 1 2nd 3.5 ٣ ² hundred thousand twenty first ii
hotel room rooms walking dog dogs dgo colour color plane airplane ness ing s 🍕 é сыр"""
phrases = st.lists(st.sampled_from(PIECES.split()), max_size=4).map(" ".join)
sheets = st.lists(phrases | st.text(max_size=8), max_size=10)


@settings(max_examples=300)
@given(sheets)
def test_any_answers_fall_into_groups_that_the_dittos_span(answers):
    judgement = judge("Things in a hotel room", answers)
    group_of = {index: n for n, group in enumerate(judgement.groups) for index in group}
    assert sorted(i for group in judgement.groups for i in group) == list(range(len(answers)))

    reached = {index: {index} for index in group_of}
    for ditto in judgement.dittos:
        assert ditto.a < ditto.b not in reached[ditto.a]
        assert (ditto.reason == "identical") == (fold(answers[ditto.a]) == fold(answers[ditto.b]))
        both = reached[ditto.a] | reached[ditto.b]
        reached |= dict.fromkeys(both, both)
    assert all(reached[group[0]] == set(group) for group in judgement.groups)

    asked = [frozenset({group_of[pair.a], group_of[pair.b]}) for pair in judgement.suggestions]
    assert len(set(asked)) == len(asked)
    assert all(len(two) == 2 for two in asked)


@given(sheets, st.randoms())
def test_where_players_sit_changes_no_group(answers, chance):
    shuffled = chance.sample(answers, len(answers))
    assert sorted(map(sorted, groups(*answers))) == sorted(map(sorted, groups(*shuffled)))


def test_very_long_answers_are_only_folded():
    essay = "word " * 5000
    assert judge(essay, [essay, essay.upper(), essay + "s"]).groups == [[0, 1], [2]]


def in_a_new_process(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, text=True)


def test_importing_loads_nothing_heavy():
    loaded = in_a_new_process("import sys, matching; matching.fold('x'); print(*sys.modules)")
    assert not {"numpy", "wordfreq", "django"} & set(loaded.split())


def test_threads_that_start_cold_agree_in_every_process():
    code = """if True:
        from concurrent.futures import ThreadPoolExecutor
        import matching, msgspec
        answers = "leaves leaf leave autumn fall atumn lift elevator Austria Austrlia".split()
        with ThreadPoolExecutor(8) as pool:
            judgements = list(pool.map(lambda _: matching.judge("Words", answers), range(8)))
        print(msgspec.json.encode(judgements).decode())
    """
    first, *rest = [
        judgement
        for seed in "12"
        for judgement in json.loads(in_a_new_process(code, PYTHONHASHSEED=seed))
    ]
    assert first["dittos"]
    assert first["suggestions"]
    assert rest == [first] * 15
