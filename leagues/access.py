"""Who may do what in a league."""

from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import roles, scopes
from accounts.models import Player, Role
from accounts.permissions import for_organizers, for_referees
from common.http.callers import Caller
from common.http.gate import Permission, Resource
from eventlog.errors import Forbidden
from leagues import merges, privacy
from leagues.models import League, Season


def _find_league(caller: Caller | None, id: UUID) -> League | None:
    league = League.objects.filter(id=id).first()
    return league if league and scopes.may_read(caller, league.scope) else None


def _find_season(caller: Caller | None, id: UUID) -> Season | None:
    season = Season.objects.select_related("league").filter(id=id).first()
    return season if season and scopes.may_read(caller, season.league.scope) else None


def _find_player(caller: Caller | None, id: UUID) -> Player | None:
    player = Player.objects.filter(id=merges.successor(id)).first()
    return player if player and not privacy.is_secret(player.id, caller) else None


LEAGUE = Resource(gettext_noop("There is no such league."), _find_league)
SEE = Permission(LEAGUE)
MODERATE = for_referees(LEAGUE, lambda league: league.scope)
ORGANIZE = for_organizers(LEAGUE, lambda league: league.scope)
# A link from one league cannot sign its player up in another.
ENTER = Permission(
    LEAGUE,
    lambda caller, league: caller is not None and caller.reaches(league.scope),
    lambda: Forbidden("confined_token", _("This token acts only in another league or game.")),
)

_PLAYER = Resource(gettext_noop("There is no such player."), _find_player)
SEE_PLAYER = Permission(_PLAYER)

SEASON = Resource(gettext_noop("There is no such season."), _find_season)
SEE_SEASON = Permission(SEASON)
CHANGE_SEASON = for_organizers(SEASON, lambda season: season.league.scope)


def is_organizer(caller: Caller | None, scope: str) -> bool:
    return roles.has_role(caller, Role.ORGANIZER, scope=scope)
