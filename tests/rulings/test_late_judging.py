"""A late judgement goes underneath the rulings for every table."""

from eventlog import verification
from tests.games.test_late_judging import matcher  # noqa: F401


def test_a_ruling_outranks_a_late_ditto_until_it_is_withdrawn(night, matcher):  # noqa: F811
    hall = night(cards=2)
    hall.write(1, "sofa", "sofas", "cat", "cats").close_round()
    made = hall.rule(a="sofa", b="sofas", same=False)
    matcher.catch_up(hall[1])
    assert hall.points(1, card=1) == [0, 0, 1, 1]
    hall.withdraw(made)
    assert hall.points(1, card=1) == [1, 1, 1, 1]
    assert verification.faults() == []
