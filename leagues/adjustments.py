"""Bonuses and penalties in a season's table."""

from collections.abc import Iterable
from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import Persona
from eventlog import notes
from eventlog.errors import Invalid, NotFound
from leagues import aggregate, membership, moderation
from leagues.models import Season
from leagues.rules.events import SeasonAdjusted, SeasonAdjustmentTakenBack
from leagues.rules.points import adjustment_of
from leagues.rules.scopes import league_scope


class Adjustment(Struct):
    """A bonus or a penalty."""

    id: UUID
    player: UUID
    points: float
    reason: str


def reasons_of(scope: str, ids: Iterable[UUID]) -> dict[UUID, str]:
    """Everyone reads these, and staff may have hidden a name since they wrote it in one."""
    if not (reasons := notes.texts(ids)):
        return {}
    hidden = Persona.objects.filter(scope=scope, hidden=True).values_list("player", flat=True)
    names = moderation.hidden_names(scope, hidden).values()
    return {id: notes.struck(reason, names) for id, reason in reasons.items()}


def of_season(season: Season) -> list[Adjustment]:
    """Oldest first, each under the record that its member now goes by."""
    state = aggregate.state_of(season.league_id)
    own = [one for one in state.adjustments if one.season == season.id]
    reasons = reasons_of(league_scope(season.league_id), (one.note for one in own))
    return [Adjustment(a.id, state.kept(a.player), a.points, reasons[a.note]) for a in own]


def give(season: Season, by: UUID, player: UUID, points: float, reason: str) -> UUID:
    league = aggregate.lock(season.league_id)
    kept = aggregate.state_of(league.id).kept(player)
    if not membership.members(league).filter(id=kept).exists():
        raise Invalid("player", _("This player is not a member of the league."))
    if not (why := aggregate.note(league.id, by, reason)):
        raise Invalid("reason", _("Say why."))
    given = SeasonAdjusted(uuid4(), season.id, player, adjustment_of(points), why)
    aggregate.record(league.id, by, given)
    return given.id


def take_back(season: Season, by: UUID, id: UUID) -> None:
    league = aggregate.lock(season.league_id)
    for one in aggregate.state_of(league.id).adjustments:
        if (one.id, one.season) == (id, season.id):
            taken = SeasonAdjustmentTakenBack(id, season.id, one.player, one.points)
            return aggregate.record(league.id, by, taken)
    raise NotFound(_("There is no such adjustment."))
