"""Numbers that an organizer types."""

from fractions import Fraction

from eventlog.errors import Invalid
from eventlog.translation import gettext as _


def as_written(number: float) -> Fraction:
    """0.1 as it was typed, not as a float holds it."""
    return Fraction(str(number))


def to_hundredths(field: str, number: float) -> float:
    if (100 * as_written(number)).denominator != 1:
        raise Invalid(field, _("Give two decimal places at most."))
    return number


def adjustment_of(points: float) -> float:
    if not points:
        raise Invalid("points", _("Give more than 0 points for a bonus, or fewer for a penalty."))
    return to_hundredths("points", points)
