import gc
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from matching import Ruling, forget, judge, judging, prepare
from matching.comparing import Comparer
from matching.english import EnglishComparer, score, sure
from matching.english.reading import Reading
from matching.memory import Memory, Notes
from tests.matching.test_crowds import CROWD, SAME
from tools.rounds import read_questions

QUESTIONS = read_questions(Path("tools/data/questions_model_written.jsonl"))
ANSWERS = CROWD + [text for group in SAME for text in group]


@pytest.fixture(autouse=True)
def cold():
    forget()


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("players", [12, len(ANSWERS)])
def test_drafts_change_no_judgement(language, players):
    chance, answers = Random(1), ANSWERS[-players:]
    options = {"language": language, "doubts": True}
    rulings = [Ruling(("sofa", "mouse"), True)]
    from_cold = judge("Things", answers, rulings=rulings, **options)
    for _ in range(3):
        prepare("Things", [text[: chance.randint(0, 12)] for text in answers], **options)
    assert judge("Things", answers, rulings=rulings, **options) == from_cold


def test_only_what_is_new_since_the_drafts_is_compared(monkeypatch):
    prepare("Things", ANSWERS)
    compared, reason = [], sure.reason
    monkeypatch.setattr(
        sure, "reason", lambda *two: compared.append({a.letters for a in two}) or reason(*two)
    )
    assert len(judge("Things", [*ANSWERS, "sofas"]).groups) == len(CROWD) + len(SAME)
    assert compared
    assert all("sofas" in two for two in compared)


def test_a_full_memory_lets_the_longest_unused_prompt_go():
    memory = Memory(most=1000)
    for prompt in "abac":
        notes = Notes(Comparer())
        notes.met(CROWD[:20])
        memory.keep((prompt, "en"), notes)
    assert [bool(memory.recall((prompt, "en"))) for prompt in "abc"] == [True, False, True]
    notes.met(CROWD)
    memory.keep(("c", "en"), notes)
    assert memory.size == 0


def test_nothing_of_an_answer_is_held_once_it_is_forgotten():
    def is_held():
        gc.collect()
        return any(type(each) is Reading for each in gc.get_objects())

    prepare("Things", ANSWERS)
    assert is_held()
    forget()
    assert not is_held()


def test_a_judgement_in_hand_does_not_bring_back_what_was_forgotten(monkeypatch):
    prepare("Things", ANSWERS)
    monkeypatch.setattr(judging, "judge_with", lambda *args: forget())
    judge("Things", ["sofa"])
    assert judging._memory.size == 0


@pytest.mark.parametrize("question", QUESTIONS[::6], ids=lambda question: question.prompt)
def test_no_pair_that_a_rule_would_speak_of_is_passed_over(question):
    comparer, texts = EnglishComparer(question.prompt), sorted(question.counts)
    passed_over = set(combinations(range(len(texts)), 2)) - set(comparer.related(texts))
    assert passed_over
    for one, other in ((texts[a], texts[b]) for a, b in passed_over):
        assert (comparer.sure(one, other), comparer.hunch(one, other)) == (None, None)


def test_the_cues_that_are_measured_last_only_count_against_a_pair():
    weights = score.fitted().weights
    assert max(weights.unlinked, weights.examples, weights.like_the_prompt, weights.things) <= 0
