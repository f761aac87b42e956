"""How often real answers are doubted or masked: uv run python -m tools.measure_flags FOLDER

FOLDER holds questions_people_labelled.jsonl. Each answer counts as often as people gave it. The
masked ones are printed, since only a reader can say which of them are rude.
"""

import argparse
from collections import Counter
from pathlib import Path

from matching import doubt, is_rude
from tools.rounds import read_questions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    questions = read_questions(parser.parse_args().folder / "questions_people_labelled.jsonl")
    answers = sum((Counter(question.counts) for question in questions), Counter[str]())
    for name, flags in (("doubted", doubt), ("masked", is_rude)):
        flagged = Counter({text: count for text, count in answers.items() if flags(text)})
        print(f"{name}: {flagged.total()} of {answers.total()} answers: {', '.join(flagged)}")


if __name__ == "__main__":
    main()
