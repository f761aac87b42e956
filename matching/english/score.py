"""The fitted score: the odds that a table calls two answers the same."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import fsum
from operator import mul

from matching.english.cues import Cues

FILE = files("matching.english") / "data" / "score.json"


@dataclass(frozen=True)
class Score:
    """A logistic regression, made by tools/fit_score.py."""

    bias: float
    weights: Cues

    def log_odds(self, cues: Cues) -> float:
        return self.bias + fsum(map(mul, self.weights, cues))


@cache
def fitted() -> Score:
    weights = json.loads(FILE.read_text("utf-8"))
    return Score(weights.pop("bias"), Cues(**weights))
