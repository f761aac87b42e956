"""Who played for a team on each night."""

from uuid import UUID

from common.http.callers import Caller
from teams.models import Appearance
from tournaments.models import TableGame


def add(tournament: UUID, team: UUID, person: UUID) -> None:
    played = Appearance(team_id=team, tournament=tournament, player_id=person)
    Appearance.objects.bulk_create([played], ignore_conflicts=True)


def note_phone(tournament: UUID, caller: Caller) -> None:
    if caller.team and caller.person:
        add(tournament, caller.team, caller.person)


def note_writer(game: UUID, caller: Caller, **_: object) -> None:
    if table := TableGame.objects.filter(game=game).first():
        note_phone(table.tournament_id, caller)
