"""Answers drawn from known distributions give one rate, whatever the size of the tables."""

from collections import Counter
from random import Random

import pytest

from scoring.cards.rates import Sample, ditto_rate

DISTRIBUTIONS = {
    "obvious": [60, 30, 10],
    "usual": [1 / rank for rank in range(1, 41)],
    "even": [1] * 12,
    "open": [1] * 150,
}


def true_rate(weights):
    shares = [weight / sum(weights) for weight in weights]
    return sum(share * (1 - (1 - share) ** 5) for share in shares)


def table(chance, weights, size, letter=""):
    written = Counter(chance.choices(range(len(weights)), weights, k=size))
    return Sample(letter, size, [(count, [f"{letter}{n}"]) for n, count in written.items()])


@pytest.mark.parametrize("weights", DISTRIBUTIONS.values(), ids=DISTRIBUTIONS)
@pytest.mark.parametrize(("tables", "size"), [(125, 4), (1, 500), (1, 10), (2, 4), (1, 3)])
def test_the_interval_holds_the_true_rate(weights, tables, size):
    chance, truth = Random(tables * size), true_rate(weights)
    found = [ditto_rate(table(chance, weights, size) for _ in range(tables)) for _ in range(200)]
    assert sum(rate.interval.low <= truth <= rate.interval.high for rate in found) >= 186
    if tables * size == 500:
        assert sum(rate.share for rate in found) / 200 == pytest.approx(truth, abs=0.005)
        assert max(rate.interval.high - rate.interval.low for rate in found) < 0.12


@pytest.mark.parametrize("weights", DISTRIBUTIONS.values(), ids=DISTRIBUTIONS)
@pytest.mark.parametrize("letters", [[""], "ABCDEFGHIJ"], ids=["no letter", "ten letters"])
def test_tables_of_four_and_a_room_of_500_agree(weights, letters):
    chance = Random(28)
    at_tables = ditto_rate(table(chance, weights, 4, chance.choice(letters)) for _ in range(125))
    in_a_room = ditto_rate([table(chance, weights, 500, letters[0])])
    assert at_tables.interval.low <= in_a_room.share <= at_tables.interval.high


def test_synonyms_are_pooled_as_the_tables_that_had_both_judged_them():
    both, couch, sofa = (
        Sample("", 2, [(2, keys)]) for keys in (["couch", "sofa"], ["couch"], ["sofa"])
    )
    apart = Sample("", 2, [(1, ["couch"]), (1, ["sofa"])])
    assert ditto_rate([both, couch, sofa, sofa, apart, both]).share == 1
    assert ditto_rate([both, couch, sofa, sofa, apart, apart]).share < 1
