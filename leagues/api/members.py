"""A league's people: their roles and names, bars, and merging two records of one person."""

from contextlib import nullcontext
from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts.api import Username
from accounts.models import Role
from accounts.players import Named, names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name, Reason
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, DryRun
from eventlog.transactions import rehearsal
from leagues import access, competitions, duplicates, membership, merges, moderation
from leagues.api.fields import WithAnyReason
from leagues.models import League

LeagueRoles = Annotated[list[Literal["organizer", "referee", "member"]], Meta(min_length=1)]


class NewLeagueMember(Body):
    """Either a player's id or a username."""

    player: UUID | None = None
    username: Username | None = None
    roles: LeagueRoles | None = None


class LeagueMemberChange(Body):
    roles: Annotated[LeagueRoles, Meta(description="For organizers.")] | UnsetType = UNSET
    name: Annotated[Name, Meta(description="In this league.")] | UnsetType = UNSET
    name_hidden: Annotated[bool, Meta(description="Show a stand-in for it.")] | UnsetType = UNSET
    reason: Reason | None = None


class LeagueMember(Struct):
    player: Named
    roles: list[str]
    guest: Annotated[bool, Meta(description="Created by this league, which issues their links.")]
    name_hidden: bool
    own_name: Annotated[str | None, Meta(description="The name that is hidden.")]
    merged: Annotated[list[Named], Meta(description="Records that were merged into this one.")]


class NewMerge(Body):
    into: Annotated[UUID, Meta(description="The member whose name and id are kept.")]
    reason: Reason


class MergeOutcome(Struct):
    dry_run: bool
    player: Named
    into: Named
    tournaments: Annotated[list[str], Meta(description="Whose results go to the kept member.")]
    entered_twice: Annotated[list[str], Meta(description="Where one of two entries is dropped.")]


class Lookalikes(Struct):
    """Two members with like names, who have never played in one tournament."""

    player: Named
    like: Named


class Members(Endpoint):
    @operation("list_league_members")
    def get(
        self, request: HttpRequest, caller: Caller, league: UUID, query: Paged
    ) -> Page[LeagueMember]:
        """A league's organizers, referees and members, by name. For its organizers."""
        own = access.own_league(caller, league)
        ids = membership.members(own).values_list("id", flat=True)
        names = names_of(ids, own.scope, unhidden=True)
        by_name = sorted(names, key=lambda player: (names[player].casefold(), player))
        return page_of(request, query, by_name, lambda page: _members(own, page))

    @operation("add_league_member", status=201, sample={"username": "ana", "roles": ["referee"]})
    def post(self, caller: Caller, once: Once, league: UUID, body: NewLeagueMember) -> LeagueMember:
        """Give a player roles in a league, beside any that they have. The default is member."""
        own = access.own_league(caller, league)
        player = membership.find_player(body.player, body.username)
        once.do(lambda: membership.add_roles(own, player.id, body.roles or [Role.MEMBER]))
        return _members(own, [player.id])[0]


class OneMember(Endpoint):
    @operation("change_league_member", sample={"name": "Ana Moss"})
    def patch(
        self, caller: Caller, once: Once, league: UUID, player: UUID, body: LeagueMemberChange
    ) -> LeagueMember:
        """Replace a member's roles, rename them in this league, or hide their name.

        Referees may rename and hide. No score changes.
        """
        own = (access.moderated_league if body.roles is UNSET else access.own_league)(
            caller, league
        )

        def change() -> None:
            moderation.person(own, player)
            if body.roles is not UNSET:
                membership.set_roles(own, membership.member_of(own, player).id, body.roles)
            if body.name is not UNSET:
                moderation.rename(own, caller.id, player, body.name, body.reason)
            if body.name_hidden is not UNSET:
                moderation.set_hidden(own, caller.id, player, body.name_hidden, body.reason)

        once.do(change)
        return _members(own, [player])[0]

    @operation("remove_league_member")
    def delete(self, caller: Caller, once: Once, league: UUID, player: UUID) -> None:
        """Take away all of a player's roles in a league. Their results stay."""
        own = access.own_league(caller, league)
        once.do(lambda: membership.set_roles(own, membership.member_of(own, player).id, []))


class Merge(Endpoint):
    @operation("merge_members")
    def post(
        self, caller: Caller, once: Once, league: UUID, player: UUID, query: DryRun, body: NewMerge
    ) -> MergeOutcome:
        """Make two members one, in this league. The links of both go on working here.

        It is refused if both played in one tournament. Neither gains any power over the other.
        """
        own = access.own_league(caller, league)

        def merge() -> duplicates.Merge:
            return duplicates.merge(own, caller.id, player, body.into, body.reason)

        with rehearsal() if query.dry_run else nullcontext():
            made = merge() if query.dry_run else once.make(duplicates.Merge, merge)
        going = made.player
        return MergeOutcome(
            query.dry_run,
            Named(going, names_of([going])[going]),
            Named(made.into, names_of([made.into], own.scope)[made.into]),
            competitions.tournaments.titles(made.moved),
            competitions.tournaments.titles(made.doubled),
        )

    @operation("undo_merge")
    def delete(
        self, caller: Caller, once: Once, league: UUID, player: UUID, body: WithAnyReason
    ) -> LeagueMember:
        """Take back the merge of this record. Each result goes back to whoever played it."""
        own = access.own_league(caller, league)
        once.do(lambda: duplicates.undo_merge(own, caller.id, player, body.reason))
        return _members(own, [player])[0]


class AllLookalikes(Endpoint):
    @operation("list_lookalike_members")
    def get(
        self, request: HttpRequest, caller: Caller, league: UUID, query: Paged
    ) -> Page[Lookalikes]:
        """Members who may be one person. For the league's organizers."""
        own = access.own_league(caller, league)

        def show(pairs: list[tuple[UUID, UUID]]) -> list[Lookalikes]:
            names = names_of((one for pair in pairs for one in pair), own.scope, unhidden=True)
            return [Lookalikes(Named(a, names[a]), Named(b, names[b])) for a, b in pairs]

        return page_of(request, query, duplicates.lookalikes(own), show)


class Bar(Endpoint):
    @operation("bar_player")
    def post(
        self, caller: Caller, once: Once, league: UUID, player: UUID, body: WithAnyReason
    ) -> LeagueMember:
        """Take a player out of the league, and keep them from joining again. For the staff."""
        own = access.moderated_league(caller, league)
        once.do(lambda: moderation.bar(own, caller.id, player, body.reason))
        return _members(own, [player])[0]

    @operation("lift_bar")
    def delete(
        self, caller: Caller, once: Once, league: UUID, player: UUID, body: WithAnyReason
    ) -> LeagueMember:
        """Make a barred player a member again."""
        own = access.moderated_league(caller, league)
        once.do(lambda: moderation.lift_bar(own, caller.id, player, body.reason))
        return _members(own, [player])[0]


class Barred(Endpoint):
    @operation("list_barred_players")
    def get(
        self, request: HttpRequest, caller: Caller, league: UUID, query: Paged
    ) -> Page[LeagueMember]:
        """Those who may not join again. For the staff."""
        own = access.moderated_league(caller, league)
        barred = moderation.barred(own).order_by("-id").values_list("player", flat=True)
        return page_of(request, query, barred, lambda page: _members(own, page))


def _members(league: League, people: list[UUID]) -> list[LeagueMember]:
    names, hidden = names_of(people, league.scope), moderation.hidden_names(league.scope, people)
    held, guests = membership.roles_in(league, people), membership.guests_among(league.id, people)
    merged = merges.survivors(league.id)
    former = names_of(merged)
    return [
        LeagueMember(
            Named(player, names[player]),
            held[player],
            guest=player in guests,
            name_hidden=player in hidden,
            own_name=hidden.get(player),
            merged=[Named(one, former[one]) for one, kept in merged.items() if kept == player],
        )
        for player in people
    ]
