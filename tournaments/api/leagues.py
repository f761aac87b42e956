from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts import roles
from accounts.api import Username
from accounts.models import Grant, Player, Role
from accounts.players import Named
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from eventlog.events import Time
from tournaments import access, leagues
from tournaments.api.fields import Title, given
from tournaments.models import League, Season

LeagueRoles = Annotated[list[Literal["organizer", "referee", "member"]], Meta(min_length=1)]
BestOf = Annotated[
    int, Meta(ge=1, le=1000, description="How many of a member's tournaments count.")
]


class LeagueName(Body):
    name: Title


class LeagueView(Struct):
    id: UUID
    name: str
    created: Time
    my_roles: Annotated[list[str], Meta(description="What the caller may act as here.")]


class NewLeagueMember(Body):
    """Either a player's id or a username."""

    player: UUID | None = None
    username: Username | None = None
    roles: LeagueRoles | None = None


class LeagueMemberChange(Body):
    roles: LeagueRoles | UnsetType = UNSET
    name: Annotated[Name, Meta(description="Only for the league's own guests.")] | UnsetType = UNSET


class LeagueMember(Struct):
    player: Named
    roles: list[str]
    guest: Annotated[bool, Meta(description="Created by this league, which issues their links.")]


class NewSeason(Body):
    name: Title
    best_of: BestOf | None = None


class SeasonChange(Body):
    name: Title | UnsetType = UNSET
    best_of: BestOf | UnsetType | None = UNSET


class SeasonView(Struct):
    id: UUID
    league: UUID
    name: str
    best_of: Annotated[int | None, Meta(description="Null: every tournament counts.")]
    created: Time


class Leagues(Endpoint):
    @operation("list_leagues", confined=True)
    def get(self, request: HttpRequest, caller: Caller | None, query: Paged) -> Page[LeagueView]:
        """Every league, by name."""
        every = League.objects.order_by("name", "id")
        return page_of(request, query, every, lambda page: _leagues(page, caller))

    @operation("create_league", status=201)
    def post(self, caller: Caller, once: Once, body: LeagueName) -> LeagueView:
        """Found a league, and become its organizer. Needs the installation's organizer role."""
        roles.require_role(caller, Role.ORGANIZER)
        league = once.make(UUID, lambda: leagues.found(body.name, caller.id))
        return _league(league, caller)


class MyLeagues(Endpoint):
    @operation("list_my_leagues", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: Paged) -> Page[LeagueView]:
        """The leagues in which I am an organizer, a referee or a member."""
        grants = Grant.objects.filter(player_id=caller.id, scope__startswith="league:")
        ids = [grant.scope.partition(":")[2] for grant in grants if caller.reaches(grant.scope)]
        mine = League.objects.filter(id__in=ids).order_by("name", "id")
        return page_of(request, query, mine, lambda page: _leagues(page, caller))


class OneLeague(Endpoint):
    @operation("get_league", confined=True)
    def get(self, caller: Caller | None, league: UUID) -> LeagueView:
        """A league."""
        return _league(league, caller)

    @operation("rename_league")
    def patch(self, caller: Caller, once: Once, league: UUID, body: LeagueName) -> LeagueView:
        """Rename a league."""
        own = access.own_league(caller, league)
        once.do(lambda: leagues.rename(own, body.name))
        return _league(league, caller)


class Members(Endpoint):
    @operation("list_league_members")
    def get(
        self, request: HttpRequest, caller: Caller, league: UUID, query: Paged
    ) -> Page[LeagueMember]:
        """A league's organizers, referees and members, by name. For its organizers."""
        own = access.own_league(caller, league)
        people = Player.objects.filter(grants__scope=own.scope).distinct().order_by("name", "id")
        return page_of(request, query, people, lambda page: _members(own, page))

    @operation("add_league_member", status=201, sample={"username": "ana", "roles": ["referee"]})
    def post(self, caller: Caller, once: Once, league: UUID, body: NewLeagueMember) -> LeagueMember:
        """Give a player roles in a league, beside any that they have. The default is member."""
        own = access.own_league(caller, league)
        player = leagues.find_player(body.player, body.username)
        once.do(lambda: leagues.add_roles(own, player.id, body.roles or [Role.MEMBER]))
        return _members(own, [player])[0]


class OneMember(Endpoint):
    @operation("change_league_member")
    def patch(
        self, caller: Caller, once: Once, league: UUID, player: UUID, body: LeagueMemberChange
    ) -> LeagueMember:
        """Replace a member's roles, or mend the name of one of the league's guests."""
        own = access.own_league(caller, league)

        def change() -> None:
            leagues.member_of(own, player)
            if body.roles is not UNSET:
                leagues.set_roles(own, player, body.roles)
            if body.name is not UNSET:
                leagues.rename_guest(own, player, body.name)

        once.do(change)
        return _members(own, [Player.objects.get(id=player)])[0]

    @operation("remove_league_member")
    def delete(self, caller: Caller, once: Once, league: UUID, player: UUID) -> None:
        """Take away all of a player's roles in a league. Their results stay."""
        own = access.own_league(caller, league)
        once.do(lambda: leagues.set_roles(own, leagues.member_of(own, player).id, []))


class Seasons(Endpoint):
    @operation("list_seasons")
    def get(self, request: HttpRequest, league: UUID, query: Paged) -> Page[SeasonView]:
        """A league's seasons, newest first."""
        seasons = access.league_with(league).seasons.order_by("-created", "id")
        return page_of(request, query, seasons, lambda page: [_season(one) for one in page])

    @operation("create_season", status=201)
    def post(self, caller: Caller, once: Once, league: UUID, body: NewSeason) -> SeasonView:
        """Start a season. A tournament joins it by its `season`."""
        new = Season(league=access.own_league(caller, league))
        season = once.make(UUID, lambda: leagues.save_season(new, **given(body)))
        return _season(leagues.season_with(season))


class OneSeason(Endpoint):
    @operation("get_season")
    def get(self, season: UUID) -> SeasonView:
        """A season."""
        return _season(leagues.season_with(season))

    @operation("change_season")
    def patch(self, caller: Caller, once: Once, season: UUID, body: SeasonChange) -> SeasonView:
        """Rename a season, or change how many tournaments count."""
        found = leagues.season_with(season)
        access.own_league(caller, found.league_id)
        once.do(lambda: leagues.save_season(found, **given(body)))
        return _season(found)


def _league(league: UUID, caller: Caller | None) -> LeagueView:
    return _leagues([access.league_with(league)], caller)[0]


def _leagues(page: list[League], caller: Caller | None) -> list[LeagueView]:
    grants = Grant.objects.filter(player_id=caller.id) if caller else Grant.objects.none()
    if caller and caller.confined_to:
        grants = grants.filter(scope=caller.confined_to, role=Role.MEMBER)
    held = set(grants.values_list("scope", "role"))
    if roles.has_role(caller, Role.ADMIN):
        held |= {(league.scope, Role.ORGANIZER.value) for league in page}
    return [
        LeagueView(one.id, one.name, one.created, sorted(r for s, r in held if s == one.scope))
        for one in page
    ]


def _members(league: League, people: list[Player]) -> list[LeagueMember]:
    ids = [player.id for player in people]
    held, guests = leagues.roles_in(league, ids), leagues.guests_among(league.id, ids)
    return [LeagueMember(Named(p.id, p.name), held[p.id], p.id in guests) for p in people]


def _season(season: Season) -> SeasonView:
    return SeasonView(season.id, season.league_id, season.name, season.best_of, season.created)
