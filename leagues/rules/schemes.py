"""How a season turns a tournament's standings into points."""

from enum import StrEnum

from common.wording import numeral
from eventlog.events import Value
from eventlog.translation import gettext as _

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
            PointsBy.SHARE: _("the share of the field"),
            # Translators: as in "10, 8, 6 by place".
            PointsBy.PLACE: _("%(points)s by place")
            % {"points": ", ".join(map(numeral, self.places))},
            PointsBy.SCORE: _("the total score"),
        }[self.by]
        if not self.attendance:
            return earned
        # Translators: the scheme is "the share of the field", "the total score" or "… by place".
        return _("%(scheme)s, and %(points)s for turning up") % {
            "scheme": earned,
            "points": numeral(self.attendance),
        }
