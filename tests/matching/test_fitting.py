import json
from collections import Counter

from matching import Judgement, Pair
from matching.english import score
from matching.english.cues import Cues
from tools import fit_score
from tools.rounds import Question, read_questions, tally


def test_the_shipped_score_weighs_exactly_the_cues_that_are_measured():
    assert list(json.loads(score.FILE.read_text())) == ["bias", *Cues._fields]


def test_a_round_is_tallied_before_and_after_its_suggestions():
    truth = [0, 1, 0, 2, *range(3, 11)]  # the first answers of two players are a ditto
    suggestions = [Pair(1, 3, "paraphrase"), Pair(0, 1, "paraphrase"), Pair(0, 2, "synonym")]
    counts = tally(Judgement([[index] for index in range(12)], [], suggestions), truth)
    assert (counts["right at once"], counts["asked"], counts["right at last"]) == (4, 2, 6)


def test_no_player_is_dealt_one_meaning_twice():
    question = Question("Pets", {"cat": 9, "kitty": 9, "dog": 1}, {"cat": 0, "kitty": 0, "dog": 1})
    assert all(answers.count("dog") == 6 for answers in question.rounds(20))


def test_a_fit_improves_the_scores_of_questions_that_it_has_not_seen():
    questions = read_questions(fit_score.WRITTEN)[:8]
    fitted = fit_score.fit(
        [fit_score.examples(each, is_written=n % 2) for n, each in enumerate(questions[2:])]
    )
    counts = sum((fit_score.play(each, fitted, rounds=20) for each in questions[:2]), Counter())
    assert counts["right at last"] - counts["right at once"] > counts["scores"] / 20
