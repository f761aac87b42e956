"""How a season turns a tournament's standings into points."""

from enum import StrEnum

from eventlog.events import Value

USUAL_PLACES = (10.0, 8.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0)


class PointsBy(StrEnum):
    SHARE = "share"
    PLACE = "place"
    SCORE = "score"


class Scheme(Value, frozen=True):
    """What a tournament gives in its season's table, before its weight."""

    by: PointsBy = PointsBy.SHARE
    places: tuple[float, ...] = ()  # from first place down. Later places get nothing
    attendance: float = 0.0
