from itertools import product

from matching import judge, neighbours
from matching.judging import comparer_for

COLOURS = ["red", "green", "blue", "yellow", "black", "white", "purple", "orange"]
THINGS = ["violin", "anchor", "tulip", "walrus", "lantern", "ladder", "kettle", "helmet"]
CROWD = [f"{colour} {thing}" for colour, thing in product(COLOURS, THINGS)]
SAME = [["sofa", "couch"], ["cheddar", "chedar", "my cheddar"], ["mouse", "mice"]]


def test_a_crowds_answers_still_find_their_forms_typos_and_synonyms():
    answers = CROWD + [text for group in SAME for text in group]
    groups = [[answers[index] for index in group] for group in judge("Things", answers).groups]
    assert [group for group in groups if len(group) > 1] == SAME


def test_the_work_grows_with_the_crowd_and_not_with_its_square():
    answers = [f"{one} {other}" for one, other in product(CROWD, THINGS)]
    assert len(neighbours.pairs_to_compare(answers, comparer_for("", "en"))) < 15 * len(answers)
