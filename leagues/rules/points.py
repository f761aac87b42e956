"""Numbers that an organizer types."""

from fractions import Fraction

from eventlog.errors import Invalid


def as_written(number: float) -> Fraction:
    """0.1 as it was typed, not as a float holds it."""
    return Fraction(str(number))


def to_hundredths(field: str, number: float) -> float:
    if (100 * as_written(number)).denominator != 1:
        raise Invalid(field, f"Give the {field} to two decimal places at most.")
    return number


def adjustment_of(points: float) -> float:
    if not points:
        raise Invalid("points", "Give more than 0 points for a bonus, or fewer for a penalty.")
    return to_hundredths("points", points)


def adjustment_in_words(points: float) -> str:
    size = f"{abs(points):.2f}".rstrip("0").rstrip(".")
    return f"{'bonus' if points > 0 else 'penalty'} of {size}"
