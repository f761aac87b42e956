"""A team's tokens. Each belongs to one of its people, and acts as the team in its league."""

from uuid import UUID

from common.http.callers import Caller
from eventlog import prepared, sql
from leagues.rules.scopes import id_in, league_scope

KIND = "team"
_PLACE = (
    "SELECT team.league_id, mate.captain FROM teams_teammate mate "
    "JOIN teams_team team ON team.player_id = mate.team_id "
    "WHERE mate.team_id = %s AND mate.player_id = %s"
)
_BARRED = "SELECT 1 FROM accounts_persona WHERE scope = %s AND player_id IN (%s, %s) AND barred"


def scope_of(team: UUID) -> str:
    return f"{KIND}:{team}"


def as_the_team(holder: Caller) -> Caller | None:
    team = id_in(holder.confined_to)
    for league, captain in prepared.fetch(_PLACE, team, holder.id):
        scope = league_scope(sql.as_uuid(league))
        if not prepared.fetch(_BARRED, scope, team, holder.id):
            return Caller(
                team, holder.token, scope, team=team, person=holder.id, captain=bool(captain)
            )
    return None
