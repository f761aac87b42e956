"""Fit the English suggestion score: uv run python -m tools.fit_score FOLDER [--write]

FOLDER holds questions_model_labelled.jsonl: people's answers to questions, grouped by the rule of
Double Ditto. The figures are cross-validated: each question is judged by a score that was fitted
without it. The model-written questions in tools/data/ always help to fit, and are never counted.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np

from matching import identity
from matching.english import EnglishComparer, score, sure
from matching.english.cues import Cues, cues
from matching.english.prompts import read_prompt
from matching.english.reading import read
from matching.english.score import Score
from matching.judging import judge_with
from tools.rounds import Question, read_questions, tally

WRITTEN = Path(__file__).parent / "data" / "questions_model_written.jsonl"
PENALTY = 2.0  # on the squares of the weights
NEWTON_STEPS = 10


@dataclass(frozen=True)
class Examples:
    """The pairs of one question's answers that no rule is sure of."""

    rows: np.ndarray  # the cues; then 1, for the bias; then whether the question is model-written
    same: np.ndarray
    weights: np.ndarray


def examples(question: Question, is_written: bool) -> Examples:
    prompt, people = read_prompt(question.prompt), sum(question.counts.values())
    rows, same, weights = [], [], []
    for a, b in combinations(sorted(question.counts), 2):
        one, other = read(a, prompt), read(b, prompt)
        undecided = identity(a) != identity(b) and not sure.reason(one, other)
        if undecided and (measured := cues(one, other)):
            rows.append([*measured, 1, is_written])
            same.append(question.meanings[a] == question.meanings[b])
            # Common answers meet more often. The root keeps a few pairs from ruling the fit.
            weights.append((question.counts[a] * question.counts[b]) ** 0.5 / people)
    width = len(Cues._fields) + 2
    return Examples(np.array(rows, float).reshape(-1, width), np.array(same), np.array(weights))


def fit(questions: list[Examples]) -> Score:
    """Model-written questions have more paraphrases than real ones, so they get a bias apart."""
    rows = np.vstack([each.rows for each in questions])
    same = np.concatenate([each.same for each in questions])
    weights = np.concatenate([each.weights for each in questions])
    weights /= weights.mean()
    penalty = np.diag([PENALTY] * len(Cues._fields) + [0, 0])
    fitted = np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-rows @ fitted))
        slope = rows.T @ (weights * (same - chance)) - penalty @ fitted
        curve = (rows.T * (weights * chance * (1 - chance))) @ rows + penalty
        fitted += np.linalg.solve(curve, slope)
    *of_cues, bias, _ = fitted.round(3).tolist()
    return Score(bias, Cues(*of_cues))


def play(question: Question, fitted: Score, rounds: int) -> Counter[str]:
    comparer = EnglishComparer(question.prompt, fitted)
    for name in ("sure", "hunch", "distinct"):  # the same pairs meet in round after round
        setattr(comparer, name, cache(getattr(comparer, name)))
    counts: Counter[str] = Counter()
    for answers in question.rounds(rounds):
        truth = [question.meanings[answer] for answer in answers]
        counts.update(tally(judge_with(comparer, answers), truth))
    return counts


def report(questions: list[Counter[str]]) -> None:
    print(f"{len(questions)} questions. Each figure has its standard error over questions.")
    for title, part, whole, scale in (
        ("Automatic matches right, %", "joined rightly", "joined", 100),
        ("Scores right with no vote, %", "right at once", "scores", 100),
        ("Scores right after suggestions, %", "right at last", "scores", 100),
        ("Suggestions a round", "asked", "rounds", 1),
    ):
        parts, wholes = (np.array([each[key] for each in questions]) for key in (part, whole))
        share = parts.sum() / wholes.sum()
        error = np.linalg.norm(parts - share * wholes) / wholes.sum()
        print(f"{title:36}{scale * share:6.2f} ± {scale * error:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--folds", type=int, default=13)
    parser.add_argument("--rounds", type=int, default=200, help="dealt from each question")
    parser.add_argument("--write", action="store_true", help="save the fit on every question")
    options = parser.parse_args()

    questions = read_questions(options.folder / "questions_model_labelled.jsonl")
    real = {question: examples(question, is_written=False) for question in questions}
    written = [examples(question, is_written=True) for question in read_questions(WRITTEN)]
    counts = []
    for fold in range(min(options.folds, len(questions))):
        held_out = questions[fold :: options.folds]
        fitted = fit(written + [real[each] for each in questions if each not in held_out])
        counts += [play(question, fitted, options.rounds) for question in held_out]
    report(counts)
    if options.write:
        fitted = fit([*written, *real.values()])
        weights = {"bias": fitted.bias, **fitted.weights._asdict()}
        Path(str(score.FILE)).write_text(json.dumps(weights, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
