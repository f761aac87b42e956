"""Who played for a team on each night."""

from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import path
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from eventlog.errors import NotFound
from eventlog.events import Time
from leagues import merges
from teams import access
from teams.models import Appearance, Team
from tournaments import lineups
from tournaments.models import Listing


class TeamNight(Struct):
    tournament: UUID
    name: str
    starts_at: Time | None
    played: Annotated[list[Named], Meta(description="Those who have since left the team too.")]


class Nights(Endpoint):
    @operation("list_team_nights", needs=access.SEE, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, team: Team, query: Paged
    ) -> Page[TeamNight]:
        """The tournaments that a team has entered, newest first, with who played.

        Whoever checks the team in or saves its sheet is put down. For the team and the staff.
        """

        def show(page: list[Listing]) -> list[TeamNight]:
            rows = list(_appearances(team).filter(tournament__in=[night.id for night in page]))
            names = names_of((row.player_id for row in rows), team.league.scope)
            return [
                TeamNight(
                    night.id,
                    night.name,
                    night.starts_at,
                    [
                        Named(r.player_id, names[r.player_id])
                        for r in rows
                        if r.tournament == night.id
                    ],
                )
                for night in page
            ]

        return page_of(request, query, _entered_by(team).order_by("-created", "id"), show)


class Played(Endpoint):
    @operation("add_to_lineup", needs=access.SEE, confined=True)
    def put(self, caller: Caller, once: Once, team: Team, tournament: UUID, player: UUID) -> None:
        """Say that I played that night or, as the captain or the staff, that someone did."""
        _require(caller, team, tournament, player)
        if not team.people.filter(player=player).exists():
            raise NotFound(_("There is no such person in this team."))
        once.do(lambda: lineups.add(tournament, team.pk, player))

    @operation("remove_from_lineup", needs=access.SEE, confined=True)
    def delete(
        self, caller: Caller, once: Once, team: Team, tournament: UUID, player: UUID
    ) -> None:
        """Take that back."""
        _require(caller, team, tournament, player)
        once.do(_appearances(team).filter(tournament=tournament, player=player).delete)


def _require(caller: Caller, team: Team, tournament: UUID, player: UUID) -> None:
    gate.require(caller, access.to_act_for(player), team)
    if not _entered_by(team).filter(id=tournament).exists():
        raise NotFound(_("There is no such tournament."))


def _appearances(team: Team) -> QuerySet[Appearance]:
    return Appearance.objects.filter(team__in=merges.records_of(team.league_id, team.pk))


def _entered_by(team: Team) -> QuerySet[Listing]:
    records = merges.records_of(team.league_id, team.pk)
    return team.league.tournaments.filter(entries__player__in=records, deleted=False).distinct()


urlpatterns = [
    path("teams/<uuid:team>/nights", Nights.as_view()),
    path("teams/<uuid:team>/nights/<uuid:tournament>/people/<uuid:player>", Played.as_view()),
]
