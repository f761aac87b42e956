"""A league's teams, joining one, and its people."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts import players, scopes, tokens
from accounts.players import Named, names_of
from common.codes import as_stored
from common.http import gate
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from common.http.throttles import Throttle, address_of, guessing
from eventlog.errors import Forbidden, found
from eventlog.events import Time
from leagues import access as leagues
from leagues import moderation
from leagues.models import League
from teams import access, membership, phones
from teams.models import Team, Teammate

_wrong_from_address = Throttle(100)  # a short window, since it shuts out a whole pub

TypedCode = Annotated[str, Meta(min_length=1, max_length=40, examples=["KQ7M2XRT4B"])]


class NewTeam(Body):
    name: Name


class TeamCode(Body):
    code: TypedCode


class JoinTeam(TeamCode):
    name: Annotated[Name | None, Meta(description="My new name, if I get in.")] = None


class NewCaptain(Body):
    player: UUID


class TeamPerson(Struct):
    player: Named
    captain: bool
    joined: Time
    own_name: Annotated[str | None, Meta(description="For the staff: a name that is hidden.")]


class TeamPreview(Struct):
    player: Annotated[Named, Meta(description="The team itself, which is entered by this id.")]
    league: UUID
    league_name: str


class TeamView(TeamPreview):
    code: Annotated[str, Meta(description="Whoever has it can join.")]
    link: str
    people: list[TeamPerson]
    me: Annotated[UUID | None, Meta(description="Which of its people I am.")]


class TeamToken(Struct):
    token: Annotated[str, Meta(description="Plays for the team, and only in its league.")]
    player: Annotated[Named, Meta(description="The team.")]
    scope: str
    person: UUID


class LeagueTeams(Endpoint):
    @operation("list_teams", needs=leagues.MODERATE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[TeamView]:
        """A league's teams, with their codes and people. For the staff."""
        teams = league.teams.order_by("player__name", "player")
        return page_of(request, query, teams, lambda page: _views(request, caller, page))

    @operation("create_team", needs=leagues.ORGANIZE, status=201, sample={"name": "Quizzly Bears"})
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, league: League, body: NewTeam
    ) -> TeamView:
        """Add a team to the league.

        A member of that name whom the league created becomes the team, and keeps their results.
        Their private link stops working.
        """
        return _view(request, caller, once.make(UUID, lambda: membership.found(league, body.name)))


class Preview(Endpoint):
    @operation("preview_team", sample={"code": "KQ7M2XRT4B"})
    def post(self, request: HttpRequest, body: TeamCode) -> TeamPreview:
        """Which team a code is for."""
        team = _with_code(request, body.code)
        return TeamPreview(_named(team), team.league_id, team.league.name)


class Join(Endpoint):
    @operation("join_team", confined=True, sample={"code": "KQ7M2XRT4B"})
    def post(self, request: HttpRequest, caller: Caller, once: Once, body: JoinTeam) -> TeamToken:
        """Join a team by its code, in any letter case. Twice is harmless.

        A person is in one team of a league, and a team's first is its captain.
        """

        def join() -> UUID:
            team = _with_code(request, body.code)
            gate.require(caller, leagues.ENTER, team.league)
            if membership.teams_among([caller.id]):
                raise Forbidden("confined_token", _("Join with a token of your own, not a team's."))
            if body.name is not None and not caller.confined_to:
                players.rename(caller.id, body.name)
            membership.join(team, caller.id)
            return _issue(once, team, caller.id)

        return _token(once, once.make(UUID, join), caller.id)


class MyTeams(Endpoint):
    @operation("list_my_teams")
    def get(self, request: HttpRequest, caller: Caller, query: Paged) -> Page[TeamView]:
        """The teams that I am in."""
        mine = Team.objects.filter(people__player=caller.id, league__deleted=False).order_by("pk")
        return page_of(request, query, mine, lambda page: _views(request, caller, page))


class OneTeam(Endpoint):
    @operation("get_team", needs=access.SEE, confined=True)
    def get(self, request: HttpRequest, caller: Caller, team: UUID) -> TeamView:
        """A team's code and people. For them and the staff."""
        return _view(request, caller, team)

    @operation("disband_team", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, team: Team) -> None:
        """Let all its people go. It stays a member, with its results. For an organizer."""
        once.do(lambda: membership.disband(team))


class Tokens(Endpoint):
    @operation("create_team_token", needs=access.BELONG, status=201)
    def post(self, caller: Caller, once: Once, team: Team) -> TeamToken:
        """Play for my team on another device, where I have signed in."""
        return _token(once, once.make(UUID, lambda: _issue(once, team, caller.id)), caller.id)


class Code(Endpoint):
    @operation("renew_team_code", needs=access.LEAD, confined=True)
    def post(self, request: HttpRequest, caller: Caller, once: Once, team: Team) -> TeamView:
        """Replace the code and link. Those who have joined stay. For the captain or the staff."""
        once.do(lambda: membership.renew_code(team))
        return _view(request, caller, team.pk)


class Captain(Endpoint):
    @operation("appoint_captain", needs=access.HAND_OVER, confined=True)
    def put(
        self, request: HttpRequest, caller: Caller, once: Once, team: Team, body: NewCaptain
    ) -> TeamView:
        """Make another of its people the captain. For the captain or the staff."""
        gate.require(caller, access.SEE, team)
        once.do(lambda: membership.appoint(team, body.player))
        return _view(request, caller, team.pk)


class Person(Endpoint):
    @operation("remove_from_team", needs=access.SEE, confined=True)
    def delete(self, caller: Caller, once: Once, team: Team, player: UUID) -> None:
        """Leave the team or, as its captain or the staff, remove someone.

        Their phones stop playing for it at once. Removing someone also replaces the code.
        """
        gate.require(caller, access.to_act_for(player), team)
        own = player == (caller.person or caller.id)
        once.do(lambda: membership.remove(team, player, by_themselves=own))


def link_to(request: HttpRequest, team: Team) -> str:
    return public_url(request, f"/team#{team.code}")


def _with_code(request: HttpRequest, code: str) -> Team:
    teams = Team.objects.filter(code=as_stored(code), league__deleted=False)
    with guessing({_wrong_from_address: address_of(request)}):
        return found(teams.first(), _("There is no such team code."))


def _issue(once: Once, team: Team, person: UUID) -> UUID:
    tokens.issue(person, phones.scope_of(team.pk), once.secret(team.pk))
    return team.pk


def _token(once: Once, id: UUID, person: UUID) -> TeamToken:
    team = Team.objects.get(pk=id)
    return TeamToken(once.secret(id), _named(team), team.league.scope, person)


def _named(team: Team) -> Named:
    return Named(team.pk, names_of([team.pk], team.league.scope)[team.pk])


def _view(request: HttpRequest, caller: Caller, team: UUID) -> TeamView:
    return _views(request, caller, [Team.objects.get(pk=team)])[0]


def _views(request: HttpRequest, caller: Caller, teams: list[Team]) -> list[TeamView]:
    everyone, me = list(Teammate.objects.filter(team__in=teams)), caller.person or caller.id

    def view(team: Team) -> TeamView:
        people = {one.player_id: one for one in everyone if one.team_id == team.pk}
        ids, scope = [team.pk, *people], team.league.scope
        names = names_of(ids, scope)
        hidden = moderation.hidden_names(scope, ids) if scopes.is_staff(caller, scope) else {}
        return TeamView(
            Named(team.pk, names[team.pk]),
            team.league_id,
            team.league.name,
            team.code,
            link_to(request, team),
            [
                TeamPerson(Named(id, names[id]), place.captain, place.joined, hidden.get(id))
                for id, place in people.items()
            ],
            me if me in names else None,
        )

    return list(map(view, teams))
