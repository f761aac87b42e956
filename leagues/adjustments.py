"""Bonuses and penalties in a season's table."""

from uuid import UUID, uuid4

from msgspec import Struct

from eventlog import notes
from eventlog.errors import Invalid, NotFound
from leagues import aggregate, membership
from leagues.models import Season
from leagues.rules.events import SeasonAdjusted, SeasonAdjustmentTakenBack
from leagues.rules.points import adjustment_of


class Adjustment(Struct):
    """A bonus or a penalty."""

    id: UUID
    player: UUID
    points: float
    reason: str


def of_season(season: Season) -> list[Adjustment]:
    """Oldest first, each under the record that its member now goes by."""
    state = aggregate.state_of(season.league_id)
    own = [one for one in state.adjustments if one.season == season.id]
    reasons = notes.texts(one.note for one in own)
    return [Adjustment(a.id, state.kept(a.player), a.points, reasons[a.note]) for a in own]


def give(season: Season, by: UUID, player: UUID, points: float, reason: str) -> UUID:
    league = aggregate.lock(season.league_id)
    kept = aggregate.state_of(league.id).kept(player)
    if not membership.members(league).filter(id=kept).exists():
        raise Invalid("player", "This player is not a member of the league.")
    if not (why := aggregate.note(league.id, by, reason)):
        raise Invalid("reason", "Say why.")
    given = SeasonAdjusted(uuid4(), season.id, player, adjustment_of(points), why)
    aggregate.record(league.id, by, given)
    return given.id


def take_back(season: Season, by: UUID, id: UUID) -> None:
    league = aggregate.lock(season.league_id)
    for one in aggregate.state_of(league.id).adjustments:
        if (one.id, one.season) == (id, season.id):
            taken = SeasonAdjustmentTakenBack(id, season.id, one.player, one.points)
            return aggregate.record(league.id, by, taken)
    raise NotFound("adjustment")
