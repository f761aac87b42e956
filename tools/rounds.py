"""Double Ditto rounds dealt from labelled answers, and how well a judgement scores them."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from random import Random

from matching import Judgement

PLAYERS = 6
_POINTS = (0, 1, 3)


@dataclass(frozen=True, eq=False)
class Question:
    prompt: str
    counts: dict[str, int]  # how many people gave each answer
    meanings: dict[str, int]  # answers that are a ditto have the same number

    def rounds(self, count: int) -> Iterator[list[str]]:
        """Each round's answers, two for each player. Nobody writes one thing twice."""
        chance, crowd = Random(self.prompt), list(Counter(self.counts).elements())
        for _ in range(count):
            answers = []
            for _ in range(PLAYERS):
                first = chance.choice(crowd)
                rest = [each for each in crowd if self.meanings[each] != self.meanings[first]]
                answers += [first, chance.choice(rest)]
            yield answers


def read_questions(path: Path) -> list[Question]:
    """Lines of {"prompt", "counts": {answer: people}, "clusters": [[answer, ...], ...]}."""
    return [
        Question(
            line["prompt"],
            line["counts"],
            {answer: n for n, cluster in enumerate(line["clusters"]) for answer in cluster},
        )
        for line in map(json.loads, path.read_text("utf-8").splitlines())
    ]


def tally(judgement: Judgement, truth: list[int]) -> Counter[str]:
    """One round's counts. A table that knows the truth settles each suggestion that matters."""
    groups = [0] * len(truth)
    for group in judgement.groups:
        for index in group:
            groups[index] = group[0]
    joined = [pair for group in judgement.groups for pair in combinations(group, 2)]
    counts = Counter(rounds=1, scores=PLAYERS, joined=len(joined))
    counts["joined rightly"] = sum(truth[a] == truth[b] for a, b in joined)
    counts["right at once"] = _scores_right(groups, truth)
    refused: list[tuple[int, int]] = []
    for pair in judgement.suggestions:
        two, shared = {groups[pair.a], groups[pair.b]}, _shared(groups)
        is_settled = len(two) == 1 or any({groups[a], groups[b]} == two for a, b in refused)
        if is_settled or pair.a // 2 == pair.b // 2 or (shared[pair.a] and shared[pair.b]):
            continue
        counts["asked"] += 1
        if truth[pair.a] == truth[pair.b]:
            groups = [min(two) if group in two else group for group in groups]
        else:
            refused.append((pair.a, pair.b))
    counts["right at last"] = _scores_right(groups, truth)
    return counts


def _shared(groups: list[int]) -> list[bool]:
    """For each answer, whether another player gave it too."""
    authors = Counter(group for group, _ in {(group, at // 2) for at, group in enumerate(groups)})
    return [authors[group] > 1 for group in groups]


def _scores_right(groups: list[int], truth: list[int]) -> int:
    ours, theirs = _shared(groups), _shared(truth)
    sheets = (slice(at, at + 2) for at in range(0, len(groups), 2))
    return sum(_POINTS[sum(ours[sheet])] == _POINTS[sum(theirs[sheet])] for sheet in sheets)
