"""Founding, finding and changing leagues, and their viewing links."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts import roles
from accounts.models import Grant, Role
from accounts.permissions import FOUND_LEAGUE
from accounts.tokens import LINK_PATH
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, given
from eventlog.errors import Invalid
from eventlog.events import Time
from leagues import access, calendar_keys, history, options, privacy, viewers
from leagues.api.fields import Title
from leagues.audit import AuditEntry
from leagues.models import League, Viewer

Private = Annotated[bool, Meta(description="Only its staff and members can read it.")]
FamilyFilter = Annotated[bool, Meta(description="Refuses rude names and masks rude answers.")]
Approving = Annotated[bool, Meta(description="A sign-up by code waits for the staff.")]
Listed = Annotated[bool, Meta(description="If not, only its address leads to it.")]
TimeZone = Annotated[
    str,
    Meta(max_length=64, description="Weeks and schedules follow it.", examples=["Europe/Oslo"]),
]


class LeagueName(Body):
    """A league's name and options. What is left out stays as it is. A new league needs a name."""

    name: Title | UnsetType = UNSET
    private: Private | UnsetType = UNSET
    family_filter: FamilyFilter | UnsetType = UNSET
    approve_sign_ups: Approving | UnsetType = UNSET
    listed: Listed | UnsetType = UNSET
    time_zone: TimeZone | UnsetType = UNSET


class LeagueView(Struct):
    id: UUID
    name: str
    created: Time
    my_roles: Annotated[list[str], Meta(description="What the caller may act as here.")]
    private: Private
    family_filter: FamilyFilter
    approve_sign_ups: Approving
    listed: Listed
    time_zone: TimeZone
    calendar: Annotated[
        str, Meta(description="Its iCalendar feed. A private league's works while my token does.")
    ]


class NewViewingLink(Body):
    name: Annotated[Name, Meta(description="Whom or what it is for.", examples=["Projector"])]
    shows_code: Annotated[bool, Meta(description="Give it each tournament's `code`.")] = False


class ViewingLink(Struct):
    id: UUID
    name: str
    created: Time


class IssuedViewingLink(ViewingLink):
    link: Annotated[str, Meta(description="It is shown only now.")]


class Leagues(Endpoint):
    @operation("list_leagues", confined=True)
    def get(self, request: HttpRequest, caller: Caller | None, query: Paged) -> Page[LeagueView]:
        """Every listed league, and my own, by name."""
        every = privacy.listed_leagues(caller).order_by("name", "id")
        return page_of(request, query, every, lambda page: _views(request, page, caller))

    @operation("create_league", needs=FOUND_LEAGUE, status=201, sample={"name": "Tuesday Club"})
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, body: LeagueName
    ) -> LeagueView:
        """Found a league, and become its organizer. Needs the installation's organizer role.

        It is private unless you send `private: false`.
        """
        if body.name is UNSET:
            raise Invalid("name", _("Enter a name."))
        name = body.name

        def found() -> UUID:
            league = options.found(name, caller.id)
            options.change(league, caller.id, **{"private": True} | given(body))
            return league

        return _view(request, once.make(UUID, found), caller)


class MyLeagues(Endpoint):
    @operation("list_my_leagues", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: Paged) -> Page[LeagueView]:
        """The leagues in which I am an organizer, a referee or a member."""
        mine = League.objects.filter(id__in=privacy.leagues_of(caller), deleted=False)
        by_name = mine.order_by("name", "id")
        return page_of(request, query, by_name, lambda page: _views(request, page, caller))


class OneLeague(Endpoint):
    @operation("get_league", needs=access.SEE, confined=True)
    def get(self, request: HttpRequest, caller: Caller | None, league: UUID) -> LeagueView:
        """A league."""
        return _view(request, league, caller)

    @operation("rename_league", needs=access.ORGANIZE, sample={"private": True})
    def patch(
        self, request: HttpRequest, caller: Caller, once: Once, league: UUID, body: LeagueName
    ) -> LeagueView:
        """Rename a league, or change its options."""
        once.do(lambda: options.change(league, caller.id, **given(body)))
        return _view(request, league, caller)

    @operation("delete_league", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, league: UUID) -> None:
        """Delete a league that has no results, with its tournaments. Otherwise, unlist it."""
        once.do(lambda: options.delete(league, caller.id))


class Audit(Endpoint):
    @operation("list_league_audit_trail", needs=access.MODERATE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[AuditEntry]:
        """What the staff have done to the league and its people, newest first. For the staff."""
        return page_of(
            request, query, history.trail(league), lambda page: history.entries(league, page)
        )


class ViewingLinks(Endpoint):
    @operation("list_viewing_links", needs=access.ORGANIZE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[ViewingLink]:
        """The viewing links that work, newest first. For the league's organizers."""

        def show(page: list[Viewer]) -> list[ViewingLink]:
            return [ViewingLink(v.player.id, v.player.name, v.player.created) for v in page]

        working = viewers.working(league)
        return page_of(request, query, working.order_by("-player__created", "player"), show)

    @operation("create_viewing_link", needs=access.ORGANIZE, status=201)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, league: League, body: NewViewingLink
    ) -> IssuedViewingLink:
        """Make a link by which a projector or a parent can read a private league, and no more."""
        made = once.make(
            UUID,
            lambda: viewers.issue(
                league, caller.id, body.name, once.secret, shows_code=body.shows_code
            ),
        )
        viewer = league.viewers.get(player=made).player
        link = public_url(request, LINK_PATH + once.secret(made))
        return IssuedViewingLink(viewer.id, viewer.name, viewer.created, link)


class OneViewingLink(Endpoint):
    @operation("revoke_viewing_link", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, league: League, viewer: UUID) -> None:
        """Revoke a viewing link. Screens that it opened go blank."""
        once.do(lambda: viewers.revoke(league, caller.id, viewer))


def _view(request: HttpRequest, league: UUID, caller: Caller | None) -> LeagueView:
    return _views(request, [League.objects.get(id=league)], caller)[0]


def _views(request: HttpRequest, page: list[League], caller: Caller | None) -> list[LeagueView]:
    grants = Grant.objects.filter(player_id=caller.id) if caller else Grant.objects.none()
    if caller and caller.confined_to:
        grants = grants.filter(scope=caller.confined_to, role=Role.MEMBER)
    held = set(grants.values_list("scope", "role"))
    if roles.has_role(caller, Role.ADMIN):
        held |= {(league.scope, Role.ORGANIZER.value) for league in page}
    return [
        LeagueView(
            id=league.id,
            name=league.name,
            created=league.created,
            my_roles=sorted(role for scope, role in held if scope == league.scope),
            private=league.private,
            family_filter=league.family_filter,
            approve_sign_ups=league.approve_sign_ups,
            listed=league.listed,
            time_zone=league.time_zone,
            calendar=public_url(request, calendar_keys.path_for(league, caller)),
        )
        for league in page
    ]
