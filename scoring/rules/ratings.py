"""How one game moves its players' ratings."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any

from openskill.models import BradleyTerryFull

from eventlog.events import Value

# Skills are kept in whole units, so that they are the same on every database and processor.
_UNITS = 10_000
_STARTING_RATING = 1000
_POINTS_PER_MU = 20
_MOST_DUELS = 4
_LARGEST_TABLE = 40  # beyond this, a duel with everyone would take too long


class Skill(Value, frozen=True):
    """openskill's estimate of a player, and its doubt, in ten-thousandths."""

    mu: int = 250_000
    sigma: int = 83_333

    @property
    def rating(self) -> int:
        """A cautious figure, which the player is very likely to be better than."""
        return _STARTING_RATING + round(_POINTS_PER_MU * (self.mu - 3 * self.sigma) / _UNITS)

    @property
    def in_openskill(self) -> tuple[float, float]:
        return self.mu / _UNITS, self.sigma / _UNITS


NEWCOMER = Skill()


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The players' skills after a game, in the order given."""
    if len(skills) > _LARGEST_TABLE:
        return _rate_in_stripes(skills, places)
    teams = [[_MODEL.rating(*skill.in_openskill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(places))
    weight = _duel_weight(len(skills))
    return [
        Skill(round(old.mu + weight * (new.mu * _UNITS - old.mu)), round(new.sigma * _UNITS))
        for old, [new] in zip(skills, rated, strict=True)
    ]


def _rate_in_stripes(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """A room is dealt out, in order of finish, into tables that each span the whole field."""
    order = sorted(range(len(skills)), key=places.__getitem__)
    tables = ceil(len(order) / _LARGEST_TABLE)
    rated: dict[int, Skill] = {}
    for stripe in (order[first::tables] for first in range(tables)):
        after = rate([skills[i] for i in stripe], [places[i] for i in stripe])
        rated |= dict(zip(stripe, after, strict=True))
    return [rated[index] for index in range(len(skills))]


def _duel_weight(players: int) -> float:
    """The model takes a game as a duel with each opponent. Counted in full, the 19 duels of one
    big table would leave it so sure of a newcomer that their rating could hardly move again."""
    return min(1, _MOST_DUELS / (players - 1))


def _gamma(c: float, players: int, mu: float, sigma_squared: float, *_: Any) -> float:
    """How fast doubt shrinks: openskill's own rule, weighted."""
    return _duel_weight(players) * sqrt(sigma_squared) / c


# Not the default PlackettLuce, which can give a lower finisher more than tied winners.
_MODEL = BradleyTerryFull(gamma=_gamma)
