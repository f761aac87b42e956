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

    def in_words(self) -> str:
        earned = {
            PointsBy.SHARE: "the share of the field",
            PointsBy.PLACE: ", ".join(f"{points:g}" for points in self.places) + " by place",
            PointsBy.SCORE: "the total score",
        }[self.by]
        return f"{earned}, and {self.attendance:g} for turning up" if self.attendance else earned
