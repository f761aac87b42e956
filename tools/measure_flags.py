"""How often real answers are doubted or masked: uv run python -m tools.measure_flags FOLDER

FOLDER holds questions_people_labelled.jsonl. Each answer counts as often as people gave it. The
masked ones are printed, since only a reader can say which of them are rude.
"""

import argparse
import string
from collections import Counter
from pathlib import Path
from random import Random

from matching import doubt, is_rude
from tools.rounds import read_questions

_RANDOM_KEYS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    questions = read_questions(parser.parse_args().folder / "questions_people_labelled.jsonl")
    answers = sum((Counter(question.counts) for question in questions), Counter[str]())
    for name, flags in (("doubted", doubt), ("masked", is_rude)):
        flagged = Counter({text: count for text, count in answers.items() if flags(text)})
        print(f"{name}: {flagged.total()} of {answers.total()} answers: {', '.join(flagged)}")

    chance = Random(0)
    keys = (
        chance.choices(string.ascii_lowercase, k=chance.randint(3, 10)) for _ in range(_RANDOM_KEYS)
    )
    doubted = sum(bool(doubt("".join(each))) for each in keys)
    print(f"doubted: {doubted} of {_RANDOM_KEYS} strings of 3 to 10 random letters")


if __name__ == "__main__":
    main()
