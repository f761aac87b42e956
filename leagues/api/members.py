"""A league's people: their roles and names, bars, and merging two records of one person."""

from contextlib import nullcontext
from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts.api import Username
from accounts.models import Role
from accounts.players import Named, names_of
from common.http import gate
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
    @operation("list_league_members", needs=access.ORGANIZE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[LeagueMember]:
        """A league's organizers, referees and members, by name. For its organizers."""
        ids = membership.members(league).values_list("id", flat=True)
        names = names_of(ids, league.scope, unhidden=True)
        by_name = sorted(names, key=lambda player: (names[player].casefold(), player))
        return page_of(request, query, by_name, lambda page: _members(league, page))

    @operation(
        "add_league_member",
        needs=access.ORGANIZE,
        status=201,
        sample={"username": "ana", "roles": ["referee"]},
    )
    def post(
        self, caller: Caller, once: Once, league: League, body: NewLeagueMember
    ) -> LeagueMember:
        """Give a player roles in a league, beside any that they have. The default is member."""
        player = membership.find_player(caller, body.player, body.username)
        once.do(lambda: membership.add_roles(league, player.id, body.roles or [Role.MEMBER]))
        return _members(league, [player.id])[0]


class OneMember(Endpoint):
    @operation("change_league_member", needs=access.MODERATE, sample={"name": "Ana Moss"})
    def patch(
        self, caller: Caller, once: Once, league: League, player: UUID, body: LeagueMemberChange
    ) -> LeagueMember:
        """Replace a member's roles, rename them in this league, or hide their name.

        Referees may rename and hide. No score changes.
        """
        if body.roles is not UNSET:
            gate.require(caller, access.ORGANIZE, league)

        def change() -> None:
            moderation.person(league, player)
            if body.roles is not UNSET:
                membership.set_roles(league, membership.member_of(league, player).id, body.roles)
            if body.name is not UNSET:
                moderation.rename(league, caller.id, player, body.name, body.reason)
            if body.name_hidden is not UNSET:
                moderation.set_hidden(league, caller.id, player, body.name_hidden, body.reason)

        once.do(change)
        return _members(league, [player])[0]

    @operation("remove_league_member", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, league: League, player: UUID) -> None:
        """Take away all of a player's roles in a league. Their results stay."""
        once.do(lambda: membership.set_roles(league, membership.member_of(league, player).id, []))


class Merge(Endpoint):
    @operation("merge_members", needs=access.ORGANIZE)
    def post(
        self,
        caller: Caller,
        once: Once,
        league: League,
        player: UUID,
        query: DryRun,
        body: NewMerge,
    ) -> MergeOutcome:
        """Make two members one, in this league. The links of both go on working here.

        It is refused if both played in one tournament. Neither gains any power over the other.
        """

        def merge() -> duplicates.Merge:
            return duplicates.merge(league, caller.id, player, body.into, body.reason)

        with rehearsal() if query.dry_run else nullcontext():
            made = merge() if query.dry_run else once.make(duplicates.Merge, merge)
        going = made.player
        return MergeOutcome(
            query.dry_run,
            Named(going, names_of([going])[going]),
            Named(made.into, names_of([made.into], league.scope)[made.into]),
            competitions.tournaments.titles(made.moved),
            competitions.tournaments.titles(made.doubled),
        )

    @operation("undo_merge", needs=access.ORGANIZE)
    def delete(
        self, caller: Caller, once: Once, league: League, player: UUID, body: WithAnyReason
    ) -> LeagueMember:
        """Take back the merge of this record. Each result goes back to whoever played it."""
        once.do(lambda: duplicates.undo_merge(league, caller.id, player, body.reason))
        return _members(league, [player])[0]


class AllLookalikes(Endpoint):
    @operation("list_lookalike_members", needs=access.ORGANIZE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[Lookalikes]:
        """Members who may be one person. For the league's organizers."""

        def show(pairs: list[tuple[UUID, UUID]]) -> list[Lookalikes]:
            names = names_of((one for pair in pairs for one in pair), league.scope, unhidden=True)
            return [Lookalikes(Named(a, names[a]), Named(b, names[b])) for a, b in pairs]

        return page_of(request, query, duplicates.lookalikes(league), show)


class Bar(Endpoint):
    @operation("bar_player", needs=access.MODERATE)
    def post(
        self, caller: Caller, once: Once, league: League, player: UUID, body: WithAnyReason
    ) -> LeagueMember:
        """Take a player out of the league, and keep them from joining again. For the staff."""
        once.do(lambda: moderation.bar(league, caller.id, player, body.reason))
        return _members(league, [player])[0]

    @operation("lift_bar", needs=access.MODERATE)
    def delete(
        self, caller: Caller, once: Once, league: League, player: UUID, body: WithAnyReason
    ) -> LeagueMember:
        """Make a barred player a member again."""
        once.do(lambda: moderation.lift_bar(league, caller.id, player, body.reason))
        return _members(league, [player])[0]


class Barred(Endpoint):
    @operation("list_barred_players", needs=access.MODERATE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[LeagueMember]:
        """Those who may not join again. For the staff."""
        barred = moderation.barred(league).order_by("-id").values_list("player", flat=True)
        return page_of(request, query, barred, lambda page: _members(league, page))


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
