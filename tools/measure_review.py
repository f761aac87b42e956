"""How many duds the review of a draft finds: uv run python -m tools.measure_review [--show]

`--show` lists the mistakes, but never those on the cards that are kept aside.
"""

import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from decks.review.flaws import flaws_in

CARDS = Path(__file__).parent / "data" / "cards_model_written.toml"


class Trial(NamedTuple):
    language: str
    deserved: str  # a warning, or "good"
    text: str
    is_aside: bool
    found: dict[str, str]

    @property
    def is_right(self) -> bool:
        return not self.found if self.deserved == "good" else self.deserved in self.found


def trials(*only: str) -> Iterator[Trial]:
    for language, kinds in tomllib.loads(CARDS.read_text("utf-8")).items():
        for deserved, cards in kinds.items() if language in only or not only else ():
            for number, text in enumerate(re.split(r"[|\n]", cards), 1):
                found = flaws_in(text, language, is_category=True)
                yield Trial(
                    language, deserved, text, number % 3 == 0, {f.value: w for f, w in found}
                )


def main() -> None:
    tried: Counter[tuple[str, bool]] = Counter()
    right = tried.copy()
    for trial in trials():
        sort = "good" if trial.deserved == "good" else "duds"
        for row in {trial.deserved, sort, f"{sort}, {trial.language}"}:
            tried[row, trial.is_aside] += 1
            right[row, trial.is_aside] += trial.is_right
        if "--show" in sys.argv and not (trial.is_right or trial.is_aside):
            print(trial.language, trial.deserved, trial.text, trial.found)
    print(f"{'Judged rightly':16}{'tuned on':>12}{'kept aside':>12}")
    for row in sorted({row for row, _ in tried}):
        shares = (f"{right[row, aside]}/{tried[row, aside]}" for aside in (False, True))
        print(f"{row:16}", *(f"{share:>11}" for share in shares))


if __name__ == "__main__":
    main()
